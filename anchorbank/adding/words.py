"""Embeds the names of categories that are to rely on words, and so need no anchors."""

import logging
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

from anchorbank.adding.destination import Destination
from anchorbank.encoders.words import DEFAULT_MODEL, MULTILINGUAL_MODEL, WordsModelError, load_model
from anchorbank.errors import GeneratorError, MissingExtraError
from anchorbank.generators.recipe import no_recipe
from anchorbank.geometry.arrays import Floats
from anchorbank.recipes import library
from anchorbank.store import categories
from anchorbank.store.words import Words, read_name_vectors

if TYPE_CHECKING:
    from anchorbank.encoders.siglip import Siglip

log = logging.getLogger("anchorbank")


def embed_names(
    destination: Destination, words: Words, names: Sequence[str]
) -> tuple["Siglip", dict[str, Floats]] | None:
    """A words model and its vectors for `names`; None if the bank has nothing new to record."""
    store = destination.store
    if not (names and (words.asked or set(names).difference(categories.worded(store)))):
        return None
    if not destination.method.scoring.exclusive:
        raise GeneratorError(
            f"{names[0]}: the {destination.method.encoder.name} encoder cannot take "
            "words; give examples with --from PATH, or use the default encoder"
        )
    try:
        model = _model_for(names, words)
    except (WordsModelError, MissingExtraError) as error:
        problem = error.problem if isinstance(error, WordsModelError) else str(error)
        raise GeneratorError(_without_words(names[0], problem)) from error
    lacking = sorted(set(names).difference(read_name_vectors(store, model.fingerprint)))
    return model, dict(zip(lacking, model.name_vectors(lacking), strict=True))


def _without_words(name: str, problem: str) -> str:
    """The message for a name that words cannot serve, with the other ways to add it."""
    if library.category(name) or library.fallback(name):
        return f"{name}: {problem}. Or use its recipe (--generator recipe)"
    return (
        f"{no_recipe(name)}, and {problem}. "
        "Or use example files (--from PATH) or write a recipe (--recipe FILE)"
    )


def _model_for(names: Sequence[str], words: Words) -> "Siglip":
    """The bank's model, unless that is the English default and a name is in another script."""
    if not words.asked and words.source == DEFAULT_MODEL:
        for name in filter(_in_another_script, names):
            log.info("%s: is in another script, so the bank takes %s", name, MULTILINGUAL_MODEL)
            return load_model(MULTILINGUAL_MODEL)
    return words.model()


def _in_another_script(name: str) -> bool:
    """Whether most of its letters are not Latin."""
    latin = ["LATIN" in unicodedata.name(each, "") for each in name if each.isalpha()]
    return 2 * sum(latin) < len(latin)
