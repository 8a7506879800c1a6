"""Categories that rely on words, on a tiny random model."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
import trimesh

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.encoders.pictures import upright_hypotheses
from anchorbank.encoders.siglip import VARIABLE, Siglip
from anchorbank.encoders.words import DEFAULT_MODEL, MULTILINGUAL_MODEL, load_model
from anchorbank.errors import BankError, MissingExtraError
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.rendering import portrait
from anchorbank.geometry.transforms import random_rotation
from anchorbank.methods import terms
from anchorbank.methods.log_odds import with_words
from anchorbank.runtime import extras
from anchorbank.search import Selection
from anchorbank.search import query as query_path
from anchorbank.store import words
from anchorbank.store.embeddings import Model
from tests.helpers.bank_files import edit, released_bank
from tests.helpers.programs import python
from tests.helpers.shapes import fresh
from tests.helpers.solids import solid, write_labelled
from tests.helpers.tiny_siglip import plain_vectors, save_tiny_siglip

CONE = trimesh.creation.cone(1, 3)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return save_tiny_siglip(tmp_path_factory.mktemp("siglip"))


@pytest.fixture
def model(folder, words_extra, monkeypatch, cli):
    monkeypatch.setenv(VARIABLE, str(folder))
    monkeypatch.setattr(terms, "reference_names", lambda: list("abcdefghij"))  # For speed.
    return load_model(str(folder))


@pytest.fixture
def calls(monkeypatch):
    """The names that the model has read, and the pictures that it has seen."""
    made = {"name_vectors": [], "picture_vector": []}

    def counted(original, arguments):
        def call(self, given):
            arguments.extend(given if isinstance(given, list) else [given])
            return original(self, given)

        return call

    for name, arguments in made.items():
        monkeypatch.setattr(Siglip, name, counted(getattr(Siglip, name), arguments))
    return made


def teach(model, name, shape, monkeypatch):
    """Gives `name` a vector that suits the pictures of `shape`, as a trained model would."""
    seen, original = [], query_path.shape_vector
    with Bank() as bank, monkeypatch.context() as patch:
        patch.setattr(query_path, "shape_vector", lambda *a: seen.append(original(*a)) or seen[0])
        bank.query(shape, words=True)
        searcher = searcher_of(bank)
        words.save_worded(searcher.store, Model(searcher.method), [], (model, {name: seen[0]}))


def test_the_cheap_pass_agrees_with_the_plain_one(model):
    picture = portrait(Cloud(solid("plate", 0)), model.size)
    picture[..., 3] = picture[..., 3].clip(1)  # No patch is empty, so none is left out.
    seen, read = plain_vectors(model, picture, "a plate")
    assert model.picture_vector(picture) @ seen > 0.999
    assert model.text_vectors(["A plate"])[0] @ read > 0.999


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_weights_may_be_halves_and_in_shards(words_extra, tmp_path, dtype):
    model = load_model(str(save_tiny_siglip(tmp_path, seed=2, dtype=dtype, shard="50KB")))
    assert len(list(tmp_path.glob("*.safetensors"))) > 1
    _, read = plain_vectors(model, np.zeros((64, 64, 4)), "a plate")
    assert model.text_vectors(["a plate"])[0] @ read > 0.999


def test_a_prepared_tower_is_kept_and_may_be_lost_or_damaged(folder, own_cache, monkeypatch):
    picture = portrait(Cloud(solid("plate", 0)), 64)

    def embedded():
        return Siglip("tiny", folder).picture_vector(picture).tolist()

    shutil.rmtree(own_cache)
    expected, (tower,) = embedded(), own_cache.glob("*.onnx")  # The text tower is not needed.
    sound = tower.read_bytes()
    for content in (b"", sound[:-9], sound[:5000] + bytes(500) + sound[5500:]):
        tower.write_bytes(content)
        assert (embedded(), tower.read_bytes()) == (expected, sound)
    with monkeypatch.context() as patch:
        patch.setattr("anchorbank.encoders.siglip_graphs.image_graph", None)
        assert embedded() == expected
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tower / "not a folder")
    assert embedded() == expected


def test_words_load_neither_torch_nor_transformers(model, tmp_path):
    code = """
