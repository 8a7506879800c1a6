"""Anchors and indexed files share one table of shapes and one of embeddings.

A tag records the path of its file, and has a record for each other copy of its shape beside it.
Pictures and labels belong to a shape's appearances, of which it has at first one, without colours.
"""

import json
import logging
import os
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import op

from anchorbank.text_search import tokenise

revision = "0005"
down_revision = "0004"

# Each table comes before those that it refers to.
_REBUILT = (
    "tags entries shape_labels shape_looks shape_embeddings shape_clouds shapes "
    "embeddings clouds anchors"
)
_INDEXES = "anchors_by_category anchors_by_digest anchors_by_prompt entries_by_shape tags_by_entry"
_SUFFIX = re.compile(r"\.\w+(\.gz|\.bz2)?$", re.IGNORECASE)

log = logging.getLogger("anchorbank")


def upgrade() -> None:
    for index in _INDEXES.split():
        op.drop_index(index)
    for table in _REBUILT.split():
        op.rename_table(table, f"old_{table}")
    _create_shapes()
    _create_library()

    # Anchors keep their ids, none of which may be given out again. The library's shapes follow.
    offset = _last_id("old_anchors")
    for row in _anchor_shapes():
        _insert("shapes", row)
    for row in _file_shapes(offset):
        _insert("shapes", row)
    _copy_rows(offset)
    _set_last_id("shapes", offset + _last_id("old_shapes"))
    _set_last_id("entries", _last_id("old_entries"))
    _copy_entries(offset)
    _copy_tags()
    for table in _REBUILT.split():
        op.drop_table(f"old_{table}")


