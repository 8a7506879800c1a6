"""`anchorbank serve`."""

import os
import signal
from contextlib import suppress
from typing import Annotated

import typer

from anchorbank.runtime import extras

from .options import DEFAULT_BANK, BankPath
from .terminal import notice


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="P", help="0 takes any free one.")
    ] = 8000,
    host: Annotated[
        str, typer.Option(metavar="H", help="Any address but loopback needs ANCHORBANK_TOKEN.")
    ] = "127.0.0.1",
    aliases: Annotated[
        list[str] | None,
        typer.Option("--alias", metavar="NAME", help="Also answer to a proxy's name. Repeatable."),
    ] = None,
    max_upload: Annotated[
        int, typer.Option(min=1, metavar="MB", help="The largest file that may be sent.")
    ] = 100,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Serve the bank over HTTP, with a page for browsers.

    \b
      anchorbank serve
      curl --data-binary @scan.ply "http://127.0.0.1:8000/query?name=scan.ply"
    """
    extras.require("serve", "serving")

    from anchorbank.bank import Bank, searcher_of
    from anchorbank.server import Access, create_app, listening
    from anchorbank.server.guard import TOKEN_VARIABLE

    access = Access(host, os.environ.get(TOKEN_VARIABLE), aliases or ())
    with (
        Bank(bank_path) as bank,
        listening(create_app(bank, access, max_upload * 2**20), host, port) as listener,
    ):
        if bank.categories():
            searcher_of(bank).index.current()  # So that the first client does not wait for it.
        address = listener.url if access.token else f"{listener.url}/?key={access.key}"
        notice(f"serving {bank_path} at {address}; press Ctrl-C to stop")
        # So that SIGTERM, too, deletes the uploads and closes the bank.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            listener.serve()
