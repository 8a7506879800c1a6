"""Accuracy against the number of anchors."""

from collections.abc import Mapping, Sequence
from io import BytesIO

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

Curve = Sequence[tuple[int, float, float]]
"""The number of anchors, the accuracy, and the margin to shade on either side of it."""

_MOST_ON_A_LINEAR_AXIS = 16


def draw_curves(curves: Mapping[str, Curve], image_format: str) -> bytes:
    """An image file's content. Several curves get a legend."""
    figure = Figure(figsize=(6.4, 3.6), dpi=150, layout="constrained")
    axes = figure.add_subplot(xlabel="Anchors per category", ylabel="Overall accuracy")
    lines = []
    for curve in curves.values():
        counts, values, margins = np.transpose(curve)
        lines += axes.plot(counts, values, marker="o", markersize=4, clip_on=False)
        band = np.clip([values - margins, values + margins], 0, 1)
        axes.fill_between(counts, *band, color=lines[-1].get_color(), alpha=0.15, linewidth=0)
    ticks = sorted({count for curve in curves.values() for count, _, _ in curve})
    if ticks[-1] > _MOST_ON_A_LINEAR_AXIS:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
        ticks = spaced_counts(ticks[-1])
    axes.set_xticks(ticks, list(map(str, ticks)))
    axes.set_ylim(max(axes.get_ylim()[0], 0), min(axes.get_ylim()[1], 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    if len(curves) > 1:
        for text in axes.legend(lines, curves, frameon=False, fontsize=9).get_texts():
            text.set_parse_math(False)
    content = BytesIO()
    figure.savefig(content, format=image_format)
    return content.getvalue()


def spaced_counts(largest: int) -> list[int]:
    """About evenly spread on a logarithmic axis, from 1 to `largest`, with the paper's 7."""
    steps = [1, 2, 4, 7, *(2**power for power in range(4, largest.bit_length()))]
    return [*(count for count in steps if count == 1 < largest or count * 1.4 < largest), largest]
