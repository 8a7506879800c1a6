"""Fits all that ships in data/words. It sees only generated shapes."""
