"""Writes the default encoder's calibration: `python -m training.calibration data/encoder`."""

import json
from pathlib import Path

import numpy as np
import typer

from anchorbank.encoders.default import shape_vectors
from anchorbank.geometry.arrays import Floats
from anchorbank.methods import load_method
from anchorbank.methods.chances import context, distances_from
from anchorbank.methods.evidence import Context
from anchorbank.store.anchors import EmbeddedAnchor
from training.calibration.fitting import fit
from training.calibration.shapes import JUNK, Queries, draw_anchors, draw_queries, family_name
from training.calibration.trials import Trials, ask, random_bank
from training.held_out import training_categories

CROWD, JUNK_CROWD = 3072, 1024
DEEP, FEW, MANY = 50, 5, 64
"""So many categories have `MANY` anchors to draw from, and the others `FEW`."""
FAMILIES = 60
"""Categories that the encoder has never met, as a user's own are."""


def calibrate(folder: Path, banks: int = 150, categories: int = 650, seed: int = 0) -> None:
    """Fit on `banks` random banks, drawn from so many `categories` and some random families."""
    method, rng = load_method(), np.random.default_rng(seed)
    named = rng.permutation(training_categories())[:categories].tolist()
    sources = rng.permutation(
        [*named, *map(family_name, range(min(FAMILIES, categories)))]
    ).tolist()
    deep = sources[: min(DEEP, len(sources) // 2)]
    pool = draw_anchors(method, {source: MANY if source in deep else FEW for source in sources})
    queries = draw_queries(method, sources * 4 + deep * 20 + [JUNK] * len(sources), seed)
    print(f"{sum(map(len, pool.values())):,} anchors and {len(queries.sources):,} queries drawn")

    owners, crowd = draw_crowd(pool, rng)
    junk = shape_vectors(
        draw_queries(method, [JUNK] * JUNK_CROWD, seed + 1).batch.embeddings.vectors
    )
    trials = Trials.join([ask(method, random_bank(pool, rng), queries, rng) for _ in range(banks)])
    query = contexts(queries, owners, crowd, junk)
    terms = fit(trials, Context(*(each[trials.rows] for each in query)))

    np.save(folder / "crowd.npy", crowd.astype(np.float16))
    np.save(folder / "junk.npy", junk.astype(np.float16))
    record = {
        "fingerprint": method.encoder.fingerprint,
        "settings": {"banks": banks, "categories": categories, "seed": seed},
        "terms": {name: weights.round(4).tolist() for name, weights in terms.items()},
    }
    (folder / "calibration.json").write_text(json.dumps(record, indent=1) + "\n")


def draw_crowd(
    pool: dict[str, list[EmbeddedAnchor]], rng: np.random.Generator
) -> tuple[list[str], Floats]:
    """Each member's category, and its vector: mostly whole shapes, and some views."""
    anchors = [anchor for own in pool.values() for anchor in own[:FEW]]
    members = [anchors[row] for row in rng.permutation(len(anchors))[:CROWD]]
    rows = [rng.integers(len(each.views)) * (rng.random() < 0.4) for each in members]
    vectors = np.array([each.views.vectors[row] for each, row in zip(members, rows, strict=True)])
    return [each.label for each in members], shape_vectors(vectors)


def contexts(queries: Queries, owners: list[str], crowd: Floats, junk: Floats) -> Context:
    """A user's query may or may not have its own kind in the crowd, so every other one has not."""
    found, sources = context(queries.batch.embeddings, crowd, junk), np.array(queries.sources)
    vectors = shape_vectors(queries.batch.embeddings.vectors)
    for source in set(queries.sources):
        rows = np.flatnonzero(sources == source)[::2]
        others = crowd[np.array(owners) != source]
        found.from_crowd[rows], found.from_many[rows] = distances_from(vectors[rows], others)
    return found


if __name__ == "__main__":
    typer.run(calibrate)
