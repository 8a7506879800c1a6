"""COLLADA (DAE): the surfaces that its scene shows."""

from collections.abc import Hashable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.io import assimp, markup
from anchorbank.io.assembly import Node, checked_order
from anchorbank.io.native import Job
from anchorbank.io.shape import Shape

_INSTANCES = ("instance_node", "instance_geometry", "instance_controller", "instance_visual_scene")
_UNWANTED = {"lines", "linestrips", "library_animations", "library_animation_clips"}


def read(job: Job) -> Shape:
    builder = ElementTree.TreeBuilder()
    with job.path.open("rb") as file:
        markup.parse(file, builder.start, builder.data, builder.end)
    root = builder.close()
    _check_instances(root)
    for element in root.iter():
        element[:] = [child for child in element if child.tag not in _UNWANTED]
    whole = shown = ElementTree.tostring(root, "utf-8")
    if hidden := list(filter(_is_hidden, root.iter("node"))):
        for node in hidden:
            del node[:]
        shown = ElementTree.tostring(root, "utf-8")
    return job.convert_shown(assimp.convert, whole, shown)


def _is_hidden(node: Element) -> bool:
    """The format has no word for it, so Maya and 3ds Max add one."""
    stated = node.findtext("extra/technique/visibility", "").strip()
    return stated == "false" or (stated != "" and not stated.strip("0."))


def _check_instances(root: Element) -> None:
    """assimp would leave out a part in another file, and make every copy before any is counted."""
    for element in root.iter():
        if element.tag in _INSTANCES and not (url := element.get("url", "")).startswith("#"):
            raise ReadError(f"a part of it lies in another file, which is not opened: {url[:100]}")
    scenes, described = list(root.iter("visual_scene")), list(root.iter("node"))
    by_url = {f"#{node.get(key)}": node for key in ("name", "id") for node in [*scenes, *described]}
    anywhere = np.eye(4)
    nodes: dict[Hashable, Node] = {root: Node([], [(scene, anywhere) for scene in scenes])}
    for node in [*scenes, *described]:
        copies = [by_url.get(copy.get("url", "")) for copy in node.findall("instance_node")]
        nodes[node] = Node([], [(child, anywhere) for child in [*node.findall("node"), *copies]])
    checked_order(nodes, root)
