"""The HTML report of an evaluation, and the paper's experiments."""
