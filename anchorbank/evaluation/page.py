"""A report as one self-contained HTML page. Users' text reaches it only through the template."""

import base64
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files
from io import BytesIO
from itertools import compress
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps, colors, image

from anchorbank.bank import Anchor, Bank, searcher_of
from anchorbank.errors import UsageError, WriteError
from anchorbank.evaluation.experiments import EmbeddedQueries
from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rasterising import rotated_in_full
from anchorbank.geometry.rendering import BLUE, Colour, portrait
from anchorbank.io.inputs import open_dataset
from anchorbank.io.items import Item
from anchorbank.io.outputs import Output, first_bytes
from anchorbank.plots import as_matched, draw_curves, spaced_counts, upright_anchor
from anchorbank.runtime import extras
from anchorbank.runtime.executor import THREADS, Executor, choose_executor
from anchorbank.runtime.tasks import Progress, silent
from anchorbank.search import Selection
from anchorbank.search.batch import embed_queries
from anchorbank.search.grading import AnswerKey
from anchorbank.search.report import Accuracy, Outcome, Posing, Report, Settings
from anchorbank.store.catalogue import read_catalogue
from anchorbank.store.embeddings import own_vectors

CURVE_SHAPES = 2500
"""Enough for all of ModelNet40's test split. A larger data set is sampled evenly."""
MAP_SHAPES = 1000
MAP_ANCHORS = 300
MAP_ANCHORS_PER_CATEGORY = 7
MISTAKES = 12
MATRIX_CLASSES = 40
"""Beyond this, the confusion matrix keeps the classes with the most mistakes."""
_ORANGE = (1.08, 0.67, 0.31)
_PALETTE = [colors.to_hex(colormaps["tab20"](row)) for row in (*range(0, 20, 2), *range(1, 20, 2))]
_MARKS = (
    b'<meta name="generator" content="anchorbank">',
    b"""style-src 'unsafe-inline'">\n<title>anchorbank on """,  # Release 0.2.0's pages.
)


def _is_marked(path: Path) -> bool:
    head = first_bytes(path).replace(b"\r\n", b"\n")
    return any(mark in head for mark in _MARKS)


_REPORT = Output("report", (".html", ".htm"), _is_marked)


def check_destination(path: Path, *, force: bool, inputs: Sequence[Path] = ()) -> None:
    """Refuses what `write_page` would, so that it can be known before a long evaluation."""
    extras.require("report", "the HTML report")
    if path.is_dir() or not path.parent.is_dir():
        raise UsageError(f"{path}: a report must be an .html file in a folder that exists")
    _REPORT.check(path, force=force, inputs=inputs)


def write_page(
    bank: Bank,
    report: Report,
    path: str | PathLike[str],
    *,
    force: bool = False,
    ray: str | None = None,
    progress: Progress = silent,
) -> None:
    """Writes the page for a `report` that `bank` has just given. The data set is read again.

    With `force`, it also replaces a file that is not an earlier report.
    """
    path = Path(path)
    check_destination(path, force=force)
    if path.exists() and not any(given for _, given in report.confusion):
        raise WriteError(f"{path}: left as it was, since nothing was answered")
    import jinja2

    charts = chart_data(bank, report, choose_executor(ray), progress)
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["percent"] = "{:.1%}".format
    template = environment.from_string((files(__package__) / "page.html").read_text("utf-8"))
    page = template.render(
        report=report,
        name=Path(report.settings.dataset).absolute().name,
        matrix=_matrix(report),
        curve=charts.curve,
        curve_image=charts.curve and _curve_image(charts.curve),
        map=_map(charts.dots),
        mistakes=[_mistake(bank, report, *mistake) for mistake in charts.mistakes],
    )
    _REPORT.write(path, page.encode(errors="backslashreplace"), force=force)


@dataclass(frozen=True)
class Dot:
    """A shape or an anchor on the map."""

    category: str
    title: str
    is_anchor: bool
    vector: Floats


@dataclass(frozen=True)
class ChartData:
    """What the page shows beyond the report's own figures."""

    curve: dict[int, Accuracy]
    """By N, the accuracy with each category's first N anchors from each generator."""
    dots: Sequence[Dot]
    mistakes: Sequence[tuple[Outcome, Cloud]]
    """The most confident mistakes, each with its query posed for drawing."""


def chart_data(bank: Bank, report: Report, executor: Executor, progress: Progress) -> ChartData:
    """Reads and embeds an even sample of the data set again, posed as it was for `report`."""
    # The curve and the map are about anchors, and words would slow down every step.
    settings = replace(report.settings, options=replace(report.settings.options, words=False))
    mistakes = report.mistakes[:MISTAKES]
    shapes = open_dataset(settings.dataset, settings.split, default_split="test")
    sample = _evenly(len(shapes), CURVE_SHAPES)
    wanted = np.zeros(len(shapes), bool)
    wanted[[*sample, *(mistake.position for mistake in mistakes)]] = True
    items = dict(compress(enumerate(shapes), wanted))

    searcher, pose = searcher_of(bank), partial(_posed_at, settings.posing, sample)
    batches = embed_queries(
        searcher.method,
        map(items.__getitem__, sample),
        settings.options,
        settings.posing.suited(executor),
        pose,
    )
    queries = EmbeddedQueries.gather([shapes.labels[row] for row in sample], batches, progress)
    leave_one_out = settings.options.leave_one_out
    answers = AnswerKey.of(searcher.store, shapes.labels, leave_one_out=leave_one_out)
    members = _selected_anchors(bank, settings.options.selection)
    sizes = Counter((a.category, a.provenance.generator) for own in members for a in own)

    curve = {}
    for count in spaced_counts(max(sizes.values())) if sizes else ():
        trial = settings.selecting(replace(settings.options.selection, first=count))
        curve[count] = queries.score(searcher, answers, trial).overall
    return ChartData(
        curve,
        dots=[*_shape_dots(queries, report), *_anchor_dots(bank, members)],
        mistakes=[
            (each, _drawable(bank, each, items[each.position], settings)) for each in mistakes
        ],
    )


