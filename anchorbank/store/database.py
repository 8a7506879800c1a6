"""Opening a bank's file, creating or upgrading it, copying it, and transactions on it."""

import os
import shutil
import sqlite3
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, NullPool, create_engine, insert, select, update

from anchorbank.errors import BankError, ShapesGoneError, UsageError
from anchorbank.runtime.files import discard_drafts, replacing
from anchorbank.store import schema, sqlite

P = ParamSpec("P")
R = TypeVar("R")

COMMIT_SHAPES, COMMIT_SECONDS = 256, 2.0
"""About the most work that an interruption loses."""
ANCHOR_CACHE, LIBRARY_CACHE = "index", "library"
"""The suffixes of the files beside a large bank that hold snapshots of its indexes."""
CACHE_MAGIC = b"ilar"
"""How FAISS starts its inverted lists, and so how those files begin."""

_READ_STATE = str(select(schema.state))
_READ_VERSION = select(schema.state.c.uid, schema.state.c.revision)
_CREATE_VERSION = "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"


class NotHeldError(BankError):
    """The bank has no anchor or file with that id."""


@dataclass(frozen=True)
class State:
    """The row that says which bank this is, how many commits it has had, and what embeds it."""

    uid: str
    revision: int
    encoder: str
    fingerprint: str
    """Empty until the first shape is saved."""
    checkpoint: str | None


class Store:
    """A bank's file, which is created by the first write and reads as empty until then."""

    def __init__(
        self, path: str | os.PathLike[str], *, create: bool = True, read_only: bool = False
    ) -> None:
        self.path = Path(path)
        self._read_only = read_only
        self._file = self.path.absolute()
        self._engine = sqlite.open_engine(self._file)
        self._copy: _TemporaryCopy | None = None
        self._verified = False
        # A process holds one lock for all its readers, so if they overlapped, writers would starve.
        self._one_reader = threading.RLock()
        try:
            with sqlite.plain_errors(self.path):
                if not (self._open() or create or self._file.exists()):
                    raise BankError(
                        f"{self.path}: there is no bank here; make one with `anchorbank add NAME` "
                        "or `anchorbank index FOLDER`"
                    )
        except BankError:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()
        self._drop_copy()

    @property
    def writable(self) -> bool:
        # SQLite keeps its journal beside the file.
        file = self._file.resolve()
        paths = (path for path in (file, file.parent) if path.exists())
        return not self._read_only and all(os.access(path, os.W_OK) for path in paths)

    def require_writable(self) -> None:
        if not self.writable:
            raise BankError(f"{self.path}: the bank or its folder is read-only")

    def state(self) -> State:
        if self._verified:  # Every query asks, so this opens no transaction.
            with self._one_reader, sqlite.plain_errors(self.path):
                return _only_state(sqlite.run_alone(self._engine, _READ_STATE))
        with self.reading() as connection:
            return read_state(connection)

    def retrying(self, work: Callable[[], R]) -> R:
        """The result of `work`, which starts again if another writer removes its shapes."""
        while True:
            before = self.state()
            try:
                return work()
            except ShapesGoneError:
                if self.state() == before:
                    raise  # Nothing was committed meanwhile, so the bank is damaged.

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view. It holds writers off, so keep it short and never nest it."""
        with self._one_reader, sqlite.plain_errors(self.path):
            exists = self._open()
            engine = self._copy.engine if self._copy else self._engine
            with sqlite.transaction(engine, write=False) if exists else _blank() as view:
                yield view

    @contextmanager
    def writing(self, *, derived: bool = False) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or leaves no trace.

        What is `derived` from the rest keeps the revision, and may go to a temporary copy.
        """
        with sqlite.plain_errors(self.path):
            if not self._open():
                self._create()
            if self._copy and not derived:
                raise BankError(f"{self.path}: the bank or its folder is read-only")
            engine = self._copy.engine if self._copy else self._engine
            with sqlite.transaction(engine, write=True) as connection:
                if self._format(connection) != schema.FORMAT:
                    raise BankError(f"{self.path}: replaced or upgraded while it was open")
                yield connection
                if not derived:
                    next_revision(connection)

    def editing(self) -> AbstractContextManager[Connection]:
        """As `writing`, for changes to what is there, which are no reason to create a file."""
        with sqlite.plain_errors(self.path):
            return self.writing() if self._open() else _blank()

    def use_temporary_copy(self) -> None:
        """Lets a read-only bank take derived writes, until its owner next changes it."""
        with self.reading() as connection:
            if not self._copy:
                self._copy, self._verified = _TemporaryCopy(connection), False

    def cache_path(self, suffix: str) -> Path:
        return self._file.with_name(f"{self._file.name}.{suffix}")

    def back_up(self, path: Path) -> None:
        """Replaces `path` with a copy, whole or not at all, and only if nothing is lost by it."""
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
        with replacing(path) as draft, sqlite.plain_errors(path):
            # Unlike a copy of its pages, this takes nothing that was left between the rows.
            with self._one_reader:
                engine = self._copy.engine if self._copy else self._engine
                sqlite.run_alone(engine, "VACUUM INTO CAST(? AS TEXT)", bytes(draft.absolute()))
            with closing(sqlite3.connect(draft)) as copy:
                (revision,) = copy.execute("SELECT revision FROM state").fetchone()
                copy.execute(f"PRAGMA user_version = {_backup_mark(revision)}")
            shutil.copymode(self._file, draft)

    def compact(self) -> None:
        """Rebuilds the file: SQLite erases what it deletes, but not old copies of moved rows."""
        with sqlite.plain_errors(self.path):
            if self._open():
                sqlite.run_alone(self._engine, "VACUUM")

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
        unedited = mark == _backup_mark(revision)
        return bool(uid == state.uid and revision <= state.revision and unedited)

    def _open(self) -> bool:
        """Whether there is a bank yet. Refuses any other file, and upgrades an older bank."""
        if self._verified:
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
            if self._copy and self._copy.is_of(connection):
                return True
            self._drop_copy()
            if found and found != schema.FORMAT:
                self._refuse_unknown(found)
                if not self.writable:
                    self._copy = _TemporaryCopy(connection)
                    return True
        if found and found != schema.FORMAT:
            self._upgrade()
        self._verified = found is not None
        return self._verified

    def _drop_copy(self) -> None:
        if self._copy:
            self._copy.close()
            self._copy = None

    def _format(self, connection: Connection) -> str | None:
        """The bank's format; None for a file that is empty, as a failed creation leaves it."""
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

    def _refuse_unknown(self, found: str) -> None:
        from anchorbank.migrations import formats

        if found not in formats():
            maker = "a newer release; upgrade anchorbank" if found > schema.FORMAT else "no release"
            raise BankError(f"{self.path}: its format, {found}, is that of {maker}")

    def _create(self) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        sqlite3.connect(self._file).close()
        with sqlite.transaction(self._engine, write=True) as connection:
            if self._format(connection) is None:  # Another process may have been quicker.
                _create_tables(connection, uuid.uuid4().hex)
        self._verified = True

    def _upgrade(self) -> None:
        """Also clears what older releases left of removed shapes, in free pages and in caches."""
        from anchorbank.migrations import upgrade

        for suffix in (ANCHOR_CACHE, LIBRARY_CACHE):
            discard_cache(self.cache_path(suffix))
        sqlite.run_alone(self._engine, "VACUUM")  # First, so that a kill cannot skip it.
        with sqlite.transaction(self._engine, write=True) as connection:
            upgrade(connection)
        with suppress(sqlite3.Error):  # This one only gives back the room of the old tables.
            sqlite.run_alone(self._engine, "VACUUM")


