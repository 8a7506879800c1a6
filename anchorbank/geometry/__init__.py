"""Point-cloud geometry: cleaning, frames and simulated views."""
