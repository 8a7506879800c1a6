"""Things drawn as one line: turned on a lathe, extruded, or bent from wire."""

from training.families.sketch import Part, Sketch


def revolved(sketch: Sketch) -> list[Part]:
    height = sketch.name(sketch.length(0.3, 2.5, 1.25))
    knots = sketch.pick(2, 3, 4, 5, 6)
    profile = [
        [sketch.length(0.06, 0.6, 1.25), f"{height}*{knot / (knots - 1):.3f}"]
        for knot in range(knots)
    ]
    body: Part = {"revolve": [[0, 0], *profile], "smooth": sketch.maybe(0.6)}
    body["scale"] = [sketch.pick("1", "1", sketch.length(1, 2.2, 1.15)), 1, 1]
    if sketch.maybe(0.5):
        body["wall"] = "0.01..0.04"
    parts = [body]
    for _ in range(sketch.pick(0, 1, 1, 2)):
        at = [sketch.length(0.15, 0.4, 1.1), 0, f"{height}*{sketch.offset(0.1, 0.9, 0.08)}"]
        extra = sketch.pick(
            {"ring": sketch.length(0.12, 0.35), "radius": "0.02..0.04", "turn": [90, 0, 0]},
            {"box": [sketch.length(0.08, 0.8) for _ in range(3)], "round": "0..0.03"},
            _wire(sketch, 2),
        )
        parts.append({"parts": [extra], "at": at, "around": sketch.pick(1, 1, 2, 3, 4)})
    return parts


def outlined(sketch: Sketch) -> list[Part]:
    if sketch.maybe(0.4):
        wire = _wire(sketch, sketch.pick(2, 3, 4, 5))
        return [
            wire | sketch.pick({}, {"mirror": "x"}, {"mirror": "x", "vary": True}, {"around": 3})
        ]
    steps = sketch.pick(2, 3, 4)
    length = sketch.name(sketch.length(0.6, 1.5, 1.2))
    edge = []
    for step in range(steps):
        level = sketch.name(sketch.length(0.08, 0.9))
        slant = sketch.pick(0.02, 0.02, 0.3)
        edge += [[f"{length}*{(step + end) / steps:.3f}", level] for end in (slant, 1 - slant)]
    outline = [[0, 0], *edge, [length, 0]]
    depth = sketch.length(0.05, 1.5, 1.4)
    return [{"extrude": outline, "depth": depth, "plane": "yz", "smooth": sketch.maybe(0.25)}]


def _wire(sketch: Sketch, bends: int) -> Part:
    flat = sketch.pick(0.0, 0.15, 0.5)
    path = [[sketch.offset(-side, side, 0.1) for side in (0.6, flat, 0.6)] for _ in range(bends)]
    radius = [sketch.length(0.012, 0.09), sketch.length(0.012, 0.06)]
    bend = sketch.pick(0, 30, 120)
    return {"tube": [[0, 0, 0], *path], "radius": radius, "smooth": sketch.maybe(0.6), "bend": bend}
