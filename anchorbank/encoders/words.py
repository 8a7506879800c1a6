"""Finds a words model in a folder, in the Hugging Face cache or on the Hub."""

import re
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from anchorbank.encoders.siglip import VARIABLE, Siglip, WordsModelError, usable
from anchorbank.errors import EncoderError
from anchorbank.runtime import extras, networks

DEFAULT_MODEL = "google/siglip-base-patch16-224"
MULTILINGUAL_MODEL = "google/siglip2-base-patch16-224"

_HUB_NAME = re.compile(r"\w[\w.-]*/[\w.-]+")
_FILES = ["*.json", "*.safetensors"]
_LOADING = threading.Lock()


def load_model(source: str = DEFAULT_MODEL, *, download: bool = True) -> Siglip:
    """The model in a folder, or else the one of that name on the Hub. It is loaded once."""
    extras.require("words", "recognising by words")
    folder = Path(source).expanduser()
    with _LOADING:
        if folder.is_dir():
            return _read(str(folder.resolve()), folder.resolve())
        if not _HUB_NAME.fullmatch(source):
            raise WordsModelError(
                f"{source}: no words model is there; set {VARIABLE} to its folder"
            )
        return _from_hub(source, download)


def _from_hub(name: str, download: bool) -> Siglip:
    """The Hub's model: from the cache if that holds all of it, and else by `download`."""
    from huggingface_hub import snapshot_download

    with suppress(OSError, ValueError, EncoderError):  # Not in the cache, or only in part.
        return _read(
            name, Path(snapshot_download(name, allow_patterns=_FILES, local_files_only=True))
        )
    if not download:
        raise WordsModelError(
            f"the bank's words model is {name}; to download it, set {VARIABLE} to it"
        )
    try:
        folder = networks.download(name, _FILES)
    except OSError as error:
        raise WordsModelError(
            f"the words model {name} could not be downloaded ({error}); "
            f"try again, or set {VARIABLE} to a folder that holds it"
        ) from error
    return _read(name, folder)


@lru_cache(maxsize=2)
def _read(source: str, folder: Path) -> Siglip:
    """The model in `folder`. Its weights are safetensors, so none of the folder's code runs."""
    with usable(source):
        return Siglip(source, folder)
