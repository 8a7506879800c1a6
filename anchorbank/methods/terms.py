"""The terms of the model in `log_odds`: shape, viewpoint, size, up and words.

Q is the number of queries, C of their candidate categories, A of each one's closest anchors, and K
of all a bank's categories. Each term takes its fitted coefficients as `weights`.
"""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings, pictures
from anchorbank.encoders.default import partiality, shape_vectors
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.methods.scoring import Alignment
from anchorbank.runtime.devices import one_thread
from anchorbank.tuned import TUNED

NEGATIVE_NAMES = ("cloud of random dots", "blank wall", "empty room", "shapeless lump of noise")
_POOLED_ANCHORS = 10
_NEAREST_REFERENCES = 8
_ROUNDING = 2e-3
"""The distance below which two shapes are the same."""
_LOG_NEAR = -2
"""The log distance at which two shapes are much alike."""
_DEGREES_OF_FREEDOM = 4
"""Of the Student's t that log size ratios follow."""


class QueryFeatures(NamedTuple):
    """(Q,) properties of queries that do not depend on the bank."""

    partiality: Floats
    points: Floats
    nearest_reference: Floats
    """The cosine distance to the nearest of a fixed reference set of objects."""
    near_references: Floats
    """The mean distance to the nearest few of those."""
    nearest_negative: Floats

    @staticmethod
    def of(queries: Embeddings, references: Floats, negatives: Floats) -> "QueryFeatures":
        own = partiality(queries.vectors), queries.placements["points"]
        nearest_negative, _ = distances_to(negatives, queries)
        return QueryFeatures(*own, *distances_to(references, queries), nearest_negative)

    def shortfall(self, points: int) -> Floats:
        """(Q,) the log of the factor by which each has fewer than so many `points`, or 0."""
        return np.asarray(np.log(points / np.minimum(self.points, points)))


class Candidates(NamedTuple):
    log_distances: Floats
    """(Q, C) pooled over each one's anchors; NaN for padding."""
    anchor_counts: Integers
    """(Q, C)"""
    bank_size: int | Integers
    """The number of categories in each query's bank."""


def distances_to(vectors: Floats, queries: Embeddings) -> tuple[Floats, Floats]:
    """(Q,) the cosine distance to the nearest of (N, D) `vectors`, and the mean to a few."""
    import faiss  # Workers that only embed do without it.

    shapes = shape_vectors(queries.vectors)
    with one_thread():
        _, nearest = faiss.knn(shapes, vectors, _NEAREST_REFERENCES, faiss.METRIC_INNER_PRODUCT)
    # FAISS rounds differently for small and large batches, and a score must not depend on that.
    distances = np.sort(1 - np.vecdot(vectors[nearest], shapes[:, None])).clip(0.02)
    return distances[:, 0], distances.mean(axis=1)


def pooled(distances: Floats) -> Floats:
    """(Q, C) the log of a soft minimum of sorted (Q, C, A) `distances`: their power mean."""
    closest = np.maximum(distances[..., :_POOLED_ANCHORS].astype(np.float64), _ROUNDING)
    found = np.count_nonzero(~np.isnan(closest), axis=-1)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(-np.log(np.nansum(closest**-6, axis=-1) / found) / 6)


def shape_logits(
    weights: Floats, candidates: Candidates, query: QueryFeatures, count_gain: float = 1
) -> Floats:
    """(Q, C) logits that fall with each candidate's log distance; -inf for padding."""
    level, by_partiality, by_sparsity, by_reference, by_count, by_count_and_distance = weights
    sharpness = np.exp(
        level
        + by_partiality * query.partiality
        + by_sparsity * query.shortfall(512)
        + by_reference * np.log(query.nearest_reference)
    )
    # The nearest of many anchors is closer than that of a few, even in a wrong category.
    log_distances, counts, _ = candidates
    nearest = np.fmin.reduce(log_distances, axis=1, keepdims=True).clip(_LOG_NEAR)
    surplus = count_gain * (1 - (7 / np.maximum(counts, 2.5)) ** 0.2)
    corrected = log_distances + (by_count + by_count_and_distance * nearest) * surplus
    return np.where(np.isnan(corrected), -np.inf, -sharpness[:, None] * corrected)


