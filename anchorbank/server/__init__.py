"""A bank over HTTP, with a page for browsers. Start at `app.py`."""

from anchorbank.server.app import create_app
from anchorbank.server.guard import Access
from anchorbank.server.listening import listening

__all__ = ["Access", "create_app", "listening"]
