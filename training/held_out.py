"""The categories that the shipped encoder must never see, so that its figures on them are fair."""

from anchorbank.recipes import library

MODELNET10 = (
    "bathtub", "bed", "chair", "desk", "dresser", "monitor", "night stand", "sofa", "table",
    "toilet",
)  # fmt: skip
MCGILL = (
    "ant", "bird", "crab", "dinosaur", "dolphin", "fish", "hand", "octopus", "pliers", "quadruped",
    "snake", "spectacles", "spider", "teddy bear",
)  # fmt: skip
NEAR_SYNONYMS = (
    "bat", "cabinet", "cat", "cow", "deer", "dog", "duck", "elephant", "frog", "giraffe", "gorilla",
    "horse", "kangaroo", "penguin", "pig", "rabbit", "scissors", "seahorse", "shark", "sheep",
    "turtle", "whale",
)  # fmt: skip
HELD_OUT = frozenset(MODELNET10 + MCGILL + NEAR_SYNONYMS)


def training_categories() -> list[str]:
    return [name for name in library.names() if name not in HELD_OUT]
