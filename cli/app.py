"""The `anchorbank` program: its commands, and how failures reach the user."""

import gc
import logging
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from anchorbank import __version__
from anchorbank.errors import AnchorbankError, UsageError

from . import (
    add,
    describe,
    evaluate,
    experiment,
    inspect,
    library,
    locate,
    maintain,
    query,
    recipes,
    serve,
)
from .terminal import notice, say

HELP = """Name a category, and recognise 3D scans and models of it in any pose.

\b
  anchorbank add "teddy bear" --n 7
  anchorbank query scan.ply
  anchorbank eval ModelNet10/
"""

COMMANDS: dict[str, Callable[..., None]] = {
    "demo": recipes.demo,
    "add": add.add,
    "import": add.import_dataset,
    "remove": maintain.remove,
    "rename": maintain.rename,
    "query": query.query,
    "locate": locate.locate,
    "index": library.index,
    "find": library.find,
    "duplicates": library.duplicates,
    "tag": library.tag,
    "serve": serve.serve,
    "eval": evaluate.evaluate,
    "experiment": experiment.experiment,
    "list": describe.list_contents,
    "info": describe.info,
    "recipes": recipes.recipes,
    "show": recipes.show,
    "inspect": inspect.inspect,
    "backup": maintain.backup,
    "export": maintain.export,
    "merge": maintain.merge,
    "reembed": maintain.reembed,
    "check": maintain.check,
}


class Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        notice(record.getMessage())


class Commands(TyperGroup):
    """Shows the library's notices, and turns each failure into one line and an exit status."""

    def invoke(self, ctx: Any) -> Any:
        logger, notices = logging.getLogger("anchorbank"), Notices()
        logger.setLevel(logging.INFO)
        logger.addHandler(notices)
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # The reader, such as `head`, has had enough; Typer leaves quietly.
        except (AnchorbankError, OSError) as error:
            notice(f"error: {error}")
            raise typer.Exit(2 if isinstance(error, UsageError) else 1) from error
        except KeyboardInterrupt:
            notice("interrupted; run the same command again to finish")
            raise typer.Exit(1) from None
        finally:
            logger.removeHandler(notices)


app = typer.Typer(
    name="anchorbank",
    cls=Commands,
    help=HELP,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for name, command in COMMANDS.items():
    app.command(name)(command)


def show_version(wanted: bool) -> None:
    if wanted:
        say(f"anchorbank {__version__}")
        raise typer.Exit


@app.callback()
def program_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    # Searching the imported libraries for garbage, above all on exit, is a third of a short run.
    gc.set_threshold(5000)
    # With no room for its font cache, matplotlib works all the same, but says so at length.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    try:
        app()
    finally:
        gc.freeze()
