"""Writes the words term's calibration: `python -m training.words data/words WORK`."""

import json
from pathlib import Path

import numpy as np
import typer

from anchorbank.encoders.words import DEFAULT_MODEL, MULTILINGUAL_MODEL, load_model
from anchorbank.methods import load_method
from anchorbank.methods.terms import NEGATIVE_NAMES, References
from training.held_out import training_categories
from training.words.fitting import fit
from training.words.material import gather
from training.words.trials import ask
from training.words.vectors import Vectors

REFERENCES = 256
SHARED = 120
"""Reference names that the trials use too, since a user's category may or may not be among them."""
AVERAGED = 120
"""The shapes from which the mean image embedding is taken."""


def calibrate(
    folder: Path, work: Path, banks: int = 300, categories: int = 320, seed: int = 0
) -> None:
    """Fit on `banks` random banks, drawn from so many `categories`. `work` keeps the vectors."""
    method, rng = load_method(), np.random.default_rng(seed)
    names = _kept_order(
        rng.permutation(training_categories()).tolist(), work / f"names {seed}.json"
    )
    reference_names = names[max(categories - SHARED, 0) :][:REFERENCES]
    model = load_model(DEFAULT_MODEL)
    material = gather(method, Vectors(model, work), names[:categories])

    references = {}
    for each in (model, load_model(MULTILINGUAL_MODEL)):
        vectors = Vectors(each, work)
        mean = vectors.of_queries(material.meshes[:AVERAGED]).mean(axis=0)
        references[each] = References(
            mean, vectors.of_names(reference_names), vectors.of_names(NEGATIVE_NAMES)
        )
        halves = {
            key: array.astype(np.float16) for key, array in references[each]._asdict().items()
        }
        np.savez(folder / f"{each.fingerprint}.npz", **halves)

    logits = references[model].logits(material.pictures, material.name_vectors, model.sharpness)
    terms = fit([ask(method, material, logits, rng) for _ in range(banks)])
    record = {
        "fingerprint": method.encoder.fingerprint,
        "settings": {"banks": banks, "categories": categories, "seed": seed},
        "terms": {name: weights.round(4).tolist() for name, weights in terms._asdict().items()},
        "references": reference_names,
    }
    (folder / "calibration.json").write_text(json.dumps(record, indent=1) + "\n")


def _kept_order(names: list[str], path: Path) -> list[str]:
    """The `names` in the order of the first run, so that a new recipe spoils no cached picture."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(names))
    return [name for name in json.loads(path.read_text()) if name in names]


if __name__ == "__main__":
    typer.run(calibrate)
