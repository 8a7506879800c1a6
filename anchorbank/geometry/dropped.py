"""Counts what cleaning drops from a cloud, for `inspect`."""

from anchorbank.geometry.cleaning import without_floor, without_strays
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.ground import find_ground
from anchorbank.geometry.thinning import distinct_count, remote_share, thin


def count_dropped(cloud: Cloud) -> dict[str, int]:
    """By reason; estimated from a sample in a large cloud."""
    distinct, thinned = distinct_count(cloud.points), thin(cloud)
    if cloud.mesh and (ground := find_ground(cloud.mesh, thinned)):
        on_ground = abs(ground.slab.local(cloud.points)[:, 0]) <= ground.slab.thickness
        return {"repeated": len(cloud) - distinct, "stray": 0, "floor": int(on_ground.sum())}
    near = without_strays(thinned)
    kept = distinct * (1 - remote_share(cloud.points)) * len(near) / len(thinned)
    return {
        "repeated": len(cloud) - distinct,
        "stray": round(distinct - kept),
        "floor": round(kept * (1 - len(without_floor(near)) / len(near))),
    }
