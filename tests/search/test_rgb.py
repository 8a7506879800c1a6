"""A depth image's colour picture, on a tiny random words model."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from anchorbank.encoders.siglip import VARIABLE, Siglip
from anchorbank.errors import ShapeError
from tests.helpers.tiny_siglip import save_tiny_siglip
from tests.io.test_depth_images import INTRINSICS, picture_of_a_ball

DEPTHS = picture_of_a_ball()[..., 2]
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def photograph(colour):
    """The ball in that colour, on green."""
    return np.where(DEPTHS[..., None] > 0, colour, GREEN).astype(np.uint8)


@pytest.fixture
def shown(bank, cli, words_extra, tmp_path, monkeypatch):
    """The pictures that the words model is given."""
    monkeypatch.setenv(VARIABLE, str(save_tiny_siglip(tmp_path / "model")))
    monkeypatch.setattr("anchorbank.methods.terms.reference_names", lambda: list("abcdefghij"))
    cli("add", "ball", "box", "--n", 2)
    pictures, embed = [], Siglip.picture_vector
    monkeypatch.setattr("anchorbank.search.classify.needs_picture", lambda b: b.sparsity == 0)
    monkeypatch.setattr(Siglip, "picture_vector", lambda m, p: pictures.append(p) or embed(m, p))
    return pictures


def middles(pictures):
    return [tuple(picture[32, 32, :3].tolist()) for picture in pictures]


def test_the_model_sees_the_objects_box_of_the_photograph(shown, cli_json):
    np.save("depth.npy", DEPTHS * (np.arange(160) < 80))  # The left half of the ball.
    Image.fromarray(photograph(RED)).save("colour.png")
    cli_json("query", "depth.npy", "--intrinsics", INTRINSICS, "--rgb", "colour.png")
    (picture,) = shown
    assert middles(shown) == [RED]
    assert (picture[:, 0, 3].any(), picture[:, 32, 3].all()) == (False, True)
    assert tuple(picture[1, 16, :3]) == GREEN


def test_each_frame_of_a_stream_may_bring_its_own(shown, bank):
    buffer = photograph(RED)

    def camera():
        for colour in (RED, BLUE):
            buffer[:] = photograph(colour)
            yield DEPTHS, buffer

    for read_ahead in (False, True):
        shown.clear()
        list(bank.query_stream(camera(), intrinsics=INTRINSICS, read_ahead=read_ahead))
        assert sorted(middles(shown)) == [BLUE, RED]


def test_a_folder_of_pictures_is_matched_by_name(shown, cli):
    for folder in ("depth", "rgb"):
        Path(folder).mkdir()
    for number, colour in enumerate((RED, BLUE, None)):
        np.save(f"depth/{number}.npy", DEPTHS)
        if colour:
            Image.fromarray(photograph(colour)).save(f"rgb/{number}.PNG")
    query = ("query", "depth", "--intrinsics", INTRINSICS, "--rgb")
    assert "2.npy: rgb holds no colour picture 2.png" in cli(*query, "rgb", status=1).stderr
    assert sorted(middles(shown)) == [BLUE, RED]
    assert "not several" in cli(*query, "rgb/0.PNG", status=2).stderr


def test_a_picture_that_cannot_be_the_frames_is_refused(shown, bank, cli):
    def refusal(shape, rgb):
        return bank.query_many([(shape, rgb)], intrinsics=INTRINSICS)[0].error

    Image.fromarray((DEPTHS * 1000).astype("u2")).save("depth.png")
    assert "the colour picture has 80 × 60" in refusal(DEPTHS, photograph(RED)[::2, ::2])
    assert "uint8" in refusal(DEPTHS, photograph(RED) / 255)
    assert "depth.png: is a depth image" in refusal(DEPTHS, "depth.png")
    assert "no.jpg: no such file" in refusal(DEPTHS, "no.jpg")
    with pytest.raises(ShapeError, match="is not a depth image"):
        bank.query(
            np.random.default_rng(0).random((99, 3)), intrinsics=INTRINSICS, rgb=photograph(RED)
        )


def test_a_grey_view_leaves_the_anchors_scores_alone_and_a_photograph_does_not(shown, bank):
    def scores(**options):
        return [each.score for each in bank.query(DEPTHS, intrinsics=INTRINSICS, **options).matches]

    assert scores(words=True) == pytest.approx(scores(words=False))
    assert scores(rgb=photograph(RED)) != pytest.approx(scores(words=False))
