"""Trains the networks that split scenes, on rooms and tables composed of recipes."""
