"""Opening a bank's file, creating it, and transactions on it."""

import os
import shutil
import sqlite3
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, create_engine, insert, select, update

from anchorbank.errors import BankError, UsageError
from anchorbank.runtime.files import replacing
from anchorbank.store import schema, sqlite
from anchorbank.store.stand_in import StandIn

_READ_STATE = str(select(schema.state))
_READ_VERSION = select(schema.state.c.uid, schema.state.c.revision)


class NotHeldError(BankError):
    """The bank has no anchor or file with that id."""


@dataclass(frozen=True)
class State:
    """The row that says which bank this is, how far it has come, and what embeds it."""

    uid: str
    revision: int
    encoder: str
    fingerprint: str
    """Empty until the first anchor is saved."""
    checkpoint: str | None


def read_state(connection: Connection) -> State:
    return _only_state(connection.exec_driver_sql(_READ_STATE).all())


def _only_state(rows: Sequence[Sequence[Any]]) -> State:
    if len(rows) != 1:
        raise BankError("the bank is damaged: its state is missing; restore it from a copy")
    return State(*rows[0])


def is_bank(path: Path) -> bool:
    """Whether `path` is a bank of any format. The file is left as it is."""
    with suppress(sqlite3.Error):
        return path.is_file() and sqlite.application_id(path.absolute()) == schema.APPLICATION_ID
    return False