import sys, numpy, anchorbank
with anchorbank.Bank() as bank:
    bank.add("zzyzx", generators="words")
    print(bank.query(numpy.random.rand(3000, 3)).matches[0].category)
print({"torch", "transformers"} & set(sys.modules))
"""
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    assert python(code, env=environment).split() == ["zzyzx", "set()"]


def test_any_name_is_added_once_and_its_vector_is_kept(model, cli, cli_json, calls, monkeypatch):
    added = cli("add", "octopuz", "zzyzx")
    assert "closest: octopus" in added.stderr
    assert "zzyzx: added 1 name" in added.stdout
    monkeypatch.delenv(VARIABLE)
    assert "enough already" in cli("add", "Zzyzx").stdout
    assert cli_json("list")[1] == {"category": "zzyzx", "anchors": 0, "words": True}
    assert cli_json("info")[0]["words_model"] == model.source
    CONE.export("cone.stl")
    with Bank() as bank:
        before = searcher_of(bank).store.state()
        first, again = (cli_json("query", "cone.stl", "--refine", "--neighbours", 2) for _ in "12")
        assert searcher_of(bank).store.state() == before  # Or `query --out` could not resume.
    assert first == again
    assert [(m["anchor"], m["likeness"]) for m in first[0]["matches"]] == [(None, 0)] * 2
    assert first[0]["rotation"] is None
    assert len(calls["name_vectors"]) == len(set(calls["name_vectors"]))


def test_a_name_wins_on_its_picture_beside_anchors_and_scores_add_up(model, cli, monkeypatch):
    cli("add", "table", "mug", "zzyzx", "--n", 2)
    teach(model, "zzyzx", CONE, monkeypatch)
    with Bank() as bank:
        result = bank.query(CONE)
        assert result.matches[0].category == "zzyzx"
        assert all(match.anchor and 0 < match.likeness < 1 for match in result.matches[1:])
        assert sum(match.score for match in result.matches) <= 1
        for options in ({"words": False}, {"selection": Selection("recipe")}):
            assert {m.category for m in bank.query(CONE, **options).matches} == {"table", "mug"}
        (only,) = bank.query(CONE, selection=Selection("words")).matches
        assert only.category == "zzyzx"


def test_words_tell_apart_categories_with_the_same_anchors(model, cli, monkeypatch):
    cli("add", "sushi box", "bento box", "--n", 2)
    box = trimesh.creation.box((3, 2, 1))
    teach(model, "bento box", box, monkeypatch)
    with Bank() as bank:
        plain, worded = bank.query(box), bank.query(box, words=True)
    assert plain.matches[0].score == plain.matches[1].score
    assert worded.matches[0].category == "bento box"
    assert worded.matches[0].score > worded.matches[1].score
    assert worded.rotation is not None


def test_no_picture_is_taken_where_it_could_change_nothing(model, cli, calls):
    cli("add", "table", "mug", "--n", 4)
    with Bank() as bank:
        sure = fresh("table", 0, 8000)
        assert bank.query(sure, words=True).matches == bank.query(sure).matches
    assert not calls["picture_vector"]


def test_on_a_sparse_scan_anchors_keep_their_scores(model, cli):
    cli("add", "table", "mug", "zzyzx", "--n", 2)
    with Bank() as bank:
        scan = solid("rod", 0, 500)
        plain, worded = (
            {m.category: m.score for m in bank.query(scan, words=w).matches} for w in (False, True)
        )
    assert 0 < worded.pop("zzyzx") < 1 - sum(plain.values())
    assert worded == pytest.approx(plain)


def test_a_known_up_takes_one_picture_and_an_unknown_one_more(model, cli, calls):
    cli("add", "zzyzx")
    block = trimesh.creation.box((3, 2, 1))
    block.export("block.glb")
    cli("query", "block.glb")
    cli("query", "block.glb", "--up", "x")
    assert len(calls["picture_vector"]) == 2
    with Bank() as bank:
        bank.query(block.apply_transform(trimesh.transformations.euler_matrix(1, 2, 3)))
    assert len(calls["picture_vector"]) > 3


def test_a_bank_of_only_names_is_scored_drawn_and_refuses_no_words(model, cli, cli_json):
    cli("add", "ball", "rod", "--generator", "words")
    write_labelled("set.npz", [("ball", "ball"), ("rod", "rod")] * 6)
    scored = cli("eval", "set.npz", "--json", "--out", "rows.csv", "--report", "page.html")
    assert '"count": 12' in scored.stdout
    assert "--no-words turns them off" in scored.stderr
    assert "by its name" in Path("page.html").read_text()
    CONE.export("cone.stl")
    cli("query", "cone.stl", "--plot", "cone.png", "--out", "cone.parquet")
    assert "need --words" in cli("query", "cone.stl", "--no-words", status=1).stderr
    assert "no anchors" in cli("list", "ball").stderr
    assert "no anchors" in cli("show", "ball", "--out", "ball.png", status=1).stderr
    floor = np.random.default_rng(0).uniform(-4, 4, (8000, 3)) * (1, 1, 0) - (0, 0, 0.8)
    np.save("scene.npy", np.vstack([floor, solid("ball", 0)]))
    (found,) = cli_json("query", "scene.npy", "--segment")
    assert len(found["matches"]) == 2
    cli("reembed")
    cli("check")


def test_names_survive_edits_backups_exports_and_merges(model, cli, cli_json, monkeypatch):
    cli("add", "zzyzx", "qwfp")
    cli("add", "mug", "--n", 1, "--generator", "recipe", "--generator", "words")
    cli("add", "table", "--n", 1)
    monkeypatch.setitem(extras._MODULES, "words", ("not_installed",))  # None of these needs it.
    cli("remove", "--anchor", 1)
    cli("rename", "zzyzx", "xyzzy")
    assert "qwfp: removed" in cli("remove", "qwfp").stdout
    cli("backup", "copy.db")
    cli("export", "all.parquet")
    cli("export", "one.parquet", "xyzzy")
    listed = cli_json("list")
    assert [tuple(row.values()) for row in listed] == [
        ("mug", 0, True),
        ("table", 1, False),
        ("xyzzy", 0, True),
    ]
    for source, held in {
        "copy.db": listed,
        "all.parquet": listed,
        "one.parquet": listed[2:],
    }.items():
        cli("merge", source, "--bank", f"{source}.db")
        assert "name" not in cli("merge", source, "--bank", f"{source}.db").stdout
        assert cli_json("list", "--bank", f"{source}.db") == held
    cli("remove", "xyzzy")
    assert "overwrite" in cli("export", "one.parquet", status=2).stderr


@pytest.mark.parametrize("release", [1, 4])
def test_an_older_bank_takes_words(model, cli, tmp_path, release):
    released_bank(release, tmp_path)
    cli("add", "zzyzx")
    with Bank() as bank:
        assert bank.worded() == ["zzyzx"]
        assert len(bank.query(CONE).matches) == 3


def test_vectors_are_computed_again_after_damage_or_for_another_model(model, cli, tmp_path, calls):
    cli("add", "zzyzx", "qwfp")
    with Bank() as bank:
        sound = bank.query(CONE).matches
    edit("anchorbank.db", "UPDATE name_vectors SET vector = zeroblob(128) WHERE name = 'qwfp'")
    with Bank() as bank:
        assert bank.query(CONE).matches == sound
    other = save_tiny_siglip(tmp_path / "other", seed=1)
    cli("add", "zzyzx", "--words-model", other)
    with Bank() as bank:
        assert bank.info()["words_model"] == str(other)
    assert calls["name_vectors"].count("zzyzx") == 2


@pytest.mark.parametrize(
    "fault", ["no folder", "no weights", "short weights", "bad tokens", "other kind", "offline"]
)
def test_a_missing_model_gets_one_line_and_leaves_no_bank(fault, model, cli, monkeypatch):
    source = Path(shutil.copytree(model.source, "broken"))
    match fault:
        case "no folder":
            source = Path("/nowhere/model")
        case "no weights":
            (source / "model.safetensors").unlink()
        case "short weights":
            (source / "model.safetensors").write_bytes(b"\xff" * 100)
        case "bad tokens":
            (source / "tokenizer.json").write_text("{")
        case "other kind":
            (source / "config.json").write_text('{"model_type": "bert"}')
        case "offline":
            monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
            source = "anchorbank-tests/absent"
    message = cli("add", "zzyzx", "--words-model", source, status=1).stderr
    assert message.count("\n") == 1
    assert VARIABLE in message
    assert not Path("anchorbank.db").exists()


def test_a_name_in_another_script_brings_the_multilingual_model(model, cli, monkeypatch):
    monkeypatch.delenv(VARIABLE)
    asked = []
    for module in ("adding.add", "store.words"):
        monkeypatch.setattr(
            f"anchorbank.{module}.load_model", lambda name, **_: asked.append(name) or model
        )
    cli("add", "zzyzx größe µ", "--bank", "latin.db")
    cli("add", "鳥居")
    assert asked == [DEFAULT_MODEL, MULTILINGUAL_MODEL]


def test_a_bank_cannot_choose_what_is_downloaded(model, cli, monkeypatch):
    cli("add", "zzyzx")
    monkeypatch.delenv(VARIABLE)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    edit("anchorbank.db", "UPDATE words_model SET source = 'anchorbank-tests/absent'")
    CONE.export("cone.stl")
    assert "to download it" in cli("query", "cone.stl", status=1).stderr


def test_without_the_extra_one_line_says_what_to_do(model, cli, monkeypatch):
    cli("add", "zzyzx", "table", "--n", 1)
    monkeypatch.setitem(extras._MODULES, "words", ("not_installed",))
    for command in (["add", "qwfp"], ["add", "mug", "--generator", "words"]):
        (line,) = cli(*command, status=1).stderr.splitlines()
        assert '".[words]"' in line
    with Bank() as bank:
        assert bank.categories() == {"table": 1, "zzyzx": 0}
        with pytest.raises(MissingExtraError, match="--no-words"):
            bank.query(CONE)
        assert len(bank.query(CONE, words=False).matches) == 1
        bank.remove("zzyzx", "table")
        with pytest.raises(BankError, match="no categories"):
            bank.query(CONE)


@pytest.mark.parametrize("name", ["chair", "table lamp", "mug", "car", "bottle"])
def test_the_usual_way_up_is_among_those_tried_in_any_pose(name):
    rotation = random_rotation(np.random.default_rng(0))
    cloud = downsample(Cloud(fresh(name) @ rotation.T))
    tried = upright_hypotheses(cloud, cloud.frame, None, None)
    assert max(stood[2] @ rotation[:, 2] for stood, _ in tried) > 0.95
    assert sum(weight for _, weight in tried) == pytest.approx(1)
    ((stood, _),) = upright_hypotheses(cloud, cloud.frame, rotation[:, 0], None)
    assert np.allclose(stood[2], rotation[:, 0])


def test_words_count_for_less_on_a_sparse_scan_and_a_bare_name_ranks_between_anchors():
    before = terms.WithoutWords(np.array([[0.8, np.nan, 0]] * 2), np.array([0, 1.9]), np.arange(2))

    def scores(lead):
        return with_words(before, terms.NameLogits(np.array([[0, lead, 0]] * 2), *np.zeros((3, 2))))

    assert (np.diff(scores(0)) < 0).all()
    mesh, scan = np.log(scores(1)[:, 1] / scores(1)[:, 0] / (scores(0)[:, 1] / scores(0)[:, 0]))
    assert 0 < scan < mesh / 2
