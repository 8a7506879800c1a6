"""Makes categories rely on words, for which they need no anchors."""

import logging
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from anchorbank.adding.destination import Destination
from anchorbank.encoders.words import DEFAULT_MODEL, MULTILINGUAL_MODEL, WordsModelError, load_model
from anchorbank.errors import GeneratorError, MissingExtraError
from anchorbank.generators.recipe import no_recipe
from anchorbank.geometry.arrays import Floats
from anchorbank.recipes import library
from anchorbank.store import categories, embeddings, words
from anchorbank.store.name_index import NameIndex

if TYPE_CHECKING:
    from anchorbank.encoders.siglip import Siglip

log = logging.getLogger("anchorbank")


class ReadNames(NamedTuple):
    model: "Siglip"
    vectors: dict[str, Floats]


def read_names(
    destination: Destination, index: NameIndex, names: Sequence[str]
) -> ReadNames | None:
    """The vectors of `names`, unless there is nothing new to record. It changes no bank."""
    with destination.store.reading() as connection:
        new = set(names).difference(categories.worded(connection))
    if not (new or (names and index.asked)):
        return None
    if not destination.method.scoring.exclusive:
        raise GeneratorError(
            f"{names[0]}: the {destination.method.encoder.name} encoder cannot take "
            "words; give examples with --from PATH, or use the default encoder"
        )
    try:
        model = _reader_of(names, index)
    except (WordsModelError, MissingExtraError) as error:
        problem = error.problem if isinstance(error, WordsModelError) else str(error)
        raise GeneratorError(_without_words(names[0], problem)) from error
    with destination.store.reading() as connection:
        lacking = sorted(set(names).difference(words.read_vectors(connection, model.fingerprint)))
    return ReadNames(model, dict(zip(lacking, model.name_vectors(lacking), strict=True)))


def save_worded(
    destination: Destination, labels: Sequence[str], read: ReadNames | None = None
) -> int:
    """Returns how many did not rely on words before. Vectors not `read` wait for a query."""
    with destination.store.writing() as connection:
        embeddings.expect(connection, destination.model)
        if read:
            words.record_model(connection, read.model.source, read.model.fingerprint)
            words.save_vectors(connection, read.model.fingerprint, read.vectors)
        ids = [destination.category(connection, label, ()) for label in labels]
        return sum(categories.rely_on_words(connection, each) for each in ids)


def _without_words(name: str, problem: str) -> str:
    """The message for a name that words cannot serve, with the other ways to add it."""
    if library.category(name) or library.fallback(name):
        return f"{name}: {problem}. Or use its recipe (--generator recipe)"
    return (
        f"{no_recipe(name)}, and {problem}. "
        "Or use example files (--from PATH) or write a recipe (--recipe FILE)"
    )


def _reader_of(names: Sequence[str], index: NameIndex) -> "Siglip":
    """The bank's model, unless that is the default, which learnt from English alone."""
    if not index.asked and index.recorded() in (None, DEFAULT_MODEL):
        for name in filter(_in_another_script, names):
            log.info("%s: is in another script, so the bank takes %s", name, MULTILINGUAL_MODEL)
            return load_model(MULTILINGUAL_MODEL)
    return index.model()


def _in_another_script(name: str) -> bool:
    """Whether most of its letters are not Latin."""
    latin = ["LATIN" in unicodedata.name(each, "") for each in name if each.isalpha()]
    return 2 * sum(latin) < len(latin)
