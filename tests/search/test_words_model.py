"""Words with the real default model, from the Hugging Face Hub."""

import numpy as np
import pytest
import trimesh

from anchorbank import Bank
from anchorbank.encoders.pictures import FOLDER, GREY
from anchorbank.encoders.words import DEFAULT_MODEL, MULTILINGUAL_MODEL, load_model
from anchorbank.generators.recipe import built_in, sample
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rendering import portrait
from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes import sample as points_of
from tests.helpers.tiny_siglip import plain_vectors
from training.calibration.negatives import draw_negative

pytestmark = [pytest.mark.heavy, pytest.mark.usefixtures("words_extra")]

NAMES = ["chair", "airplane", "teapot", "guitar", "bicycle", "hammer"]


def test_names_alone_recognise_shapes_in_any_pose_and_leave_the_rest_unknown(tmp_path):
    rng = np.random.default_rng(0)

    def rotated(name):
        return points_of(built_in(name), 1, 16_000) @ random_rotation(rng).T

    with Bank(tmp_path / "bank.db") as bank:
        for name in [*NAMES, "doughnut"]:
            bank.add(name, generators="words")
        results = bank.query_many([*map(rotated, NAMES), trimesh.creation.torus(1, 0.35)])
        assert [result.matches[0].category for result in results] == [*NAMES, "doughnut"]
        assert sum(result.label is not None for result in results) >= 5
        others = [
            *map(rotated, ["bed", "elephant", "ladder"]),
            *(draw_negative(rng) for _ in range(4)),
        ]
        assert [result.label for result in bank.query_many(others)] == [None] * 7


@pytest.mark.parametrize("name", [DEFAULT_MODEL, MULTILINGUAL_MODEL])
def test_it_agrees_with_transformers_and_has_its_references(name):
    model = load_model(name)
    assert (FOLDER / f"{model.fingerprint}.npz").is_file()
    picture = portrait(Cloud(sample(built_in("chair"), 0).points), model.size, GREY)
    seen, read = plain_vectors(model, picture, text := "a chair, größe 2 (椅子).")
    assert model.picture_vector(picture) @ seen > 0.95
    assert model.text_vectors([text])[0] @ read > 0.995
