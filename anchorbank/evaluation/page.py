"""A report as one self-contained HTML page. Users' text reaches it only through the template."""

import base64
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps, colors, image

from anchorbank.bank import Bank
from anchorbank.errors import UsageError, WriteError
from anchorbank.evaluation.exhibits import Dot, collect
from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rendering import BLUE, Colour, portrait
from anchorbank.io.outputs import Output, first_bytes
from anchorbank.plots import draw_curves, upright_anchor
from anchorbank.runtime import extras
from anchorbank.runtime.executor import choose_executor
from anchorbank.runtime.tasks import Progress, silent
from anchorbank.search.report import Accuracy, Outcome, Report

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

    exhibits = collect(bank, report, choose_executor(ray), progress)
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["percent"] = "{:.1%}".format
    template = environment.from_string((files(__package__) / "page.html").read_text("utf-8"))
    page = template.render(
        report=report,
        name=Path(report.settings.dataset).absolute().name,
        matrix=_matrix(report),
        curve=exhibits.curve,
        curve_image=exhibits.curve and _curve_image(exhibits.curve),
        map=_map(exhibits.dots),
        mistakes=[_mistake(bank, report, *mistake) for mistake in exhibits.mistakes],
    )
    _REPORT.write(path, page.encode(errors="backslashreplace"), force=force)


def _matrix(report: Report) -> dict[str, Any]:
    """Labels down the side; across, their own categories in the same order, then any others."""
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
    owners = np.array([dot.category for dot in dots], object)
    categories = sorted(set(owners))
    return {
        "dots": list(zip(dots, places.round(1).tolist(), strict=True)),
        "colours": {name: _PALETTE[row % len(_PALETTE)] for row, name in enumerate(categories)},
    }


def _layout(vectors: Floats) -> Floats:
    """(N, 2) places, from 0 to 100, that keep neighbours together."""
    from sklearn.manifold import TSNE

    perplexity = min(30, (len(vectors) - 1) / 3)
    tsne = TSNE(perplexity=perplexity, init="random", max_iter=600, random_state=0)
    places = tsne.fit_transform(vectors).astype(np.float64)
    return np.asarray(100 * (places - places.min(axis=0)) / np.fmax(np.ptp(places, axis=0), 1e-9))


def _mistake(bank: Bank, report: Report, outcome: Outcome, query: Cloud) -> dict[str, Any]:
    """The query, the anchor it was taken for, and its own category's closest if that came near."""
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
