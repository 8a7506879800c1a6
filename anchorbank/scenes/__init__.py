"""From a room, a table or a print plate to its objects. Start at `query.py`."""
