"""The volumes in a slicer's 3MF project that steer the print and are not printed.

They are modifiers, negative volumes, and the enforcers and blockers of supports.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import IO

from anchorbank.io import markup

SETTINGS = ("metadata/slic3r_pe_model.config", "metadata/model_settings.config")
"""The members in which PrusaSlicer and Bambu Studio, and their forks, list them."""
CURA_ROLES = {f"cura:{role}_mesh" for role in ("anti_overhang", "cutting", "infill", "support")}
_PRINTED = ("ModelPart", "normal_part", "0")


@dataclass
class Helpers:
    """Those of one object."""

    triangles: list[slice] = field(default_factory=list)
    components: set[str] = field(default_factory=set)


def read_helpers(settings: IO[bytes]) -> dict[str, Helpers]:
    """By the id of their object."""
    volumes: list[tuple[str, dict[str, str]]] = []
    owner = ""

    def on_element(name: str, values: dict[str, str]) -> None:
        nonlocal owner
        if name == "object":
            owner = values.get("id", "")
        elif name in ("volume", "part"):
            volumes.append((owner, values))
        elif volumes and values.get("key") in ("modifier", "volume_type"):
            volumes[-1][1]["subtype"] = values["value"]

    markup.parse(settings, on_element)
    helpers: dict[str, Helpers] = defaultdict(Helpers)
    for owner, volume in volumes:
        if volume.get("subtype", _PRINTED[0]) in _PRINTED:
            continue
        if "firstid" in volume:
            helpers[owner].triangles.append(
                slice(int(volume["firstid"]), int(volume["lastid"]) + 1)
            )
        else:
            helpers[owner].components.add(volume["id"])
    return helpers
