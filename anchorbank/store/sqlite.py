"""How SQLite is driven: connections, locks, and its failures in plain words."""

import json
import logging
import re
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from sqlalchemy import Connection, Engine, QueuePool, bindparam, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from anchorbank.errors import BankError

PATIENCE_SECONDS = 600
"""How long to wait for another process to let go of the bank."""

LISTED_IDS = select(func.json_each(bindparam("ids")).table_valued("value"))
"""Any number of ids or keys, passed as the one parameter that `listed` gives."""

_FIRST_READ = "PRAGMA schema_version"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full; free some space and run the same command again",
    sqlite3.SQLITE_IOERR: "the disk failed or is full; what was saved before is safe",
    sqlite3.SQLITE_READONLY: "the bank or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the bank or its folder is missing, or closed to this user",
    sqlite3.SQLITE_CORRUPT: "the bank is damaged; restore it from a copy",
    sqlite3.SQLITE_PERM: "the bank is closed to this user",
    sqlite3.SQLITE_TOOBIG: "a value is over SQLite's limit of 1 GB",
    sqlite3.SQLITE_NOTADB: "this file is not an anchorbank bank",
    sqlite3.SQLITE_BUSY: f"another program has kept the bank locked for {PATIENCE_SECONDS} s",
}

log = logging.getLogger("anchorbank")


def open_engine(path: Path) -> Engine:
    """Pooled connections to an existing file, for any thread."""

    def connect() -> sqlite3.Connection:
        driver = sqlite3.connect(
            f"{_uri(path)}?mode=rw",
            uri=True,
            timeout=1,
            isolation_level=None,
            check_same_thread=False,
        )
        # With `secure_delete`, what is removed is overwritten, and not left in free pages.
        driver.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON"
        )
        _execute_waiting(driver, "PRAGMA synchronous = EXTRA")
        return driver

    return create_engine("sqlite://", creator=connect, poolclass=QueuePool, max_overflow=-1)


def _uri(path: Path) -> str:
    # SQLite refuses a URI that has a host, so a Windows share's server goes into the path.
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def application_id(path: Path) -> int:
    """The mark in the file's header, read without locking, recovering or writing anything."""
    # Not `open(path)`: closing any descriptor of a file drops this process's locks on it.
    with closing(sqlite3.connect(f"{_uri(path)}?mode=ro&immutable=1", uri=True)) as driver:
        # Tolerates a header that is ahead of the file, as it is during another's commit.
        driver.execute("PRAGMA writable_schema = ON")
        return int(driver.execute("PRAGMA application_id").fetchone()[0])


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


@contextmanager
def transaction(engine: Engine, *, write: bool) -> Iterator[Connection]:
    """Takes its lock at the start, so that nothing inside it can find the bank busy."""
    with engine.connect() as connection:
        driver = driver_of(connection)
        try:
            with connection.begin():
                if write:
                    _execute_waiting(driver, "BEGIN EXCLUSIVE")
                else:
                    driver.execute("BEGIN")
                    _execute_waiting(driver, _FIRST_READ)
                yield connection
        except DBAPIError:
            # After a failed write, SQLite leaves the file half changed until it is next read.
            with suppress(sqlite3.Error):
                driver.execute(_FIRST_READ).fetchall()
            raise


def run_alone(engine: Engine, statement: str, *values: object) -> list[Any]:
    """The rows of one statement outside a transaction, which costs a fifth as much."""
    with closing(engine.raw_connection()) as pooled:
        driver = cast(sqlite3.Connection, pooled.driver_connection)
        return _execute_waiting(driver, statement, *values)


def _execute_waiting(driver: sqlite3.Connection, statement: str, *values: object) -> list[Any]:
    """The rows of a statement that may have to wait for the bank."""
    # SQLite's own wait ignores Ctrl-C, so it is given a second at a time.
    waited = 0
    while True:
        waited += 1
        try:
            return driver.execute(statement, values).fetchall()
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or waited == PATIENCE_SECONDS:
                raise
        if waited == 10:
            log.info("waiting for another program to finish with the bank")
        time.sleep(0.01)  # Lets in the readers that queued behind this attempt.


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    """Turns the failures of SQLite and of the file system into `BankError`."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        detail = " ".join(str(cause).split())[:200]
        words = _CAUSES.get(_code(cause), f"the bank may be damaged ({detail})")
        raise BankError(f"{path}: {words}") from error
    # SQLite's own message quoted damaged bytes, or a JSON column holds some.
    except (UnicodeDecodeError, json.JSONDecodeError) as error:
        raise BankError(f"{path}: {_CAUSES[sqlite3.SQLITE_CORRUPT]}") from error
    except OSError as error:
        raise BankError(f"{path}: {error.strerror or error}") from error


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def listed(ids: Iterable[int | str]) -> dict[str, str]:
    """The parameter of a statement that uses `LISTED_IDS`."""
    return {"ids": json.dumps([*ids])}


def storable(text: str) -> str:
    """`text` with the bytes of a file name that is not UTF-8 spelled out."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def checksum(*values: object) -> int:
    """The CRC-32 of some of a row's values, which damage may have given any type."""
    return zlib.crc32(b"".join(v if isinstance(v, bytes) else str(v).encode() for v in values))


def with_checksum(**values: object) -> dict[str, object]:
    """The columns of a row that end its table, with their `checksum`."""
    return {"checksum": checksum(*values.values()), **values}
