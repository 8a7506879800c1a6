"""The built-in recipes and the shipped encoder."""
