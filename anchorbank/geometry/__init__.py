"""Point-cloud geometry: cleaning, frames, simulated views and scenes."""
