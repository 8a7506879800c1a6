"""Writes the default encoder's calibration: `python -m training.calibration data/encoder`."""

import json
from pathlib import Path

import numpy as np
import typer

from anchorbank.encoders.default import shape_vectors
from anchorbank.geometry.arrays import Floats
from anchorbank.methods import load_method
from anchorbank.methods.terms import QueryFeatures, distances_to
from anchorbank.store.anchors import EmbeddedAnchor
from training.calibration.fitting import fit, fit_shape
from training.calibration.shapes import NEGATIVE, Queries, draw_anchors, draw_queries, family_name
from training.calibration.trials import Trials, ask, lopsided_bank, random_bank
from training.held_out import training_categories

REFERENCES, NEGATIVES = 3072, 1024
DEEP, FEW, MANY = 50, 5, 64
"""So many categories have `MANY` anchors to draw from, and the others `FEW`."""
LARGE, MOST = 12, 1000
"""So many categories have `MOST` anchors, and each is the large one in three lopsided banks."""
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
    queries = draw_queries(method, sources * 4 + deep * 20 + [NEGATIVE] * len(sources), seed)
    print(f"{sum(map(len, pool.values())):,} anchors and {len(queries.sources):,} queries drawn")

    owners, references = draw_references(pool, rng)
    negatives = shape_vectors(
        draw_queries(method, [NEGATIVE] * NEGATIVES, seed + 1).batch.embeddings.vectors
    )
    trials = Trials.join([ask(method, random_bank(pool, rng), queries, rng) for _ in range(banks)])
    query = features_of(queries, owners, references, negatives)
    large = draw_anchors(method, dict.fromkeys(deep[:LARGE], MOST)).values()
    lopsided = [
        ask(method, lopsided_bank(pool, own, rng), queries, rng) for own in large for _ in range(3)
    ]
    # Look-alikes are far commoner in those banks than in users', so only the shape term sees them.
    every = Trials.join([trials, *lopsided])
    shape = fit_shape(every, QueryFeatures(*(each[every.rows] for each in query)))
    terms = fit(trials, QueryFeatures(*(each[trials.rows] for each in query)), shape)

    np.save(folder / "references.npy", references.astype(np.float16))
    np.save(folder / "negatives.npy", negatives.astype(np.float16))
    record = {
        "fingerprint": method.encoder.fingerprint,
        "settings": {"banks": banks, "categories": categories, "seed": seed},
        "terms": {name: weights.round(4).tolist() for name, weights in terms.items()},
    }
    (folder / "calibration.json").write_text(json.dumps(record, indent=1) + "\n")


def draw_references(
    pool: dict[str, list[EmbeddedAnchor]], rng: np.random.Generator
) -> tuple[list[str], Floats]:
    """Each reference's category, and its vector: mostly of whole shapes, and some views."""
    anchors = [anchor for own in pool.values() for anchor in own[:FEW]]
    members = [anchors[row] for row in rng.permutation(len(anchors))[:REFERENCES]]
    rows = [rng.integers(len(each.views)) * (rng.random() < 0.4) for each in members]
    vectors = np.array([each.views.vectors[row] for each, row in zip(members, rows, strict=True)])
    return [each.label for each in members], shape_vectors(vectors)


def features_of(
    queries: Queries, owners: list[str], references: Floats, negatives: Floats
) -> QueryFeatures:
    """The queries' features. As for users' queries, half have no reference of their category."""
    embeddings, sources = queries.batch.embeddings, np.array(queries.sources)
    found = QueryFeatures.of(embeddings, references, negatives)
    for source in set(queries.sources):
        rows = np.flatnonzero(sources == source)[::2]
        distances = distances_to(references[np.array(owners) != source], embeddings[rows])
        found.nearest_reference[rows], found.near_references[rows] = distances
    return found


if __name__ == "__main__":
    typer.run(calibrate)
