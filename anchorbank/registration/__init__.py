"""Finds a model's 6-DoF pose in a scan. Start at `contest.py`."""
