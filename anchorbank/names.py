"""When two spellings name the same category."""

import re
import unicodedata

_SEPARATORS = re.compile(r"[\s_\-]+")


def canonical(name: str) -> str:
    """The form in which names are compared: `Night Stand`, `night_stand` and `nightstand` agree."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold())