class _TemporaryCopy:
    """A copy, in the present format, of a bank that may not be written."""

    def __init__(self, original: Connection) -> None:
        from anchorbank.migrations import upgrade

        self._state = read_state(original)
        self._folder = TemporaryDirectory(prefix="anchorbank-")
        path = Path(self._folder.name, "bank.db")
        with closing(sqlite3.connect(path)) as copy:
            sqlite.driver_of(original).backup(copy)
        self.engine = sqlite.open_engine(path)
        with sqlite.transaction(self.engine, write=True) as connection:
            upgrade(connection)

    def is_of(self, original: Connection) -> bool:
        return read_state(original) == self._state

    def close(self) -> None:
        self.engine.dispose()
        self._folder.cleanup()


def reads(
    query: Callable[Concatenate[Connection, P], R],
) -> Callable[Concatenate[Store | Connection, P], R]:
    """Lets `query` also take a `Store`, in which case it runs in a transaction of its own."""

    @wraps(query)
    def run(source: Store | Connection, /, *arguments: P.args, **options: P.kwargs) -> R:
        if isinstance(source, Connection):
            return query(source, *arguments, **options)
        with source.reading() as connection:
            return query(connection, *arguments, **options)

    return run


def commit_batches(work: Iterable[R], largest: int = COMMIT_SHAPES) -> Iterator[list[R]]:
    """Groups `work` into batches large enough to share a commit, and small enough to lose."""
    batch, started = list[R](), time.monotonic()
    for piece in work:
        batch.append(piece)
        if len(batch) == largest or time.monotonic() - started > COMMIT_SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    if batch:
        yield batch


def read_state(connection: Connection) -> State:
    return _only_state(connection.exec_driver_sql(_READ_STATE).all())


def next_revision(connection: Connection) -> None:
    connection.execute(update(schema.state).values(revision=schema.state.c.revision + 1))


def is_bank(path: Path) -> bool:
    """Whether `path` is a bank of any format. The file is left as it is."""
    with suppress(sqlite3.Error):
        return path.is_file() and sqlite.application_id(path.absolute()) == schema.APPLICATION_ID
    return False


def discard_cache(path: Path) -> None:
    """Deletes the file if it is a snapshot, and whatever killed processes left of writing one."""
    with suppress(OSError):
        discard_drafts(path)
        with path.open("rb") as file:
            ours = file.read(len(CACHE_MAGIC)) == CACHE_MAGIC
        if ours:
            path.unlink()


def _only_state(rows: Sequence[Sequence[Any]]) -> State:
    if len(rows) != 1:
        raise BankError("the bank is damaged: its state is missing; restore it from a copy")
    return State(*rows[0])


def _backup_mark(revision: int) -> int:
    """A number for a backup's header, which stops matching once the backup is written to."""
    return revision % 2**30 + 1


def _create_tables(connection: Connection, uid: str) -> None:
    connection.exec_driver_sql(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    schema.metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql(_CREATE_VERSION)
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (schema.FORMAT,))
    connection.execute(insert(schema.state).values(uid=uid, revision=0, encoder="", fingerprint=""))


def _blank() -> Connection:
    """An empty bank in memory, for the caller alone."""
    return _blank_engine().connect()


@cache
def _blank_engine() -> Engine:
    """Builds the tables once, and gives each connection a copy of them."""
    template, lock = sqlite3.connect(":memory:", check_same_thread=False), threading.Lock()
    with create_engine("sqlite://", poolclass=NullPool).connect() as connection:
        _create_tables(connection, uid="")
        connection.commit()
        sqlite.driver_of(connection).backup(template)

    def connect() -> sqlite3.Connection:
        with lock:
            template.backup(driver := sqlite3.connect(":memory:"))
        return driver

    return create_engine("sqlite://", creator=connect, poolclass=NullPool)
