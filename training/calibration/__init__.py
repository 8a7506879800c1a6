"""Fits how distances, sizes and directions become chances. It sees only generated shapes."""
