"""Files in and out: readers of shapes and data sets, and writers of results."""
