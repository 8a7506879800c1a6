"""The page, in Chromium. Every wait is for a state, and none for a time."""

import json
import re
import shutil
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import Image

from anchorbank.server import Access
from tests.helpers.models import MESHES, save, save_all
from tests.helpers.scene_files import fbx, fbx_geometry, fbx_model
from tests.helpers.served import served
from tests.helpers.solids import ball_and_rod_on_a_floor, solid

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
pytestmark = pytest.mark.heavy

MARKUP = """<img src=x onerror="document.title='ran'"> a/b?c#d&amp;"""
LONG = "<img src=x onerror=alert(1)> with a name that goes on and on, final_v27.stl"
PAINTED = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const sum = (channel) => data.reduce((n, value, at) => n + (at % 4 === channel) * value, 0);
    return sum(3) && [0, 1, 2, 3].map((channel) => sum(channel) / 255);
}"""


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")
    expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--enable-unsafe-swiftshader"])


@pytest.fixture
def opened(browser):
    """Serves a bank to a new tab. No script may fail, run from a name, or ask another host."""

    @contextmanager
    def open_page(bank, address, access=None, largest=2**22):
        requests, faults = [], []
        with served(bank, access or Access(key="k"), largest) as client, browser.new_page() as tab:
            tab.set_default_timeout(60_000)
            tab.on("request", lambda request: requests.append(request.url))
            tab.on("pageerror", lambda error: faults.append(str(error)))
            tab.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
            tab.goto(f"{client.base_url}/{address}")
            yield tab
            assert (tab.title(), faults) == ("anchorbank", [])
            assert all(
                url.removeprefix("blob:").startswith(str(client.base_url)) for url in requests
            )

    return open_page


def drop(tab, selector, *paths):
    """As from the desktop, which unlike a script's event can hold folders."""
    (target := tab.locator(selector)).scroll_into_view_if_needed()
    box, session = target.bounding_box(), tab.context.new_cdp_session(tab)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": box["x"] + 20, "y": box["y"] + 20, "data": data}
        session.send("Input.dispatchDragEvent", event)


def enter(tab, selector, text):
    tab.fill(selector, text)
    tab.press(selector, "Enter")


def painted(tab, selector):
    """The sums of a view's red, green, blue and opacity, once it shows anything."""
    return tab.wait_for_function(PAINTED, arg=tab.wait_for_selector(selector)).json_value()


def assert_narrow_screens_fit(tab):
    tab.set_viewport_size({"width": 320, "height": 700})
    widths = "[document.documentElement, ...document.querySelectorAll('dialog[open]')]"
    assert tab.evaluate(f"{widths}.every(each => each.scrollWidth <= each.clientWidth)")
    tab.set_viewport_size({"width": 1280, "height": 720})


def test_a_first_visit_leads_from_an_empty_bank_to_a_taught_answer(opened, bank, tmp_path):
    save_all(tmp_path / "mine", {"a.stl": "ring", "b.stl": "bracket"})
    with opened(bank, "", Access(token="sesame")) as tab:
        enter(tab, "#unlock input", "wrong")
        expect(tab.get_by_text("That token was not accepted")).to_be_visible()
        enter(tab, "#unlock input", "sesame")
        tab.set_input_files("#scan", save(tmp_path / "scan.stl", "cone"))
        expect(tab.locator("#answers")).to_contain_text("scan.stl will be answered")
        tab.click("text=Add categories")

        enter(tab, "#add input", "red mug")
        tab.keyboard.type("tedy")
        expect(tab.locator("#notices")).to_contain_text("falls back on mug")
        expect(tab.locator("#suggestions b").first).to_have_text("teddy bear")
        expect(tab.locator("#add input")).to_have_value("tedy")
        enter(tab, "#add input", "qzxv")
        expect(tab.locator("#notices .problem")).to_have_text(re.compile("^No recipe [^-`]*$"))
        drop(tab, "#held", tmp_path / "mine")
        enter(tab, "#examples-dialog input", MARKUP)
        expect(tab.locator("#held .card").first).to_contain_text("2 yours")
        expect(tab.locator("#held b")).to_have_text([MARKUP, "red mug"])
        assert_narrow_screens_fit(tab)

        tab.click("#tab-recognise")
        enter(tab, "#answers .teach input", "party hat")
        expect(tab.locator("#answers h2")).to_have_text("party hat")
        assert_narrow_screens_fit(tab)
        bank.remove("party hat")
        tab.click("#tab-recognise")
        expect(tab.locator("#answers h2")).not_to_have_text("party hat")


