"""The `anchorbank` program: its commands, and how failures reach the user."""

import logging
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from anchorbank.errors import AnchorbankError, UsageError

from .terminal import notice

HELP = """Name a category, and recognise 3D scans and models of it in any pose.

\b
  anchorbank add "teddy bear" --n 7
  anchorbank query scan.ply
  anchorbank eval ModelNet10/
"""

COMMANDS = {
    "demo": "demo.demo",
    "add": "add.add",
    "import": "add.import_dataset",
    "remove": "edit.remove",
    "rename": "edit.rename",
    "query": "query.query",
    "eval": "evaluate.evaluate",
    "experiment": "experiment.experiment",
    "list": "describe.list_contents",
    "info": "describe.info",
    "recipes": "recipes.recipes",
    "show": "recipes.show",
    "inspect": "inspect.inspect",
    "export": "maintain.export",
    "merge": "maintain.merge",
    "reembed": "maintain.reembed",
    "check": "maintain.check",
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
app.callback()(lambda: None)
for _name, _target in COMMANDS.items():
    _module, _function = _target.split(".")
    try:
        app.command(_name)(getattr(import_module(f"anchorbank.cli.{_module}"), _function))
    except (ImportError, AttributeError):
        continue


def main() -> None:
    app()