def shape_features(candidates: Candidates, query: QueryFeatures, conditional: Floats) -> Floats:
    """(Q, F) features of the known-class logit, given (Q, C) P(category | known)."""
    ones = np.ones(len(conditional))
    distance = np.nansum(conditional * candidates.log_distances, axis=1)
    anchors = np.log(np.sum(conditional * candidates.anchor_counts.clip(0, 256), axis=1).clip(1))
    references, bank = np.log(query.near_references), np.log(candidates.bank_size) * ones
    negative, margin = np.log(query.nearest_negative), distance - references
    main = [ones, distance, references, anchors, bank]
    if_partial = [each * query.partiality for each in main]
    # The hinges make the logit piecewise linear in the bank's size, the points and the negatives.
    bank_hinges = [np.minimum(bank, np.log(36)), np.maximum(bank - np.log(200), 0)]
    of_bank = [_entropy(conditional), *bank_hinges, bank * margin, anchors * margin]
    of_points = [query.shortfall(512), query.shortfall(40)]
    of_negatives = [np.minimum(negative - references, knot) for knot in (0.3, 0)]
    of_negatives.append(np.minimum(negative, -1.5))
    return np.stack([*main, *if_partial, *of_bank, *of_points, *of_negatives], axis=1)


def viewpoint(weights: Floats, log_distances: Floats, sighted_log_distances: Floats) -> Floats:
    """(Q, C) log-likelihood ratios of how much further a category is once the viewpoint counts.

    NaN where that is unknown.
    """
    peak, log_slope, floor = weights
    increase = (sighted_log_distances - log_distances).clip(-0.3)
    with np.errstate(invalid="ignore"):
        return np.asarray(np.logaddexp(peak - np.exp(log_slope) * increase, floor))


def upright(weights: Floats, log_distances: Floats) -> Floats:
    """(Q, C) log-likelihood ratios of the pooled distances by the upright embedding.

    NaN where either up is unknown. The floor allows for toys, and objects that have fallen over.
    """
    peak, by_nearest, log_slope, floor = weights
    distances = np.exp(log_distances)
    nearest = np.fmin.reduce(distances, axis=1, keepdims=True)
    logits = peak + by_nearest * nearest - np.exp(log_slope) * (distances - nearest)
    with np.errstate(invalid="ignore"):
        return np.asarray(np.logaddexp(logits, floor))


class Sizes(NamedTuple):
    """The queries' boxes against those of their (Q, C, A) anchors."""

    log_ratios: Floats
    """(Q, C, A, 3) of their sides, longest first; NaN where either size is unknown."""
    relevance: Floats
    """How much each anchor counts in its category: those closest in shape count most."""

    @staticmethod
    def of(alignment: Alignment) -> "Sizes":
        placements = alignment.queries.placements[:, None, None], alignment.placements
        ours, theirs = (np.sort(each["size"])[..., ::-1] for each in placements)
        # A thin side is mostly noise, of the sensor or of the pose.
        slack = 0.1 * np.maximum(ours[..., :1], theirs[..., :1])
        sighted = alignment.sighted_distances
        distances = np.where(np.isnan(sighted), alignment.distances, sighted)
        distances = distances.clip(np.exp(_LOG_NEAR))
        relevance = (np.fmin.reduce(distances, axis=-1, keepdims=True) / distances) ** 8
        return Sizes(np.log((ours + slack) / (theirs + slack)), np.nan_to_num(relevance))


def size(weights: Floats, sizes: Sizes, query: QueryFeatures) -> Floats:
    """(Q, C) log-likelihood ratios of each query's size, under Student's t about its anchors'.

    NaN where either size is unknown. The floor allows for toys. A scan is often smaller than its
    object, above all a partial one, but rarely larger, so each direction has its own scale.
    """
    (peak, floor, by_partiality), log_scales = weights[:3], weights[3:]
    larger, smaller = log_scales.reshape(2, 3)
    smaller = smaller + by_partiality * query.partiality[:, None, None, None]
    errors = sizes.log_ratios / np.exp(np.where(sizes.log_ratios > 0, larger, smaller))
    power = -(_DEGREES_OF_FREEDOM + 1) / 2
    densities = np.prod(1 + np.square(errors) / _DEGREES_OF_FREEDOM, axis=-1) ** power
    total = np.sum(sizes.relevance * ~np.isnan(densities), axis=-1)
    mean = np.nansum(sizes.relevance * densities, axis=-1) / np.where(total, total, np.nan)
    return np.asarray(np.log(np.exp(peak) * mean + np.exp(floor)))


