"""Which of a table's headings are x, y and z."""

import re
from collections.abc import Sequence

_AXES = {
    **dict.fromkeys(("x", "easting", "east"), 0),
    **dict.fromkeys(("y", "northing", "north"), 1),
    **dict.fromkeys(("z", "elevation", "elev", "height", "altitude", "alt", "depth"), 2),
}
_NOT_POSITIONS = {"n", "norm", "normal", "normals", "scale", "rot", "rotation", "velocity"}
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_RUN_TOGETHER = re.compile(r"^(p|pt|pos|point|coord)?([xyz])(pos|coord(?:inate)?)?$", re.I)
_PARAVIEW = re.compile(r"points(?:_m_xyz)?[:_]([012])", re.I)
UNITS = re.compile(r"[ _]*(?:\([^()]{0,20}\)|\[[^\[\]]{0,20}\])")


def axis_places(headings: Sequence[str]) -> list[list[int]] | None:
    """The columns that could be x, those for y and those for z, if the headings name all three.

    `X (m)`, `pos_x`, `PositionX`, `xcoord` and `Easting` all count. A plain `x` beats `origin_x`.
    """
    # Headings that differ only in their axis belong together.
    groups: dict[tuple[str, ...], list[dict[int, bool]]] = {}
    for place, heading in enumerate(headings):
        heading = _PARAVIEW.sub(lambda match: "xyz"[int(match[1])], heading)
        heading = _RUN_TOGETHER.sub(r"\1 \2 \3", heading)
        words = [word.lower() for word in _WORDS.findall(heading)]
        axes = [word for word in words if word in _AXES]
        rest = tuple(word for word in words if word not in _AXES)
        if len(axes) == 1 and not _NOT_POSITIONS.intersection(rest):
            groups.setdefault(rest, [{}, {}, {}])[_AXES[axes[0]]][place] = len(axes[0]) == 1
    for _, group in sorted(groups.items(), key=lambda item: bool(item[0])):
        if all(group):
            return [[p for p, letter in axis.items() if letter] or list(axis) for axis in group]
    return None
