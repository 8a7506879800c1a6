"""A real server on loopback, in a thread."""

import threading
from contextlib import contextmanager

import httpx

from anchorbank.server import create_app, listening


@contextmanager
def served(bank, *settings):
    """Yields a client. Whatever host the settings name, the server listens on loopback."""
    with listening(create_app(bank, *settings), "127.0.0.1", 0) as listener:
        thread = threading.Thread(target=listener.serve)
        thread.start()
        try:
            with httpx.Client(base_url=listener.url, timeout=60, trust_env=False) as client:
                yield client
        finally:
            listener.server.should_exit = True
            thread.join()