def _create_shapes() -> None:
    blob = sa.LargeBinary
    op.create_table(
        "shapes",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(checksum=sa.Integer, facts=sa.Text, normals=blob, points=blob),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "embeddings",
        _shape_key(),
        sa.Column("fingerprint", sa.Text, primary_key=True),
        *_required(checksum=sa.Integer, vectors=blob, frames=blob, grids=blob),
    )
    op.create_table(
        "anchors",
        _shape_key("id"),
        sa.Column("category_id", sa.Integer, _refers("categories", "CASCADE"), nullable=False),
        *_required(identity=sa.Text, digest=sa.Text, size=sa.Float, generator=sa.Text),
        sa.Column("prompt", sa.Text),
        sa.Column("seed", sa.Integer),
        sa.Column("source", sa.Text),
        sa.Column("first_format", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.UniqueConstraint("category_id", "identity", name="no_duplicate_anchors"),
        sa.Index("anchors_by_category", "category_id"),
        sa.Index("anchors_by_prompt", "prompt"),
    )


def _create_library() -> None:
    blob, text = sa.LargeBinary, sa.Text
    op.create_table(
        "appearances",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("shape_id", sa.Integer, _refers("shapes", "CASCADE"), nullable=False),
        *_required(digest=text, palette=blob),
        sa.UniqueConstraint("digest", name="no_duplicate_appearances"),
        sa.Index("appearances_by_shape", "shape_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("file_id", sa.Integer, _refers("files", "CASCADE"), nullable=False),
        *_required(part=text),
        sa.Column("shape_id", sa.Integer, _refers("shapes", "SET NULL")),
        *_required(words=text),
        sa.Column("measures", text),
        sa.Column("appearance_id", sa.Integer, _refers("appearances", "SET NULL")),
        sa.Column("materials", text),
        sa.UniqueConstraint("file_id", "part", name="one_entry_per_part"),
        sa.Index("entries_by_shape", "shape_id"),
        sa.Index("entries_by_appearance", "appearance_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "file_shapes",
        _shape_key(),
        *_required(digest=text, is_mesh=sa.Boolean, detail=sa.Integer, proportions=blob),
        sa.UniqueConstraint("digest", name="no_duplicate_shapes"),
    )
    op.create_table(
        "tags",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("entry_id", sa.Integer, _refers("entries", "SET NULL")),
        *_required(path=blob, part=text, digest=text, identity=text),
        sa.Column("name", text),
        *_required(lineage=text, inherited=sa.Boolean, recency=sa.Integer),
        sa.Index("tags_by_entry", "entry_id"),
        sa.Index("tags_by_digest", "digest"),
    )
    op.create_table(
        "image_embeddings",
        _shape_key("appearance_id", "appearances"),
        sa.Column("fingerprint", text, primary_key=True),
        *_required(checksum=sa.Integer, sparsity=sa.Float, vector=blob),
    )
    op.create_table(
        "labels",
        _shape_key("appearance_id", "appearances"),
        *_required(basis=text),
        sa.Column("label", text),
        *_required(score=sa.Float),
    )


def _anchor_shapes() -> Iterator[dict[str, Any]]:
    for row in _rows("SELECT * FROM old_anchors LEFT JOIN old_clouds ON anchor_id = id"):
        try:
            is_gltf = (row.source or "").lower().endswith((".glb", ".gltf"))
            cues = (
                row.units,
                json.loads(row.up or "null"),
                None,
                ([0, 1, 0], True) if is_gltf else None,
            )
            origin, settings = json.loads(row.origin or "[0, 0, 0]"), json.loads(row.settings)
            facts = {"origin": origin, "scale": row.size, "modelled": bool(row.modelled)}
            facts |= {"cues": cues, "settings": settings}
        except (AttributeError, TypeError, ValueError):
            facts = {}
        sound = bool(facts) and _checksum(row.settings, row.points) == row.checksum
        yield _shape(row.id, facts, b"", row.points, sound)


def _file_shapes(offset: int) -> Iterator[dict[str, Any]]:
    for row in _rows("SELECT * FROM old_shapes LEFT JOIN old_shape_clouds ON shape_id = id"):
        facts = {}
        if sound := _checksum(row.facts, row.normals, row.points) == row.checksum:
            origin, scale, cues, modelled, _, moments = json.loads(row.facts)
            facts = {"origin": origin, "scale": scale, "modelled": modelled}
            facts |= {"cues": [*cues, None], "moments": moments}
        yield _shape(offset + row.id, facts, row.normals, row.points, sound)


def _shape(id_: int, facts: object, normals: bytes, points: bytes, sound: bool) -> dict[str, Any]:
    """A row of `shapes`. One that was damaged gets a wrong checksum, so that `check` finds it."""
    row = {"facts": json.dumps(facts), "normals": normals or b"", "points": points or b""}
    return row | {"id": id_, "checksum": _checksum(*row.values()) if sound else -1}


def _copy_rows(offset: int) -> None:
    op.execute(
        "INSERT INTO anchors SELECT id, category_id, identity, digest, size, generator, prompt, "
        "seed, source, origin IS NULL FROM old_anchors"
    )
    op.execute("INSERT INTO embeddings SELECT * FROM old_embeddings")
    op.execute(
        f"INSERT INTO embeddings SELECT shape_id + {offset}, fingerprint, checksum, vectors, "
        "frames, grids FROM old_shape_embeddings"
    )
    op.execute(f"INSERT INTO appearances SELECT id, id + {offset}, digest, x'' FROM old_shapes")
    op.execute(
        "INSERT INTO image_embeddings SELECT shape_id, fingerprint, checksum, sparsity, vector "
        "FROM old_shape_looks"
    )
    op.execute(
        f"INSERT INTO file_shapes SELECT shapes.id, digest, length(normals) > 0, detail, "
        f"proportions FROM old_shapes JOIN shapes ON shapes.id = old_shapes.id + {offset}"
    )


def _copy_entries(offset: int) -> None:
    for row in _rows(
        "SELECT e.*, path, is_mesh, detail FROM old_entries e JOIN files ON files.id = file_id "
        f"LEFT JOIN file_shapes s ON s.shape_id = e.shape_id + {offset}"
    ):
        name, _, folders = row.words.partition("/")
        suffix = _SUFFIX.search(row.part or os.fsdecode(row.path))
        fields = name, folders, suffix[0] if suffix else ""
        entry = {"id": row.id, "file_id": row.file_id, "part": row.part}
        entry["shape_id"] = row.shape_id and row.shape_id + offset
        entry["appearance_id"] = row.shape_id
        entry["measures"] = json.dumps([None, row.detail] if row.is_mesh else [row.detail, 0])
        _insert("entries", entry | {"words": "/".join(" ".join(tokenise(f)) for f in fields)})
    # No file has all its measures, and some were misread. A short stamp has them read again.
    op.execute("UPDATE files SET stamp = substr(stamp, 1, 16)")


def _copy_tags() -> None:
    """A tag without an entry has no path, and may be of a file that was to be forgotten."""
    for row in _rows("SELECT name, words FROM old_tags WHERE entry_id IS NULL"):
        log.warning("dropping the tag %r of a removed file (%s)", row.name, row.words)
    namesakes = defaultdict(list)
    for row in _rows(
        "SELECT e.id, path, part, coalesce(t.digest, s.digest) AS digest, t.name "
        "FROM old_entries e JOIN files ON files.id = file_id "
        "LEFT JOIN old_shapes s ON s.id = shape_id LEFT JOIN old_tags t ON entry_id = e.id "
        "WHERE coalesce(t.digest, s.digest) IN (SELECT digest FROM old_tags WHERE entry_id)"
    ).all():
        path = Path(os.fsdecode(row.path))
        namesakes[row.digest, path.name, row.part].append((row, os.access(path, os.F_OK)))
    for copies in namesakes.values():
        # A file that moved between drives left a tag at each place, of which the last one counts.
        has_moved = sum(present for _, present in copies) == 1
        for row, present in copies:
            record = {"entry_id": row.id, "path": row.path, "part": row.part, "digest": row.digest}
            record |= {"identity": "", "name": row.name, "inherited": False, "recency": present}
            _insert("tags", record | {"lineage": str(copies[0][0].id if has_moved else row.id)})


def _last_id(table: str) -> int:
    return _rows(f"SELECT seq FROM sqlite_sequence WHERE name = '{table}'").scalar() or 0


def _set_last_id(table: str, last: int) -> None:
    op.execute(f"DELETE FROM sqlite_sequence WHERE name = '{table}'")
    _insert("sqlite_sequence", {"name": table, "seq": last})


def _rows(query: str) -> sa.CursorResult[Any]:
    return op.get_bind().exec_driver_sql(query)


def _insert(table: str, row: dict[str, Any]) -> None:
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    op.get_bind().exec_driver_sql(statement, tuple(row.values()))


def _checksum(*values: object) -> int:
    return zlib.crc32(b"".join(v if isinstance(v, bytes) else str(v).encode() for v in values))


def _shape_key(name: str = "shape_id", table: str = "shapes") -> sa.Column[int]:
    return sa.Column(name, sa.Integer, _refers(table, "CASCADE"), primary_key=True)


def _refers(table: str, on_delete: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete=on_delete)


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]
