"""A bank over HTTP, with a page for browsers."""

from anchorbank.server.app import create_app, listening
from anchorbank.server.guard import Access

__all__ = ["Access", "create_app", "listening"]
