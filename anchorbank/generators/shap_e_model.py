"""Shap-E through diffusers: its weights, and the signed distance field of a prompt and a seed."""

import hashlib
import logging
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import diffusers
import torch
import transformers

from anchorbank.errors import GeneratorError
from anchorbank.geometry.arrays import Floats
from anchorbank.provenance import Provenance
from anchorbank.runtime.extras import first_sentence
from anchorbank.runtime.networks import download, quiet

REPOSITORY = "openai/shap-e"

# About 1.8 GB. The repository also holds fp32 copies and an unused `renderer/`.
FILES = [
    "prior/*.json",
    "prior/*.fp16.safetensors",
    "text_encoder/*.json",
    "text_encoder/*.fp16.safetensors",
    "shap_e_renderer/*",
    "scheduler/*",
    "tokenizer/*",
]
_POINTS_AT_ONCE = 2**16

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class ShapEModel:
    pipeline: Any
    identity: Mapping[str, str]
    """The weights and precision in use, recorded with each anchor."""
    # The scheduler counts steps, and each shape overwrites the renderer's weights.
    _busy: threading.Lock = field(default_factory=threading.Lock)

    def fields(self, orders: Sequence[Provenance]) -> list[Floats]:
        """A (G, G, G) field over [-1, 1]³ for each order, positive inside and with Z up."""
        with self._busy, quiet(diffusers, transformers), torch.no_grad():
            grid = orders[0].settings["grid"]
            return [self.decode(latent, grid) for latent in self.latents(orders)]

    def latents(self, orders: Sequence[Provenance]) -> torch.Tensor:
        """(N, tokens, width) a latent for each order. They may differ only in prompt and seed."""
        prior, settings = self.pipeline.prior, orders[0].settings
        size = prior.config.num_embeddings * prior.config.embedding_dim
        # Drawn here in fp32, so that a seed means the same noise on any device and in any batch.
        noise = [
            torch.randn(size, generator=torch.Generator().manual_seed(o.seed or 0)) for o in orders
        ]
        latents: torch.Tensor = self.pipeline(
            [order.prompt for order in orders],
            latents=torch.stack(noise).to(prior.dtype),
            guidance_scale=settings["guidance"],
            num_inference_steps=settings["steps"],
            output_type="latent",  # With meshes, one empty shape would fail the whole batch.
        ).images
        return latents.float()

    def decode(self, latent: torch.Tensor, grid: int) -> Floats:
        """The (grid, grid, grid) field of a latent, which holds a distance network's weights."""
        renderer = self.pipeline.shap_e_renderer
        for name, weights in renderer.params_proj(latent[None]).items():
            renderer.mlp.get_parameter(name.removeprefix("nerstf.")).copy_(weights[0])
        axis = (torch.arange(grid) / (grid - 1) * 2 - 1).to(latent.device)
        distances = [
            renderer.mlp(position=points[None], direction=None, ts=None).signed_distance[0]
            for points in torch.cartesian_prod(axis, axis, axis).split(_POINTS_AT_ONCE)
        ]
        return torch.cat(distances).reshape(grid, grid, grid).cpu().numpy()


@lru_cache(maxsize=1)
def load(folder: Path | None, device: str) -> ShapEModel:
    """The model in `folder`, or else the Hub's, on the `device` "cuda" or "cpu"."""
    source = folder or _download()
    if not (source / "prior").is_dir():
        raise GeneratorError(f"{source} holds no Shap-E weights")
    dtype = torch.float16 if device == "cuda" else torch.float32
    try:
        with quiet(diffusers, transformers):
            pipeline = _assemble(source, dtype)
    except Exception as error:  # Damaged weights raise many types, from four libraries.
        cause = first_sentence(error)
        raise GeneratorError(f"cannot load Shap-E from {source}: {cause}") from error
    pipeline.to(device)
    pipeline.set_progress_bar_config(disable=True)
    identity = {
        "model": str(folder or REPOSITORY),
        "revision": _digest(folder) if folder else source.name,
        "precision": str(dtype).removeprefix("torch."),
    }
    return ShapEModel(pipeline, identity)


def _assemble(folder: Path, dtype: torch.dtype) -> Any:
    """The pipeline in `folder`, loaded part by part since only some are published in fp16."""
    renderer = diffusers.pipelines.shap_e.ShapERenderer
    text_encoder = transformers.CLIPTextModelWithProjection
    return diffusers.ShapEPipeline(
        prior=_part(diffusers.PriorTransformer, folder / "prior", dtype),
        text_encoder=_part(text_encoder, folder / "text_encoder", dtype),
        # The renderer's high-frequency position features are wrong in fp16.
        shap_e_renderer=_part(renderer, folder / "shap_e_renderer", torch.float32),
        tokenizer=transformers.CLIPTokenizer.from_pretrained(folder / "tokenizer"),
        scheduler=diffusers.HeunDiscreteScheduler.from_pretrained(folder / "scheduler"),
    )


def _part(kind: Any, folder: Path, dtype: torch.dtype) -> Any:
    part, report = kind.from_pretrained(
        folder,
        variant="fp16" if any(folder.glob("*.fp16.safetensors")) else None,
        dtype=dtype,
        local_files_only=True,
        output_loading_info=True,
    )
    # The libraries would only warn, and leave those weights random.
    if missing := sorted(report["missing_keys"]):
        raise GeneratorError(f"{folder.name} lacks {len(missing)} weights, such as {missing[0]}")
    return part


def _download() -> Path:
    log.info("loading %s; the first use downloads about 1.8 GB", REPOSITORY)
    try:
        return download(REPOSITORY, FILES)
    except OSError as error:
        raise GeneratorError(f"cannot download {REPOSITORY}: {error}") from error


def _digest(folder: Path) -> str:
    """A hash of the weights in `folder`, recorded in place of a Hub revision."""
    digest = hashlib.sha256()
    for path in sorted([*folder.glob("*/*.safetensors"), *folder.glob("*/*.bin")]):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]
