"""Scripts that train the encoders."""