def test_a_removal_is_hard_to_do_by_mistake(opened, solids_bank, tmp_path):
    with opened(solids_bank, "#categories") as tab:
        tab.clock.install()
        tab.focus("#remove-rod")
        solids_bank.add_examples("rod", save(tmp_path / "pin.stl", "rod"))
        tab.keyboard.press("Enter")
        expect(tab.locator("#confirm")).to_contain_text(re.compile("3 anchors.*pin.stl"))
        tab.keyboard.press("Enter")
        expect(tab.locator("#remove-rod")).to_be_focused()

        tab.clock.pause_at(tab.evaluate("Date.now() / 1000 + 3600"))
        for undo in (True, False):
            tab.click("#remove-rod")
            tab.click("#confirm .danger")
            expect(tab.locator("#held b")).to_have_text(["ball", "plate"])
            assert "rod" in solids_bank.categories()
            if undo:
                tab.click("text=Undo")
                tab.clock.run_for(10_000)
        with tab.expect_response(lambda reply: reply.request.method == "DELETE"):
            tab.clock.run_for(10_000)
        assert [*solids_bank.categories()] == ["ball", "plate"]


def test_every_dropped_file_gets_an_answer_or_a_plain_sentence(opened, solids_bank, tmp_path):
    folder = save_all(tmp_path / "drop", {"a.stl": "rod", "more/b.ply": "ball"})
    rod = MESHES["rod"]
    (folder / "c.fbx").write_bytes(
        fbx([fbx_geometry(1, rod.vertices, rod.faces.tolist()), fbx_model(2)])
    )
    (folder / "empty.stl").touch()
    Image.new("RGB", (8, 8)).save(folder / "photo.jpg")
    with (folder / "huge.ply").open("wb") as file:
        file.truncate(3 * 2**30)
    Image.fromarray((700 + 3000 / (1 + np.hypot(*np.mgrid[-30:30, -40:40]))).astype("u2")).save(
        tmp_path / "d.png"
    )
    (tmp_path / "camera.json").write_text(
        json.dumps({"cam_K": [99, 0, 40, 0, 99, 30, 0, 0, 1], "depth_scale": 1})
    )

    with opened(solids_bank, "#library") as tab:
        drop(tab, "#search", folder)
        expect(tab.locator("#answers h2")).to_have_text(["rod", "rod", "ball"])
        sentences = ["empty.stl: It is empty", "At 3 GB it is over", "It is a picture"]
        expect(tab.locator("#answers .problem")).to_contain_text(sentences)
        drop(tab, "#drop", tmp_path / "d.png")
        expect(tab.locator(".answer .problem")).to_have_text(re.compile("needs its camera[^-]*$"))
        drop(tab, "#drop", tmp_path / "camera.json")
        expect(tab.locator("#answers .chosen small")).to_have_text(re.compile(r"\d mm$"))
        assert_narrow_screens_fit(tab)

        tab.click("text=My parts")
        expect(tab.locator(".answer .problem")).to_have_text(re.compile("under Categories[^-]*$"))
        solids_bank.add_examples("pin", folder / "a.stl", units="cm")
        tab.click("#tab-recognise")
        expect(tab.locator("#answers h2")).to_have_text("0 parts found")
        solids_bank.remove("pin")
        tab.click("text=One object")

        np.save(tmp_path / "room.npy", ball_and_rod_on_a_floor())
        tab.select_option("#cues [name=up]", "z")
        drop(tab, "#drop", tmp_path / "room.npy")
        tab.click("text=Split this scene")
        expect(tab.locator(".object summary b")).to_have_text(["ball", "rod"])
        assert painted(tab, ".scene canvas")[3] > 10_000
        tab.click(".flag >> text=rod")
        enter(tab, ".object[open] .teach input", "post")
        expect(tab.locator(".object summary b")).to_have_text(["ball", "post"])
        assert_narrow_screens_fit(tab)


