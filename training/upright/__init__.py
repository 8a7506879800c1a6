"""Trains the upright embedding of `anchorbank.encoders.upright` on scans of every recipe."""
