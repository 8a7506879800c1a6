"""Fits how distances, sizes and directions become probabilities. It sees only generated shapes."""
