"""Imports run one way. Those inside functions, or only for types, count too."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = {
    "anchorbank": "anchorbank",
    "cli": "anchorbank.cli",
    "migrations": "anchorbank.migrations",
}
LAYERS = [
    {"cli"},
    {"evaluation", "server"},
    {"plots"},
    {"bank"},
    {"library"},
    {"active_model"},
    {"adding", "search"},
    {"generators"},
    {"io"},
    {"store"},
    {"methods", "migrations"},
    {"encoders", "recipes", "results", "scenes"},
    {"geometry"},
    {"runtime"},
    {"text_search"},
    {"errors", "names", "provenance", "tuned"},
]
"""A part imports only from the layers after its own."""


def imported_names(path, package):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package.rsplit(".", node.level - 1)[0] if node.level else None
            module = ".".join(filter(None, [start, node.module]))
            yield from (f"{module}.{alias.name}" for alias in node.names)


@cache
def imports():
    """What each module of the package imports of the others."""
    named = {}
    for folder, top in FOLDERS.items():
        for path in (ROOT / folder).rglob("*.py"):
            package = ".".join([top, *path.relative_to(ROOT / folder).parent.parts])
            module = package if path.stem == "__init__" else f"{package}.{path.stem}"
            named[module] = set(imported_names(path, package))
    return {
        module: {name if name in named else name.rpartition(".")[0] for name in names} & set(named)
        for module, names in named.items()
    }


def part_of(module):
    return module.removeprefix("anchorbank.").partition(".")[0]


def parts_used_by(part):
    used = (each for module, each in imports().items() if part_of(module) == part)
    return set(map(part_of, set().union(*used))) - {part}


def test_no_import_cycle():
    assert "anchorbank.search.scenes" in set().union(*imports().values())  # Imported lazily.
    TopologicalSorter(imports()).prepare()


def test_every_part_has_a_layer():
    assert set(map(part_of, imports())) - {"anchorbank"} == set().union(*LAYERS)


@pytest.mark.parametrize("depth", range(len(LAYERS)), ids=[min(layer) for layer in LAYERS])
def test_a_part_imports_only_from_lower_layers(depth):
    allowed = set().union(*LAYERS[depth + 1 :])
    for part in LAYERS[depth]:
        version = {"anchorbank"} if part == "cli" else set()
        assert parts_used_by(part) - allowed - version == set(), part


def test_the_store_and_the_query_path_know_no_recipes():
    for part in ("store", "search"):
        assert not parts_used_by(part) & {"recipes", "generators"}


def test_all_sql_and_transactions_are_in_the_store():
    outside = [p for folder in ("anchorbank", "cli") for p in (ROOT / folder).rglob("*.py")]
    pattern = re.compile(r"sqlalchemy|sqlite3|store\.(reading|writing|editing)\(")
    users = {path.parent.name for path in outside if pattern.search(path.read_text("utf-8"))}
    assert users == {"store"}
