"""Fits the verifier of `locate` on composed frames."""
