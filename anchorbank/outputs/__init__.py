"""Results on their way to files: tables, resuming, and what must not be overwritten."""
