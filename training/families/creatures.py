"""Jointed things: a chain of lumps with limbs and fins, posed differently in every member."""

from training.families.sketch import Part, Sketch


def creature(sketch: Sketch) -> list[Part]:
    girth = sketch.name(sketch.length(0.1, 0.55, 1.25))
    height = sketch.name(
        f"{girth}*{sketch.pick(sketch.length(0.8, 1.3, 1.15), sketch.length(0.35, 2.2, 1.2))}"
    )
    half = sketch.name(sketch.length(0.13, 0.5, 1.2))
    suppleness = sketch.pick(10, 20, 30, 45)
    parts: list[Part] = [{"ellipsoid": [girth, f"2*{half}", height], "square": "0..0.4"}]
    for end in (-1, 1):
        if sketch.maybe(0.8):
            sway = f"{90 * end} + (-{suppleness}..{suppleness})*0.6"
            turn = [0, sketch.offset(-45, 15, 15), sway]
            chain = _end(sketch, girth, suppleness)
            parts.append({"parts": chain, "at": [0, f"{0.8 * end}*{half}", 0], "turn": turn})
    for _ in range(sketch.pick(0, 1, 1, 1, 2, 2, 3)):
        parts.append(_limbs(sketch, girth, half, suppleness))
    return parts


def _end(sketch: Sketch, girth: str, suppleness: int) -> list[Part]:
    """A head, a tail or a bunch of feelers, reaching along +X."""
    style = sketch.pick("lump", "lump", "neck", "taper", "taper", "bunch")
    if style == "bunch":
        fan = sketch.name(sketch.length(20, 100))
        limb = _limb(
            sketch, sketch.length(0.2, 0.9, 1.2), f"{girth}*{sketch.length(0.06, 0.2)}", suppleness
        )
        spread = {"parts": limb, "around": sketch.pick(2, 2, 3, 4, 5, 6), "arc": fan, "vary": True}
        return [{"parts": [spread], "turn": [0, 0, f"-{fan}/2"]}]
    length = sketch.name(sketch.length(0.02, 0.08) if style == "lump" else sketch.length(0.15, 1.0))
    radius = f"{girth}*{sketch.length(0.12, 0.42, 1.2)}"
    if style == "taper" and sketch.maybe(0.6):
        return [_tube(length, radius, sketch.length(0.1, 0.7), sketch.pick(2, 3, 8) * suppleness)]
    size = sketch.name(f"{girth}*{sketch.length(0.4, 1.3, 1.2)}")
    lump: list[object] = [[f"-0.2*{size}", f"{size}*{sketch.length(0.7, 1.8, 1.2)}"], size, size]
    if style == "taper":
        thin_axis = sketch.pick(1, 2)
        lump[thin_axis] = 0.02
        lump[3 - thin_axis] = f"{size}*{sketch.length(1, 2.5)}"
    tip: list[Part] = [{"ellipsoid": lump}]
    if sketch.maybe(0.4):
        horn = _limb(sketch, sketch.length(0.08, 0.4), sketch.length(0.01, 0.04), suppleness)
        turn = [0, sketch.offset(-70, 0, 15), sketch.offset(10, 70, 15)]
        tip.append(
            {"parts": horn, "at": [f"0.4*{size}", 0, 0], "turn": turn, "mirror": "y", "chance": 0.7}
        )
    joint = {"parts": tip, "at": [length, 0, 0], "turn": [0, sketch.offset(-10, 50, 20), 0]}
    return [_tube(length, radius, sketch.length(0.4, 0.9, 1.1), 0), joint]


def _limbs(sketch: Sketch, girth: str, half: str, suppleness: int) -> Part:
    """Limbs or fins: in pairs along the body, all round it, or one on its back."""
    length = sketch.name(sketch.length(0.15, 0.9, 1.2))
    if sketch.maybe(0.3):
        width = sketch.length(0.08, 0.4)
        limb: list[Part] = [{"ellipsoid": [[f"-0.2*{length}", length], width, "0.015..0.04"]}]
        arrangement = sketch.pick("pair", "pair", "back")
    else:
        radius = sketch.name(sketch.length(0.012, 0.08, 1.25))
        limb = _limb(sketch, length, radius, suppleness)
        arrangement = sketch.pick("pair", "pairs", "pairs", "ring")
    swing = f"(-{suppleness}..{suppleness})*0.6"
    droop = sketch.offset(-30, 85, suppleness / 2)
    along = f"{half}*{sketch.offset(-0.7, 0.7, 0.12)}"
    if arrangement == "back":
        turn = [0, -90, 0]
        return {"parts": limb, "turn": turn, "at": [0, along, 0], "scale": 0.7, "chance": 0.8}
    posed = {"parts": limb, "turn": [0, f"{sketch.name(droop)} + {swing}", swing]}
    if arrangement == "ring":
        return {"parts": [posed], "around": sketch.pick(3, 4, 5, 6, 7, 9), "vary": True}
    side: Part = {"parts": [posed], "at": [f"0.3*{girth}", along, 0], "vary": True}
    if arrangement == "pair":
        side["turn"] = [0, 0, sketch.offset(-50, 50, 10)]
    else:
        span = sketch.name(f"{half}*{sketch.length(0.3, 0.7, 1.1)}")
        side["at"], side["to"] = [f"0.3*{girth}", f"-{span}", 0], [f"0.3*{girth}", span, 0]
        side["repeat"] = sketch.pick(2, 2, 3, 4, 5)
        side["turn"] = [0, 0, f"(f - 0.5)*{sketch.pick(0, 50, 100)}"]
    return {"parts": [side], "mirror": "x", "vary": True}


def _limb(sketch: Sketch, length: str, radius: str, suppleness: int) -> list[Part]:
    """A limb along +X that either curls or bends at one joint."""
    taper = sketch.length(0.3, 0.9, 1.1)
    if sketch.maybe(0.5):
        return [_tube(length, radius, taper, 2 * suppleness)]
    upper = sketch.name(f"{length}*(0.4..0.55)")
    knee = [0, sketch.offset(0, 90, suppleness), sketch.offset(-20, 20, suppleness / 2)]
    lower = _tube(upper, f"0.8*{radius}", taper, 0) | {"at": [upper, 0, 0], "turn": knee}
    return [_tube(upper, radius, "0.8", 0), lower]


def _tube(length: str, radius: str, taper: str, bend: int) -> Part:
    path = [[0, 0, 0], [length, 0, 0]]
    return {"tube": path, "radius": [radius, f"{radius}*{taper}"], "bend": bend, "ends": "round"}
