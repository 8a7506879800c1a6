"""A SigLIP model, which embeds pictures and texts so that they can be compared.

For speed on a CPU, its layers run in 8 bits on ONNX Runtime, and most empty patches are left out.
Each tower is prepared when it is first needed, and kept in the user's cache.
"""

import json
import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from xxhash import xxh3_64

from anchorbank.errors import EncoderError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.rendering import Picture
from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.extras import first_sentence
from anchorbank.runtime.networks import Forward, cached, onnx_forward

if TYPE_CHECKING:
    pass

VARIABLE = "ANCHORBANK_WORDS_MODEL"
PROMPT = "a 3d render of a {}."
REVISION = 1
"""Part of the fingerprint. Raise it when the same weights would give a name another vector."""
GRAPHS = 1
"""Part of the cached files' names. Raise it after any change to `siglip_graphs`."""
REGISTERS = 16
"""How many register tokens are always kept: empty patches that hold the model's global state."""
BLOCKS = 3
"""Blocks along each side of a picture. One empty patch stands for the others of its block."""
BIAS_POWER = 0.5
"""A patch that stands for N draws N to this power times the attention."""

_DEFAULTS = {"num_hidden_layers": 12, "num_attention_heads": 12, "layer_norm_eps": 1e-6}
"""Those of transformers' configuration, which a saved one may leave out."""
_TOKENS = "text_model.embeddings.token_embedding.weight"


class WordsModelError(EncoderError):
    """The model cannot be had. `add`, which has no --no-words, shows only its `problem`."""

    def __init__(self, problem: str) -> None:
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.problem}. To go without words, give --no-words"


@contextmanager
def usable(source: str) -> Iterator[None]:
    """Turns the many kinds of error that a model's damaged files raise into one."""
    try:
        yield
    except Exception as error:
        raise WordsModelError(
            f"{source}: not a usable SigLIP model ({first_sentence(error)}); "
            f"set {VARIABLE} to another"
        ) from error


class Siglip:
    """Embeds pictures and texts as unit vectors, from any number of threads at once."""

    def __init__(self, source: str, folder: Path) -> None:
        """Reads only the headers of the files in `folder`, and raises if any is unusable."""
        self.source = source
        """Its name on the Hugging Face Hub, or its folder."""
        self.folder, self._weights = folder, _Weights(folder)
        self._config = json.loads((folder / "config.json").read_bytes())
        if (kind := self._config.get("model_type")) != "siglip":
            raise ValueError(f"it is of the kind {kind}")
        for name in ("tokenizer.json", "tokenizer_config.json"):
            if not (folder / name).is_file():
                raise ValueError(f"it lacks {name}")
        starts = b"".join(self._weights.start(name).tobytes() for name in self._weight_names())
        self.fingerprint = f"siglip-{REVISION}-{xxh3_64(starts).hexdigest()}"
        patch_shape = self._weights.shape("vision_model.embeddings.patch_embedding.weight")
        self.dimensions, _, self._patch, _ = patch_shape
        self.size = int(self._settings("vision").get("image_size", 224))
        self.sharpness = math.exp(self._weights["logit_scale"].item())
        """Its logit scale: the log-odds that it was trained to give for each unit of cosine."""
        self._lock = threading.Lock()

    def name_vectors(self, names: Sequence[str]) -> Floats:
        """(N, D) embeddings of `PROMPT` with each name, to compare with those of pictures."""
        return self.text_vectors(
            [PROMPT.format(" ".join(n.replace("_", " ").split())) for n in names]
        )

    def text_vectors(self, texts: Sequence[str]) -> Floats:
        """(N, D) embeddings of `texts` as they are."""
        vectors = list(THREADS.map(self._text_vector, texts))
        return np.array(vectors, np.float32).reshape(len(texts), self.dimensions)

    def picture_vector(self, picture: Picture) -> Floats:
        """(D,) the embedding of an RGBA picture, `size` pixels square, laid on white."""
        with self._lock, usable(self.source):
            tower, registers = self._image_tower
        patches, empty = self._patches(picture)
        kept, bias = needed_patches(empty, registers)
        return _unit(_run(tower, patches, kept, bias)[0])

    def _text_vector(self, text: str) -> Floats:
        with self._lock, usable(self.source):
            tokenizer, tower = self._text_tower
        # Lower-cased and fully padded, as in training. Less padding misleads it.
        ids = tokenizer.encode(text.lower()).ids
        return _unit(tower(self._weights.rows(_TOKENS, ids)[None])[0])

    def _patches(self, picture: Picture) -> tuple[Floats, Mask]:
        """(T, 3PP) the patches of a picture laid on white, and (S, S) which of them are empty."""
        side, patch = self.size // self._patch, self._patch
        tiles = picture[: side * patch, : side * patch].reshape(side, patch, side, patch, 4)
        colour, cover = np.split(tiles.transpose(0, 2, 4, 1, 3) / np.float32(255), [3], axis=2)
        pixels = 1 + 2 * cover * (colour - 1)
        return pixels.reshape(side**2, -1), cover.max(axis=(2, 3, 4)) == 0

    @cached_property
    def _text_tower(self) -> tuple[Any, Forward]:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        pad = json.loads((self.folder / "tokenizer_config.json").read_bytes())["pad_token"]
        pad = pad["content"] if isinstance(pad, dict) else pad
        length, _ = self._weights.shape("text_model.embeddings.position_embedding.weight")
        tokenizer.enable_truncation(length)
        tokenizer.enable_padding(pad_id=tokenizer.token_to_id(pad), pad_token=pad, length=length)
        return tokenizer, self._forward("text")

    @cached_property
    def _image_tower(self) -> tuple[Forward, Integers]:
        """The tower, and its register tokens, which are found on a picture of a small ball."""

        def registers() -> bytes:
            radii = np.hypot(*(np.indices((self.size, self.size)) / self.size - 0.5))
            ball = np.dstack([*[(170 - 450 * radii).clip(0)] * 3, 255 * (radii < 1 / 8)])
            patches, _ = self._patches(ball.astype(np.uint8))
            _, norms = _run(tower, patches, np.arange(len(patches)), np.zeros(len(patches)))
            return find_registers(norms).astype(np.int64).tobytes()

        tower = self._forward("vision")
        found = cached(f"{self.fingerprint}-{GRAPHS}.registers", registers)
        return tower, np.frombuffer(found.read_bytes() if isinstance(found, Path) else found, int)

    def _forward(self, kind: str) -> Forward:
        def prepare() -> bytes:
            from anchorbank.encoders import siglip_graphs

            build = siglip_graphs.text_graph if kind == "text" else siglip_graphs.image_graph
            layers, heads, epsilon = map(self._settings(kind).__getitem__, _DEFAULTS)
            weight = partial(self._weights.within, f"{kind}_model")
            return build(siglip_graphs.Tower(weight, layers, heads, epsilon))

        return onnx_forward(cached(f"{self.fingerprint}-{GRAPHS}-{kind}.onnx", prepare))

    def _settings(self, kind: str) -> dict[str, Any]:
        return _DEFAULTS | dict(self._config.get(f"{kind}_config", {}))

    def _weight_names(self) -> Iterator[str]:
        """All of them, in the order on which the fingerprints in existing banks depend."""

        def modules(prefix: str, names: str) -> list[str]:
            return [
                f"{prefix}.{name}.{own}" for name in names.split() for own in ("weight", "bias")
            ]

        def layers(kind: str) -> Iterator[str]:
            attention = " ".join(f"self_attn.{each}_proj" for each in ("k", "v", "q", "out"))
            for number in range(self._settings(kind)["num_hidden_layers"]):
                prefix = f"{kind}_model.encoder.layers.{number}"
                yield from modules(prefix, f"layer_norm1 {attention} layer_norm2 mlp.fc1 mlp.fc2")

        yield from ("logit_scale", "logit_bias", _TOKENS)
        yield "text_model.embeddings.position_embedding.weight"
        yield from (*layers("text"), *modules("text_model", "final_layer_norm head"))
        yield from modules("vision_model", "embeddings.patch_embedding")
        yield "vision_model.embeddings.position_embedding.weight"
        yield from (*layers("vision"), *modules("vision_model", "post_layernorm"))
        for name in ("probe", "attention.in_proj_weight", "attention.in_proj_bias"):
            yield f"vision_model.head.{name}"
        yield from modules("vision_model.head", "attention.out_proj layernorm mlp.fc1 mlp.fc2")