class Store:
    """A bank's file, which is created by the first write and reads as empty until then."""

    def __init__(
        self, path: str | os.PathLike[str], *, create: bool = True, read_only: bool = False
    ) -> None:
        self.path = Path(path)
        self._read_only = read_only
        self._stand_in: StandIn | None = None
        self._file = self.path.absolute()
        self._engine = sqlite.open_engine(self._file)
        self._created = False
        # A process holds one lock for all its readers, so if they overlapped, writers would starve.
        self._one_reader = threading.RLock()
        try:
            with sqlite.plain_errors(self.path):
                if not (self._exists() or create or self._file.exists()):
                    raise BankError(
                        f"{self.path}: there is no bank here; make one with `anchorbank add NAME` "
                        "or `anchorbank index FOLDER`"
                    )
        except BankError:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()
        self._drop_stand_in()

    @property
    def writable(self) -> bool:
        # SQLite keeps its journal beside the file.
        file = self._file.resolve()
        paths = (path for path in (file, file.parent) if path.exists())
        return not self._read_only and all(os.access(path, os.W_OK) for path in paths)

    def state(self) -> State:
        if self._created:  # Every query asks, so this takes the short way.
            with self._one_reader, sqlite.plain_errors(self.path):
                return _only_state(sqlite.read_alone(self._engine, _READ_STATE))
        with self.reading() as connection:
            return read_state(connection)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view. It holds writers off, so keep it short and never nest it."""
        with self._one_reader, sqlite.plain_errors(self.path):
            exists = self._exists()
            engine = self._stand_in.engine if self._stand_in else self._engine
            with sqlite.transaction(engine, write=False) if exists else _blank() as view:
                yield view

    @contextmanager
    def writing(self, *, derived: bool = False) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or leaves no trace.

        One that only saves what is `derived` from the rest changes no answer, nor the revision.
        """
        with sqlite.plain_errors(self.path):
            if not self._exists():
                self._migrate()
            if self._stand_in:
                raise BankError(f"{self.path}: the bank or its folder is read-only")
            with sqlite.transaction(self._engine, write=True) as connection:
                if self._format(connection) != schema.FORMAT:
                    raise BankError(f"{self.path}: replaced or upgraded while it was open")
                yield connection
                if not derived:
                    connection.execute(
                        update(schema.state).values(revision=schema.state.c.revision + 1)
                    )

    def editing(self) -> AbstractContextManager[Connection]:
        """As `writing`, for changes to what is there, which are no reason to create a file."""
        with sqlite.plain_errors(self.path):
            return self.writing() if self._exists() else _blank()

    def copy_to(self, path: Path) -> None:
        with self.reading() as connection:
            _copy(connection, path)

    def back_up(self, path: Path) -> None:
        """Replaces `path` whole or not at all, and only if nothing is lost by it."""
        if not (state := self.state()).uid:
            raise BankError(f"{self.path}: there is no bank here yet, so nothing to back up")
        with sqlite.plain_errors(path):
            if path.exists() and not self._supersedes(path, state):
                raise UsageError(
                    f"{path}: a backup would overwrite this, which is not an earlier, unedited "
                    f"backup of {self.path}; choose another name"
                )
            if Path(f"{path}-journal").exists():  # SQLite would play it back into the copy.
                raise UsageError(f"{path}: {path}-journal lies beside it; choose another name")
        with replacing(path) as draft, self.reading() as connection, sqlite.plain_errors(path):
            _copy(connection, draft)
            shutil.copymode(self._file, draft)

    def _supersedes(self, path: Path, state: State) -> bool:
        """Whether `path` is empty, or a copy of this bank's past that nobody has written to."""
        if not path.is_file() or path.samefile(self._file):
            return False
        if not path.stat().st_size:
            return True
        if not is_bank(path):
            return False
        engine = sqlite.open_engine(path.absolute())  # Not a `Store`, which would upgrade it.
        try:
            with sqlite.transaction(engine, write=False) as connection:
                self._refuse_code(connection)
                uid, revision = connection.execute(_READ_VERSION).one()
                mark = connection.exec_driver_sql("PRAGMA user_version").scalar()
        finally:
            engine.dispose()
        return bool(uid == state.uid and revision <= state.revision and mark == _mark(revision))

    def _exists(self) -> bool:
        """Whether there is a bank yet. Refuses any other file, and upgrades an older bank."""
        if self._created:
            return True
        if not self._file.exists():
            return False
        if not self._file.is_file():
            raise BankError(f"{self.path}: a bank is an ordinary file, not a folder or a device")
        if not self._file.stat().st_size:
            return False
        if sqlite.application_id(self._file) != schema.APPLICATION_ID:
            raise BankError(f"{self.path}: this file is not an anchorbank bank")
        with self._one_reader, sqlite.transaction(self._engine, write=False) as connection:
            found = self._format(connection)
            if found and found != schema.FORMAT:
                self._refuse_newer(found)
                if not self.writable:
                    self._read_from_copy(connection)
                    return True
        self._drop_stand_in()
        if found == schema.FORMAT:
            self._created = True
        elif found is not None:
            self._migrate()
        return self._created

    def _read_from_copy(self, older: Connection) -> None:
        """Keeps the stand-in level with the `older` bank, which its owner may still write."""
        if not (self._stand_in and self._stand_in.is_level_with(older)):
            self._drop_stand_in()
            self._stand_in = StandIn(older)

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _format(self, connection: Connection) -> str | None:
        """None if the bank's creation was cut short, and SQLite has just rolled it back."""
        self._refuse_code(connection)
        if not connection.exec_driver_sql("PRAGMA application_id").scalar():
            return None
        return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())

    def _refuse_code(self, connection: Connection) -> None:
        # Triggers, views and virtual tables are programs, and the only entries with no pages.
        query = "SELECT type, name FROM sqlite_master WHERE NOT rootpage OR type LIKE 'trigger'"
        if found := connection.exec_driver_sql(query).first():
            raise BankError(
                f"{self.path}: holds the {found.type} {found.name!r}, which anchorbank did not "
                "make and will not run"
            )

    def _refuse_newer(self, found: str) -> None:
        from anchorbank.migrations import formats

        if found not in formats():
            raise BankError(
                f"{self.path}: made by a newer release (format {found}); upgrade anchorbank"
            )

    def _migrate(self) -> None:
        from anchorbank.migrations import upgrade

        self._file.parent.mkdir(parents=True, exist_ok=True)
        sqlite3.connect(self._file).close()
        with sqlite.transaction(self._engine, write=True) as connection:
            new = self._format(connection) is None
            upgrade(connection)
            if new:
                _begin_history(connection, uuid.uuid4().hex)
        self._created = True


def _copy(connection: Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as copy:
        sqlite.driver_of(connection).backup(copy)
        copy.execute(f"PRAGMA user_version = {_mark(read_state(connection).revision)}")


def _mark(revision: int) -> int:
    """Kept in a copy's header, where it stops matching once the copy is written to."""
    return revision % 2**30 + 1


def _blank() -> Connection:
    """An empty bank in memory, for the caller alone."""
    return _blank_engine().connect()


@cache
def _blank_engine() -> Engine:
    """Builds the schema once, and gives each connection a copy of it."""
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        schema.metadata.create_all(connection, checkfirst=False)
        _begin_history(connection, uid="")
        image = sqlite.driver_of(connection).serialize()

    def connect() -> sqlite3.Connection:
        driver = sqlite3.connect(":memory:")
        driver.deserialize(image)
        return driver

    return create_engine("sqlite://", creator=connect, poolclass=NullPool)


def _begin_history(connection: Connection, uid: str) -> None:
    connection.execute(insert(schema.state).values(uid=uid, revision=0, encoder="", fingerprint=""))
