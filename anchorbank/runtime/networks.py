"""Pretrained networks: downloading one from the Hugging Face Hub, caching it, and running it."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from xxhash import xxh3_64_digest

from anchorbank.errors import WriteError
from anchorbank.runtime.extras import first_sentence
from anchorbank.runtime.files import replacing

Forward = Callable[..., Sequence[np.ndarray[Any, Any]]]
"""From a network's inputs to its outputs, in their order. Several threads may call it at once."""


def onnx_forward(model: Path | bytes) -> Forward:
    """The forward pass, on one CPU core, of an ONNX file or a serialised model."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # The program may have loaded it before this package.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One call per core beats one call over all cores.
    options.log_severity_level = 3  # Errors only.
    slower_when_fused = ["SkipLayerNormFusion"]
    session = onnxruntime.InferenceSession(
        model, options, ["CPUExecutionProvider"], disabled_optimizers=slower_when_fused
    )
    names = [each.name for each in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))


def cached(name: str, prepare: Callable[[], bytes]) -> Path | bytes:
    """A sound file of that name in the user's cache, or else what `prepare` gives, saved there."""
    from platformdirs import user_cache_path

    path = user_cache_path("anchorbank") / name
    checksum = path.with_name(f"{name}.xxh3")
    with suppress(OSError, ValueError):
        if checksum.read_bytes() == xxh3_64_digest(np.memmap(path, mode="r").data):
            return path
    content = prepare()
    with suppress(OSError, WriteError):  # Without a cache, it only takes longer.
        path.parent.mkdir(parents=True, exist_ok=True)
        for target, written in ((path, content), (checksum, xxh3_64_digest(content))):
            with replacing(target) as draft:
                draft.write_bytes(written)
    return content


def download(repository: str, files: list[str]) -> Path:
    """The cache folder with a Hub repository's `files`. Raises an OSError of one short clause."""
    from huggingface_hub import constants, errors, snapshot_download

    try:
        return Path(snapshot_download(repository, allow_patterns=files))
    except errors.LocalEntryNotFoundError as error:
        offline = constants.HF_HUB_OFFLINE
        cause = "HF_HUB_OFFLINE is set" if offline else "the Hugging Face Hub cannot be reached"
        raise OSError(cause) from error
    except errors.RepositoryNotFoundError as error:
        raise OSError("the Hugging Face Hub has no such model, or it needs a login") from error
    except Exception as error:  # The Hub's client lets those of its HTTP library through.
        raise OSError(first_sentence(error)) from error


@contextmanager
def quiet(*libraries: Any) -> Iterator[None]:
    """Holds back the loading bars and notices of those Hugging Face libraries."""
    logs = [library.logging for library in libraries]
    before = [(log.get_verbosity(), log.is_progress_bar_enabled()) for log in logs]
    for log in logs:
        log.set_verbosity(logging.CRITICAL)
        log.disable_progress_bar()
    try:
        yield
    finally:
        for log, (verbosity, bars) in zip(logs, before, strict=True):
            log.set_verbosity(verbosity)
            if bars:
                log.enable_progress_bar()
