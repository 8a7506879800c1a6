"""The categories that the shipped encoder must never see, so that its figures on them are fair."""

from collections.abc import Iterator

from anchorbank.recipes import index, library

MODELNET10 = (
    "bathtub", "bed", "chair", "desk", "dresser", "monitor", "night stand", "sofa", "table",
    "toilet",
)  # fmt: skip
MCGILL = (
    "ant", "bird", "crab", "dinosaur", "dolphin", "fish", "hand", "octopus", "pliers", "quadruped",
    "snake", "spectacles", "spider", "teddy bear",
)  # fmt: skip
NEAR_RELATIVES = (
    "bat", "bathroom stall", "bean bag", "bee", "beetle", "bidet", "bolt cutter", "cabinet", "cat",
    "chaise longue", "closet", "counter", "cow", "crocodile", "deer", "dog", "doll", "dragon",
    "drawer", "duck", "elephant", "frog", "giraffe", "glove", "goggles", "gorilla", "headboard",
    "horse", "hot tub", "ironing board", "jellyfish", "kangaroo", "lizard", "lobster", "mattress",
    "monkey", "ottoman", "penguin", "pig", "porpoise", "rabbit", "rat", "rocking horse", "scissors",
    "seahorse", "serving cart", "shark", "shears", "sheep", "squirrel", "stretcher", "television",
    "tongs", "tub", "turtle", "tweezers", "urinal", "whale", "workbench",
)  # fmt: skip
BROADER = ("computer", "screen", "seat", "statue")
"""These draw a held-out shape among others. Their other subtypes are trained on."""
OWN_CLASSES = ("wardrobe",)
"""Subtypes of a near relative that ModelNet40 tells from all of ModelNet10's classes."""


def lineage(name: str) -> Iterator[str]:
    """A category, its parent, and so on up."""
    yield name
    if (entry := index.by_name().get(name)) and entry.parent:
        yield from lineage(entry.parent)


def is_held_out(name: str) -> bool:
    related = not {*MODELNET10, *MCGILL, *NEAR_RELATIVES}.isdisjoint(lineage(name))
    return name in BROADER or (related and name not in OWN_CLASSES)


def training_categories() -> list[str]:
    return [name for name in library.names() if not is_held_out(name)]
