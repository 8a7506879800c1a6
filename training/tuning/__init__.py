"""Chooses the weights of `anchorbank.tuned` on real dev data. It never reads a test file."""
