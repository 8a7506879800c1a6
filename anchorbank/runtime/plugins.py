"""Encoders and generators that other packages register through entry points."""

from typing import Any

from anchorbank.errors import UsageError

ENCODERS = "anchorbank.encoders"
GENERATORS = "anchorbank.generators"


def load(group: str, name: str, built_in: list[str]) -> Any:
    """The entry point `name` of `group`, loaded. If there is none, the error lists the choices."""
    from importlib.metadata import entry_points

    registered, kind = entry_points(group=group), group.rpartition(".")[2].removesuffix("s")
    if name not in registered.names:
        choices = ", ".join(dict.fromkeys([*built_in, *sorted(registered.names)]))
        raise UsageError(f'unknown {kind} "{name}": choose {choices}')
    try:
        return registered[name].load()
    except (ImportError, AttributeError) as error:
        raise UsageError(f'the installed {kind} "{name}" cannot be loaded: {error}') from error