def _evenly(total: int, most: int) -> list[int]:
    """At most `most` evenly spaced indices below `total`."""
    count = min(total, most)
    return [step * total // count for step in range(count)]


def _posed_at(posing: Posing, positions: Sequence[int], cloud: Cloud, row: int) -> Cloud:
    return posing(cloud, positions[row])


def _selected_anchors(bank: Bank, selection: Selection) -> list[list[Anchor]]:
    """The anchors within `selection`: a list for each category that has any, oldest first."""
    selected = set(read_catalogue(searcher_of(bank).store, selection).ids.tolist())
    members = ([a for a in bank.anchors(name) if a.id in selected] for name in bank.categories())
    return list(filter(None, members))


def _shape_dots(queries: EmbeddedQueries, report: Report) -> list[Dot]:
    dots = []
    for batch in queries.batches:
        for query, vector in zip(batch.queries, batch.embeddings.vectors, strict=True):
            label = queries.labels[query.position]
            dots.append(Dot(report.categories[label] or label, query.source, False, vector))
    return [dots[row] for row in _evenly(len(dots), MAP_SHAPES)]


def _anchor_dots(bank: Bank, members: Sequence[Sequence[Anchor]]) -> Iterable[Dot]:
    each = min(max(MAP_ANCHORS // (len(members) or 1), 1), MAP_ANCHORS_PER_CATEGORY)
    chosen = [anchor for own in members[:MAP_ANCHORS] for anchor in own[:each]]
    searcher = searcher_of(bank)
    vectors = own_vectors(searcher.store, searcher.method.encoder, [anchor.id for anchor in chosen])
    for anchor in chosen:
        if anchor.id in vectors:
            yield Dot(anchor.category, f"anchor {anchor.id}", True, vectors[anchor.id])


def _drawable(bank: Bank, outcome: Outcome, item: Item, settings: Settings) -> Cloud:
    options = replace(settings.options, keep_points=True)
    pose = partial(_posed_at, settings.posing, [outcome.position])
    (batch,) = embed_queries(searcher_of(bank).method, [item], options, THREADS, pose)
    drawable = batch.queries[0].drawable
    assert drawable
    if outcome.result.rotation is None:  # No anchor gives a pose, so show the data set's own.
        return rotated_in_full(drawable, outcome.rotation.T)
    return as_matched(bank, drawable, outcome.result)


def _matrix(report: Report) -> dict[str, Any]:
    """The confusion matrix's row labels and columns: their categories first, then any others."""
    wrong = Counter({label: each.count - each.correct for label, each in report.classes.items()})
    labels = sorted(label for label, _ in wrong.most_common(MATRIX_CLASSES))
    own = list(dict.fromkeys(filter(None, map(report.categories.get, labels))))
    others = Counter[str | None]()
    for (label, given), count in report.confusion.items():
        if label in labels and given not in own:
            others[given] += count
    columns = [*own, *(given for given, _ in others.most_common(MATRIX_CLASSES // 2))]
    whole = len(labels) == len(wrong) and len(columns) == len(own) + len(others)
    return {"labels": labels, "columns": columns, "whole": whole}


def _curve_image(curve: dict[int, Accuracy]) -> str:
    points = [(count, each.value, np.ptp(each.interval) / 2) for count, each in curve.items()]
    content = BytesIO()
    draw_curves({"": points}).savefig(content, format="svg")
    return _data_url("image/svg+xml", content.getvalue())


def _map(dots: Sequence[Dot]) -> dict[str, Any]:
    places = _layout(np.array([dot.vector for dot in dots]))
    categories = sorted({dot.category for dot in dots})
    return {
        "dots": list(zip(dots, places.round(1).tolist(), strict=True)),
        "colours": {name: _PALETTE[row % len(_PALETTE)] for row, name in enumerate(categories)},
    }


def _layout(vectors: Floats) -> Floats:
    """The (N, 2) t-SNE map of (N, D) vectors, scaled to run from 0 to 100."""
    from sklearn.manifold import TSNE

    perplexity = min(30, (len(vectors) - 1) / 3)
    tsne = TSNE(perplexity=perplexity, init="random", max_iter=600, random_state=0)
    places = tsne.fit_transform(vectors).astype(np.float64)
    return np.asarray(100 * (places - places.min(axis=0)) / np.fmax(np.ptp(places, axis=0), 1e-9))


def _mistake(bank: Bank, report: Report, outcome: Outcome, query: Cloud) -> dict[str, Any]:
    """Pictures of the query, its best anchor, and its true category's best if that was listed."""
    chosen, *others = outcome.result.matches
    own = [match for match in others if match.category == report.categories[outcome.label]]
    return {
        "outcome": outcome,
        "image": _cloud_image(query, _ORANGE),
        "matches": [
            (each, each.anchor and _cloud_image(upright_anchor(bank, each.anchor), BLUE))
            for each in (chosen, *own)
        ],
    }


def _cloud_image(cloud: Cloud, colour: Colour) -> str:
    content = BytesIO()
    picture = portrait(cloud, 200, colour)
    image.imsave(content, picture, format="png")
    return _data_url("image/png", content.getvalue())


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
