"""The history of the bank's schema, run by Alembic."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

# Alembic keeps the running migration in module globals.
_ALEMBIC = threading.Lock()


def configuration() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def formats() -> list[str]:
    """Every format that this release can open, newest first."""
    scripts = ScriptDirectory.from_config(configuration())
    return [script.revision for script in scripts.walk_revisions()]


def upgrade(connection: Connection) -> None:
    """Brings an older bank to the newest format, inside the caller's transaction."""
    config = configuration()
    config.attributes["connection"] = connection
    with _ALEMBIC:
        command.upgrade(config, "head")