class WithoutWords(NamedTuple):
    """What is known of Q queries before any picture is taken."""

    probabilities: Floats
    """(Q, K): 0 for a category that is no candidate, and NaN for one with no anchors."""
    sparsity: Floats
    partiality: Floats

    def rows(self, chosen: Mask) -> "WithoutWords":
        return WithoutWords._make(each[chosen] for each in self)

    @property
    def anchored(self) -> Mask:
        return np.asarray(~np.isnan(self.probabilities))

    @property
    def unknown(self) -> Floats:
        """(Q,) the probability that no category with anchors is right."""
        return np.asarray((1 - np.nansum(self.probabilities, axis=1)).clip(1e-3))


class NameLogits(NamedTuple):
    """A words model's logits for Q pictures, less the mean of their best few reference names'."""

    names: Floats
    """(Q, K)"""
    best_reference: Floats
    mean_reference: Floats
    best_negative: Floats


class References(NamedTuple):
    """The embeddings against which one words model's logits are normalised."""

    mean_image: Floats
    """(D,) of assorted objects."""
    names: Floats
    """(N, D) of assorted objects."""
    negatives: Floats
    """(J, D) of `NEGATIVE_NAMES`."""

    @staticmethod
    def of(fingerprint: str, embed: Callable[[Sequence[str]], Floats]) -> "References":
        """Those shipped for the model. Any other must `embed` the names, and has no mean image."""
        if (path := pictures.FOLDER / f"{fingerprint}.npz").is_file():
            with np.load(path) as shipped:
                return References(**{key: shipped[key].astype(np.float32) for key in shipped})
        vectors = embed([*reference_names(), *NEGATIVE_NAMES])
        return References(np.zeros_like(vectors[0]), *np.split(vectors, [-len(NEGATIVE_NAMES)]))

    def logits(self, images: Floats, names: Floats, scale: float) -> NameLogits:
        """Of (Q, D) image embeddings with (K, D) names' embeddings, at the model's own `scale`."""
        # Without centring, some names would suit any grey model.
        centred = scale * (images - TUNED.centring * self.mean_image).astype(np.float64)
        ranked, negatives = np.sort(centred @ self.names.T), centred @ self.negatives.T
        baseline = ranked[:, -_NEAREST_REFERENCES:].mean(axis=1)
        others = ranked[:, -1], ranked.mean(axis=1), negatives.max(axis=1)
        return NameLogits(centred @ names.T - baseline[:, None], *(np.array(others) - baseline))


def reference_names() -> list[str]:
    return list(json.loads((pictures.FOLDER / "calibration.json").read_text("utf-8"))["references"])


def name_weight(weights: Floats, before: WithoutWords) -> Floats:
    """(Q,) the factor on the words model's logits, which is small for a sparse or partial scan."""
    level, by_sparsity, by_partiality = weights
    exponent = level + by_sparsity * before.sparsity + by_partiality * before.partiality
    return np.asarray(np.exp(exponent))


def anchor_logits(weights: Floats, before: WithoutWords) -> Floats:
    """(Q, K) logits from the probabilities without words; 0 for a category with no anchors."""
    floor, offset, slope, by_rivals, by_sparsity = weights
    log_odds = np.log(np.nan_to_num(before.probabilities).clip(1e-12) / before.unknown[:, None])
    rivals = np.log(before.anchored.sum(axis=1, keepdims=True).clip(1))
    logits = offset + (slope + by_sparsity * before.sparsity[:, None]) * log_odds
    return np.where(before.anchored, np.logaddexp(floor, logits + by_rivals * rivals), 0)


def words_logits(
    of_names: Floats, of_anchors: Floats, before: WithoutWords, names: NameLogits
) -> Floats:
    """(Q, K) the sum of the logits from the picture and from the anchors, under their weights."""
    by_name = name_weight(of_names, before)[:, None] * names.names
    return np.asarray(by_name + anchor_logits(of_anchors, before))


def words_features(
    of_names: Floats,
    of_anchors: Floats,
    before: WithoutWords,
    names: NameLogits,
    conditional: Floats,
) -> Floats:
    """(Q, F) features of the known-class logit with words, given (Q, K) P(category | known)."""
    weight, ones = name_weight(of_names, before), np.ones(len(conditional))
    by_anchors, by_name, anchored = (
        np.sum(conditional * each, axis=1)
        for each in (anchor_logits(of_anchors, before), names.names, before.anchored)
    )
    of_picture = [weight * each for each in (ones, by_name, *names[1:])]
    of_bank = [_entropy(conditional), ones * np.log(conditional.shape[1])]
    return np.stack([ones, by_anchors, anchored, before.sparsity, *of_picture, *of_bank], axis=1)


def _entropy(probabilities: Floats) -> Floats:
    return np.asarray(-np.sum(probabilities * np.log(probabilities + 1e-12), axis=1))
