"""The manual's examples run, its links lead somewhere, and its command reference is current."""

import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from itertools import pairwise, product
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest
import trimesh

from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes import library, sample
from tests.helpers import command_reference
from tests.helpers.depth_frames import write_bop
from tests.helpers.manual import PAGES, tokens

NOT_RUN = {"console", "text", "json", "yaml", "toml", "bibtex"}
SHELL_SYNTAX = set("|&;<>()$`\\*?[]{}~")


def examples(page):
    return [token for token in tokens(page) if token.type == "fence" and token.info not in NOT_RUN]


def headings(page):
    """The fragments that GitHub gives a page's headings."""
    pairs = pairwise(tokens(page))
    titles = (text.content for opening, text in pairs if opening.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def each_of(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    """The files that examples may assume."""
    folder = tmp_path_factory.mktemp("inputs")
    rng = np.random.default_rng(0)

    def save(name, shape):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shape.export(folder / name)

    def cloud(category):
        return sample(library.find(category), rng.integers(10**6, 10**7), 2048)

    save("scan.ply", trimesh.PointCloud(cloud("chair") @ random_rotation(rng).T))
    save("parts/plate.stl", trimesh.creation.box((4, 2, 0.3)))
    save("parts/pin.stl", trimesh.creation.cylinder(0.3, 3))
    save("parts/spacer.stl", trimesh.creation.annulus(0.5, 1, 0.8))
    for category, split, number in product(("chair", "table"), ("train", "test"), range(8)):
        name = f"ModelNet10/{category}/{split}/{category}_{number}.ply"
        save(name, trimesh.PointCloud(cloud(category)))
    write_bop(folder / "bop")
    return folder


def is_plain_command(line):
    return line.startswith("anchorbank ") and SHELL_SYNTAX.isdisjoint(line)


def run_in_bash(script):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "CUDA_VISIBLE_DEVICES": ""}
    subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script], env=environment, check=True, timeout=600
    )


@each_of(filter(examples, PAGES))
def test_the_examples_run_in_order(page, inputs, cli, no_gpu):
    """In this process where no shell is needed, since starting the program takes seconds."""
    shutil.copytree(inputs, ".", dirs_exist_ok=True)
    for block in examples(page):
        print(f"{page.name}, line {block.map[0] + 1}:\n{block.content}")  # Shown on failure.
        assert block.info in ("sh", "python"), f"tag it sh or python, or one of {NOT_RUN}"
        lines = block.content.splitlines()
        if block.info == "python":
            exec(block.content, {"__name__": "__main__"})
        elif all(map(is_plain_command, lines)):
            for line in lines:
                cli(*shlex.split(line, comments=True)[1:])
        else:
            run_in_bash(block.content)


@each_of(PAGES)
def test_relative_links_lead_somewhere(page):
    def is_broken(link):
        parts = urlsplit(unquote(link))
        if parts.scheme:
            return False
        target = page.parent / (parts.path or page.name)
        return not target.exists() or (parts.fragment and parts.fragment not in headings(target))

    links = (token.attrs.get("href") or token.attrs.get("src") for token in tokens(page))
    assert [link for link in links if link and is_broken(link)] == []


def test_the_command_reference_is_current():
    written = command_reference.PAGE.read_text("utf-8")
    assert written == command_reference.reference(), "run `make docs`"
