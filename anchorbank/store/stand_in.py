"""An upgraded, temporary copy of an older bank that may not be written."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, select

from anchorbank.store import schema, sqlite

_REVISION = select(schema.state.c.revision)


class StandIn:
    def __init__(self, older: Connection) -> None:
        from anchorbank.migrations import upgrade

        self._revision = older.scalar(_REVISION)
        self._folder = TemporaryDirectory(prefix="anchorbank-")
        path = Path(self._folder.name, "bank.db")
        with closing(sqlite3.connect(path)) as copy:
            sqlite.driver_of(older).backup(copy)
        self.engine = sqlite.open_engine(path)
        with sqlite.transaction(self.engine, write=True) as connection:
            upgrade(connection)

    def is_level_with(self, older: Connection) -> bool:
        return bool(older.scalar(_REVISION) == self._revision)

    def close(self) -> None:
        self.engine.dispose()
        self._folder.cleanup()