class _Weights:
    """The arrays of a folder's safetensors files, each read as float32 when it is asked for."""

    def __init__(self, folder: Path) -> None:
        from safetensors import safe_open

        files = [safe_open(path, "numpy") for path in sorted(folder.glob("*.safetensors"))]
        self._files = {name: file for file in files for name in file.keys()}  # noqa: SIM118

    def __getitem__(self, name: str) -> Floats:
        return np.asarray(self._slice(name)[:], np.float32)

    def within(self, tower: str, name: str) -> Floats:
        return self[f"{tower}.{name}"]

    def shape(self, name: str) -> list[int]:
        return list(self._slice(name).get_shape())

    def rows(self, name: str, rows: Sequence[int]) -> Floats:
        table = self._slice(name)
        return np.concatenate([table[row : row + 1] for row in rows], dtype=np.float32)

    def start(self, name: str, count: int = 256) -> Floats:
        """Its first `count` values."""
        length, *row = self.shape(name)
        rows = min(math.ceil(count / math.prod(row)), length)
        return np.asarray(self._slice(name)[:rows], np.float32).ravel()[:count]

    def _slice(self, name: str) -> Any:
        if name not in self._files:
            raise ValueError(f"it lacks the weights {name}")
        if (array := self._files[name].get_slice(name)).get_dtype() == "BF16":
            import ml_dtypes  # noqa: F401 - It teaches NumPy that type, and is slow to load.
        return array


def find_registers(lengths: Floats) -> Integers:
    """(REGISTERS,) the tokens of highest norm, from a nearly empty picture's (L, T) `lengths`."""
    excess = (lengths / np.median(lengths, axis=1, keepdims=True)).max(axis=0)
    return np.asarray(np.argsort(-excess)[:REGISTERS])


def needed_patches(empty: Mask, registers: Integers) -> tuple[Integers, Floats]:
    """The (K,) patches to keep and their (K,) attention bias, given which of (P, P) are `empty`."""
    places = np.argwhere(np.ones_like(empty))
    blocks = (places * BLOCKS // len(empty)) @ (BLOCKS, 1)
    spare = empty.flatten()
    spare[registers] = False
    counts = (~spare).astype(np.float32)
    for block in np.unique(blocks[spare]):
        members = np.flatnonzero(spare & (blocks == block))
        offsets = places[members] - places[members].mean(axis=0)
        counts[members[np.square(offsets).sum(axis=1).argmin()]] = len(members)
    kept = np.flatnonzero(counts)
    return kept, BIAS_POWER * np.log(counts[kept])


def _run(tower: Forward, patches: Floats, kept: Integers, bias: Floats) -> Sequence[Floats]:
    """The image tower's outputs for the (K,) `kept` patches, with (K,) attention `bias`."""
    return tower(patches[kept][None], kept, np.tile(bias.astype(np.float32), (1, 1, len(kept), 1)))


def _unit(vector: Floats) -> Floats:
    return np.asarray(vector.ravel() / np.linalg.norm(vector))
