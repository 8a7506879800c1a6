"""Built things: a block, with slabs, posts, rails and hollows attached to any of its sides."""

from dataclasses import dataclass

from training.families.sketch import Part, Sketch

Span = tuple[str, str]
Block = list[Span]


@dataclass(frozen=True)
class Fit:
    """Where an attachment lies along one axis of the side it is attached to."""

    span: Span
    copies: str = "1"
    last: str = "0"
    """How far the last copy is from the first."""


def assembly(sketch: Sketch) -> list[Part]:
    thin_axis = sketch.pick(None, None, None, 1, 2, 2)
    halves = [
        sketch.name(
            sketch.length(0.012, 0.07, 1.7) if axis == thin_axis else sketch.length(0.2, 0.6)
        )
        for axis in range(3)
    ]
    blocks = [[(f"(-{half})", half) for half in halves]]
    parts = [_solid(sketch, blocks[0], 2)]
    if thin_axis is None and sketch.maybe(0.35):
        parts.append(_hollow(sketch, blocks[0]))
    for order in range(sketch.pick(1, 2, 2, 3, 3, 4, 5)):
        parent = sketch.pick(blocks[0], blocks[0], blocks[-1])
        axis, outward = sketch.pick(0, 1, 1, 2, 2, 2, 2), sketch.pick(-1, 1)
        reach = _reach(sketch, parent[axis], outward)
        styles = [_attachment(sketch, parent, axis, reach) for _ in range(sketch.pick(1, 1, 2, 3))]
        part: Part = {"one_of": [styles[0][0], *(style for style, _ in styles)]}
        if axis == 0 and sketch.maybe(0.8):
            part["mirror"] = "x"
        if len(styles) == 1 and order > 0 and sketch.maybe(0.5):
            part["chance"] = 0.6
        else:
            blocks.append([(sketch.name(low), sketch.name(high)) for low, high in styles[0][1]])
        parts.append(part)
    return parts


def _reach(sketch: Sketch, span: Span, outward: int) -> Span:
    length = sketch.pick(
        sketch.length(0.02, 0.08, 1.6), sketch.length(0.1, 0.3, 1.5), sketch.length(0.3, 0.8)
    )
    start = span[outward > 0]
    end = sketch.name(f"{start} + {outward}*{length}")
    return (start, end) if outward > 0 else (end, start)


def _attachment(sketch: Sketch, parent: Block, axis: int, reach: Span) -> tuple[Part, Block]:
    """A part, with its copies, and the block that holds them all."""
    fits = [
        Fit(reach) if along == axis else _fit(sketch, parent[along], symmetric=along == 0)
        for along in range(3)
    ]
    part = _solid(sketch, [fit.span for fit in fits], axis)
    for along, fit in enumerate(fits):
        if fit.copies != "1":
            to = [fit.last if other == along else 0 for other in range(3)]
            part = {"parts": [part], "repeat": fit.copies, "to": to}
    return part, [(fit.span[0], f"({fit.span[1]} + {fit.last})") for fit in fits]


def _fit(sketch: Sketch, span: Span, symmetric: bool) -> Fit:
    low, high = span
    full = f"({high} - {low})"
    style = sketch.pick(
        "flush", "flush", "flush", "wider", "middle", "edges", "edges", "edge", "row"
    )
    if style == "edge" and symmetric and sketch.maybe(0.7):
        style = "flush"
    if style == "flush":
        return Fit(span)
    if style == "wider":
        extra = sketch.name(sketch.length(0.02, 0.3, 1.6))
        return Fit((f"({low} - {extra})", f"({high} + {extra})"))
    if style == "middle":
        margin = sketch.name(f"{full}*(1 - {sketch.length(0.08, 0.7)})/2")
        return Fit((f"({low} + {margin})", f"({high} - {margin})"))
    thickest = 0.1 if style == "row" else 0.35
    width = sketch.name(f"min({full}, 0.012 + {full}*{sketch.length(0.025, thickest, 1.6)})")
    if style == "edge" and sketch.maybe(0.5):
        return Fit((f"({high} - {width})", high))
    first = (low, f"({low} + {width})")
    if style == "edge":
        return Fit(first)
    return Fit(
        first, "2" if style == "edges" else sketch.pick("3|4", "3..6"), f"({full} - {width})"
    )


def _solid(sketch: Sketch, block: Block, axis: int) -> Part:
    extents = [list(span) for span in block]
    thinnest = "min(min({}, {}), {})".format(*(f"{high} - {low}" for low, high in block))
    styles: dict[str, Part] = {
        "sharp": {"box": extents},
        "soft": {"box": extents, "round": f"{thinnest}*(0.1..0.45)"},
        "tapered": {"box": extents, "taper": sketch.length(0.55, 1.5, 1.15)},
        "round": {"cylinder": extents, "square": "0..0.5", "taper": sketch.length(0.7, 1.4, 1.15)},
        "bulb": {"ellipsoid": extents, "square": "0.1..0.7"},
    }
    usual = sketch.pick(*["sharp"] * 6, "soft", "soft", "bulb", *["tapered", "round"] * (axis == 2))
    other = sketch.pick("sharp", "sharp", "soft", "round" if axis == 2 else "soft")
    return {"one_of": [styles[usual], styles[usual], styles[other]]}


def _hollow(sketch: Sketch, block: Block) -> Part:
    """A basin, a niche or a tunnel, or a stack of them."""
    wall = sketch.name(sketch.length(0.04, 0.3, 1.6))
    axis = sketch.pick(1, 1, 2)
    extents = [[f"{low}*(1 - {wall})", f"{high}*(1 - {wall})"] for low, high in block]
    extents[axis] = [f"{block[axis][0]}*{sketch.offset(0.3, 1.1, 0.1)}", f"2*{block[axis][1]}"]
    if axis == 2:
        return {sketch.pick("box", "cylinder"): extents, "cut": True}
    if sketch.maybe(0.3):
        extents[2][0] = f"2*{block[2][0]}"
        return {"box": extents, "cut": True}
    levels = sketch.name(sketch.pick("1", "1|2", "2|3", "3|4|5"))
    step = f"2*{block[2][1]}/{levels}"
    extents[2] = [f"{block[2][0]} + 0.015", f"{block[2][0]} + {step} - 0.015"]
    return {"box": extents, "cut": True, "repeat": levels, "step": [0, 0, step]}