def test_the_library_keeps_its_place_and_every_file(opened, solids_bank, tmp_path):
    (folder := tmp_path / "lib").mkdir()
    for number in range(200):
        np.save(folder / f"{number:03}.npy", solid("rod" if number % 2 else "ball", 0, 200))
    solids_bank.index(folder)
    with opened(solids_bank, "#library?label=rod") as tab:
        expect(tab.locator("#found")).to_have_text("100 files labelled “rod”")
        tab.locator(".tick").first.click()
        tab.locator(".tick").nth(4).click(modifiers=["Shift"])
        tab.keyboard.press("Enter")
        tab.keyboard.insert_text(MARKUP)
        tab.keyboard.press("Enter")
        expect(tab.locator(".tick").nth(4)).to_be_focused()
        expect(tab.locator("#files .tagged")).to_have_text([MARKUP] * 5)
        tab.locator(".block").last.scroll_into_view_if_needed()
        expect(tab.locator(".block").last.locator("b")).to_have_text(
            [f"{number}.npy" for number in range(121, 200, 2)]
        )
        assert len(solids_bank.find(label=MARKUP)) == 5

        tab.select_option("#search select", "")
        expect(tab.locator("#found")).to_have_text("200 files")
        tab.locator(".block").nth(2).scroll_into_view_if_needed()
        card = tab.locator(".card", has_text="150.npy")
        card.locator(".chip").press("Enter")
        tab.keyboard.press("Backspace")
        tab.keyboard.press("Enter")
        expect(card.locator(".chip.tagged:focus")).to_have_text("no label")
        card.locator("a").focus()
        place = tab.evaluate("scrollY")
        tab.keyboard.press("Enter")
        expect(tab.locator("#found")).to_contain_text("closest in shape to 150.npy")
        for come_back in (tab.go_back, tab.reload):
            come_back()
            expect(card.locator("a")).to_be_focused()
            assert tab.evaluate("scrollY") == place > 5000

        enter(tab, "#search input", "007")
        expect(tab.locator("#found")).to_have_text("1 file matches “007”")
        (folder / "007.npy").unlink()
        tab.keyboard.press("Enter")
        expect(tab.locator("#found")).to_have_text("No file matches “007”")
        tab.goto(tab.url.partition("#")[0] + "#library?label=nothing")
        expect(tab.locator("#search select")).to_have_value("nothing")

        tab.context.set_offline(True)
        tab.click("#tab-library")
        expect(tab.locator("#files")).to_contain_text("The server does not answer")
        tab.context.set_offline(False)
        tab.click("#files >> text=Try again")
        expect(tab.locator("#found")).to_have_text("199 files")


def test_duplicates_are_compared_turned_and_downloaded(opened, solids_bank, tmp_path):
    red = MESHES["bracket"].subdivide()
    red.visual.vertex_colors = 255, 0, 0
    save_all(tmp_path / "lib", {"new/red.ply": red, f"old/{LONG}": "bracket"})
    solids_bank.index(tmp_path / "lib")
    with opened(solids_bank, "#duplicates") as tab:
        expect(tab.locator(".group b")).to_have_text(["red.ply", LONG])
        expect(tab.locator(".group .note")).to_contain_text("The first has the most faces")
        expect(tab.locator(".group li").first.locator("mark")).to_contain_text(["new", "144 faces"])
        assert_narrow_screens_fit(tab)
        tab.locator(".group .open").first.click()
        expect(tab.locator("#detail .problem")).to_contain_text("the whole address")

        tab.goto(tab.url.replace("#", "?key=k#"))
        tab.locator(".group .open").first.press("Enter")
        before = painted(tab, "#detail canvas")
        assert ("key" in tab.url, before[0] > 5 * before[2]) == (False, True)
        tab.press("#detail canvas", "ArrowRight")
        tab.wait_for_function(
            f"was => ({PAINTED})(document.querySelector('canvas'))[3] !== was", arg=before[3]
        )
        tab.click("#detail-below .open")
        with tab.expect_download() as download:
            tab.click("text=Download")
        assert download.value.path().read_bytes() == (tmp_path / "lib/old" / LONG).read_bytes()
        assert_narrow_screens_fit(tab)
        tab.go_back()
        expect(tab.locator(".group .open").first).to_be_focused()

        (tmp_path / "lib/new/red.ply").unlink()
        tab.click("#tab-duplicates")
        expect(tab.locator("#groups")).to_have_text("No two files have the same shape.")


def test_a_category_known_by_words(opened, bank, tmp_path, words_extra, monkeypatch):
    from tests.helpers.tiny_siglip import save_tiny_siglip  # It loads torch.

    save_tiny_siglip(tmp_path / "model")
    monkeypatch.setenv("ANCHORBANK_WORDS_MODEL", str(tmp_path / "model"))
    bank.index(save_all(tmp_path / "lib"), words=True)
    with opened(bank, "#categories") as tab:
        enter(tab, "#add input", "qzxv")
        expect(tab.locator("#notices")).to_contain_text("recognised by its name")
        tab.click("#tab-recognise")
        tab.set_input_files("#scan", tmp_path / "lib/ring.stl")
        expect(tab.locator(".answer .card").last).to_contain_text("known by name")
        expect(tab.locator("#answers h3 + .grid b").first).to_have_text("ring.stl")
