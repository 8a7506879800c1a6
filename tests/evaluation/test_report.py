"""The page of `eval --report`, and its pictures."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from matplotlib import image

from anchorbank import Bank
from anchorbank.evaluation import page
from anchorbank.geometry.transforms import random_rotation
from anchorbank.plots import as_matched, save_match, spaced_counts
from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.tasks import silent
from tests.helpers.checkpoints import write_checkpoint
from tests.helpers.solids import solid, write_labelled

MARKUP = """</title></style><img src=x onerror="document.title='ran'"> {{ 7*7 }} $\\x$ &amp;"""
SHAPES = [("ball", "ball")] * 3 + [("rod", MARKUP)] * 3 + [("rod", "ball"), ("plate", "<i>absent")]


@pytest.fixture
def bank(cli):
    write_labelled("set.npz", SHAPES)
    with Bank() as opened:
        opened.add_examples("ball", [solid("ball", seed) for seed in range(3)])
        opened.add_examples(MARKUP, [solid("rod", 0)])
        opened.add_examples("plate", [solid("plate", 0)])
        yield opened


@pytest.mark.heavy
def test_the_page_shows_everything_in_a_browser_and_names_stay_text(bank, cli):
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs Chromium")
    cli("eval", "set.npz", "--report", "report.html")
    address, requests, messages = Path("report.html").absolute().as_uri(), [], []
    with playwright.sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=chromium).new_page(offline=True)
        tab.on("request", lambda request: requests.append(request.url))
        tab.on("console", lambda message: messages.append(message.text))
        tab.goto(address)

        def texts(selector):
            return tab.locator(selector).all_text_contents()

        assert (requests, messages, tab.title()) == ([address], [], "anchorbank on set.npz")
        assert texts("#headline b") == ["75.0%", "58.3%", "8"]
        assert texts("#classes tbody th") == [MARKUP, "<i>absent", "ball"]
        assert texts("#confusion th span") == [MARKUP, "ball", "plate"]
        assert texts("#confusion td") == ["3", "", "", "", "", "1", "1", "3", ""]
        assert sorted(texts("#mistakes article > b")) == [MARKUP, "<i>absent", "ball", "plate"]
        assert (len(texts("#map circle")), len(texts("#map path"))) == (8, 5)
        assert tab.locator("#curve img").get_attribute("alt").strip().endswith("3: 75.0%.")
        assert tab.evaluate("[...document.images].map(i => i.naturalWidth > 0)") == [True] * 6

        tab.locator("#map li").first.hover()
        opacities = "[...document.querySelectorAll('#map g')].map(g => getComputedStyle(g).opacity)"
        assert tab.evaluate(opacities)[:2] == ["1", "0.1"]
        tab.set_viewport_size({"width": 360, "height": 700})
        assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_the_page_is_one_file_that_escapes_names(bank, cli, monkeypatch):
    monkeypatch.setattr(page, "MATRIX_CLASSES", 2)
    cli("eval", "set.npz", "--single-view", "--report", "report.html")
    content = Path("report.html").read_text()
    assert "<img src=x" not in content
    assert "&lt;img src=x" in content
    assert set(re.findall(r'(?:src|href)="(\w+):', content)) == {"data"}
    assert "Only the commonest mistakes" in content


def test_the_smallest_report_and_an_encoder_without_poses(cli, tmp_path, few_paper_points):
    checkpoint = write_checkpoint("tetrasphere", tmp_path / "t.ckpt")
    write_labelled("anchor.npz", [("rod", "rod")], first_seed=0)
    cli("import", "anchor.npz", "--encoder", "tetrasphere", "--checkpoint", checkpoint)
    cli("eval", write_labelled("set.npz", [("ball", "ball")]), "--report", "report.html")
    assert "<b>ball</b> taken for <b>rod</b>" in Path("report.html").read_text()


def test_a_bad_destination_is_refused_before_the_work(bank, cli):
    for path in ("report.pdf", "nowhere/report.html"):
        refusal = cli("eval", "set.npz", "--report", path, status=2)
        assert (path in refusal.stderr, refusal.stdout) == (True, "")


def test_a_sampled_data_set_keeps_each_shapes_own_view(bank, monkeypatch):
    report = bank.evaluate("set.npz", single_view=True, seed=3)
    whole = page.chart_data(bank, report, THREADS, silent)
    assert whole.curve[3] == report.overall
    monkeypatch.setattr(page, "CURVE_SHAPES", 4)
    sampled = page.chart_data(bank, report, THREADS, silent)
    assert sampled.curve[3].count == 4
    for dot, same in zip(sampled.dots[:4], whole.dots[:8:2], strict=True):
        np.testing.assert_allclose(dot.vector, same.vector, atol=1e-4)
    assert len(sampled.mistakes) == len(whole.mistakes) > 0


def test_curves_run_from_one_anchor_to_all():
    assert spaced_counts(1) == [1]
    assert spaced_counts(7) == [1, 2, 4, 7]
    assert spaced_counts(70) == [1, 2, 4, 7, 16, 32, 70]


def test_a_match_is_drawn_rotated_to_its_anchor_and_without_outliers(bank):
    scan = solid("rod", 9) @ random_rotation(np.random.default_rng(0)) * 50 + 4e6
    scan[0] += 5000
    result = bank.query(scan, keep_points=True)
    drawn = as_matched(bank, result.whole, result).points
    assert len(drawn) == len(scan) - 1
    length, *widths = np.ptp(drawn, axis=0)
    assert length > 5 * max(widths)

    save_match(bank, result, "match.png")
    cells = np.array_split(image.imread("match.png")[:200, :, :3], 1 + len(result.matches), axis=1)
    assert [(cell < 0.9).any(axis=2).mean() > 0.02 for cell in cells] == [True] * 4
