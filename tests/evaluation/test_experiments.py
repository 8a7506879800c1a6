"""`experiment`: the paper's comparisons, over draws from a pool of anchors."""

import shutil
from pathlib import Path
from statistics import fmean, stdev

import numpy as np
import pytest
import torch
from matplotlib import image

from anchorbank import Bank
from anchorbank.encoders.paper import PaperEncoder, unit_sample
from anchorbank.evaluation import experiments
from anchorbank.evaluation.experiments import Design, run
from anchorbank.evaluation.pool import Pool
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.methods import Method
from anchorbank.recipes import library, sample
from anchorbank.runtime.tasks import silent
from anchorbank.search import Selection
from tests.helpers.checkpoints import write_checkpoint
from tests.helpers.scripted_endpoint import says
from tests.helpers.small_recipes import ROD
from tests.helpers.solids import solid, write_labelled

NAMES = ("airplane", "chair")
SMALL = ("set.npz", "--pool", 3, "--n", 2, "--repeats", 2)


@pytest.fixture(scope="module")
def pooled(tmp_path_factory):
    """A data set of two classes, and a bank that already holds their anchors."""
    folder = tmp_path_factory.mktemp("experiments")
    shapes = [(name, sample(library.find(name), seed, 1024)) for name in NAMES for seed in (90, 91)]
    labels, points = zip(*shapes, strict=True)
    np.savez(folder / "set.npz", points=points, label=labels)
    with Bank(folder / "experiment.db") as bank:
        for name in NAMES:
            bank.add(name, 3, generators="recipe")
    return folder


@pytest.fixture
def bank(cli, pooled):
    shutil.copytree(pooled, ".", dirs_exist_ok=True)
    with Bank("experiment.db") as copy:
        yield copy


@pytest.fixture
def encoded(monkeypatch):
    """The clouds given to the paper's encoders, whose networks are spared."""
    clouds = []

    def network(points):
        clouds.extend(points.numpy())
        return points.flatten(1)[:, :256]

    def load(name, checkpoint):
        module = torch.nn.Identity()
        module.forward = network
        return Method(PaperEncoder(name, module, "cpu"))

    monkeypatch.setattr(experiments, "load_method", load)
    return clouds


def column(records, key):
    return [record[key] for record in records]


def test_one_command_generates_the_anchors_and_draws_the_curve(cli, cli_json, pooled):
    shutil.copy(pooled / "set.npz", ".")
    records = cli_json("experiment", "anchors", *SMALL, "--plot", "curve.png")
    assert column(records, "n") == [1, 2]
    assert records[1]["overall_accuracy"] >= 0.75
    assert image.imread("curve.png").std() > 0.02
    assert not Path("anchorbank.db").exists()
    anchors = cli_json("list", "chair", "--bank", "experiment.db")
    assert column(anchors, "seed") == [0, 1, 2]
    assert cli_json("experiment", "anchors", *SMALL) == records
    assert cli_json("list", "chair", "--bank", "experiment.db") == anchors


def test_an_aligned_run_on_the_whole_pool_equals_eval(bank):
    aligned, rotated = run(bank, "set.npz", Design("poses", n=3, pool=3, repeats=1))
    assert (aligned.pose, rotated.pose) == ("aligned", "rotated")
    expected = bank.evaluate("set.npz", rotate=False, selection=Selection(first=3))
    assert aligned.reports[0].confusion == expected.confusion
    assert aligned.to_json()["overall_accuracy_sd"] is None


def test_a_draw_of_the_whole_pool_has_no_spread(bank, cli, cli_json):
    whole = ("set.npz", "--pool", 2, "--n", 2, "--repeats", 2)
    assert "±" not in cli("experiment", "generators", *whole).stdout
    some, every = cli_json("experiment", "anchors", *whole)
    assert (some["repeats"], every["repeats"], every["overall_accuracy_sd"]) == (2, 1, None)
    assert some["overall_accuracy_sd"] is not None


def test_means_and_spread_are_over_draws_of_supplied_examples(cli):
    write_labelled("set.npz", [("ball", "ball"), ("rod", "rod")])
    with Bank("experiment.db") as bank:
        bank.add_examples("ball", [solid("ball", 0), solid("rod", 1)])
        bank.add_examples("rod", [solid("rod", 0) * (1, 2, 2), solid("rod", 100) + 1])
        (found,) = run(bank, "set.npz", Design("generators", ["file"], n=1, pool=2, repeats=8))
    values, record = [report.overall_accuracy for report in found.reports], found.to_json()
    assert len(set(values)) > 1
    assert record["overall_accuracy"] == pytest.approx(fmean(values))
    assert record["overall_accuracy_sd"] == pytest.approx(stdev(values))
    assert (
        "has 2 anchors from file, not 7"
        in cli("experiment", "generators", "set.npz", "--generator", "file", status=1).stderr
    )


def test_each_cloud_is_embedded_once_however_many_draws(bank, encoded):
    assert len(list(run(bank, "set.npz", Design("anchors", n=3, pool=3, repeats=4)))) == 3
    assert len(encoded) == 4 + 2 * 3


@pytest.mark.parametrize(("up", "axes"), [("z", [0, 1, 2]), ("y", [1, 2, 0]), ("x", [2, 0, 1])])
def test_aligned_runs_match_up_axes_and_rotated_runs_rotate_the_anchors(cli, encoded, up, axes):
    post = solid("rod", 0)[:, ::-1]
    np.savez("set.npz", points=[(post + 1)[:, axes]], label=["post"])
    with Bank("experiment.db") as bank:
        bank.add_examples("post", [post])
        list(run(bank, "set.npz", Design("poses", ["file"], n=1, pool=1, repeats=1, up=up)))
    anchor, query, turned_anchor, turned_query = encoded
    upright = unit_sample(downsample(Cloud(post)).points)
    np.testing.assert_allclose([anchor, query], [upright, upright], atol=1e-3)
    for rotated in (turned_anchor, turned_query):
        assert not np.allclose(rotated, upright, atol=0.1)
        # Sorted, since rounding may swap two points that are equally far out.
        products = (np.sort(cloud @ cloud.T, axis=None) for cloud in (rotated, upright))
        np.testing.assert_allclose(*products, atol=1e-3)
    assert not np.allclose(turned_anchor, turned_query, atol=0.1)


def test_generators_and_their_ensemble(bank, cli, cli_json):
    bank.add_examples("airplane", [solid("ball", seed) for seed in range(3)])
    bank.add_examples("chair", [sample(library.find("airplane"), s, 1024) for s in range(50, 53)])
    both = ("--generator", "recipe", "--generator", "file")
    records = cli_json("experiment", "generators", *SMALL, *both)
    assert column(records, "source") == ["recipe", "file", "ensemble"]
    assert column(records, "per_class")[1]["airplane"] == 0 < records[0]["per_class"]["airplane"]
    assert "ensemble" in cli("experiment", "encoders", *SMALL, *both).stdout

    pool = Pool(bank, NAMES, 3, None, silent)
    recipe, file, ensemble = Design("generators", ["recipe", "file"]).sources(pool)
    assert ensemble.draw(2, seed=1) == recipe.draw(2, seed=1) + file.draw(2, seed=1)


def test_one_categorys_prompts_are_tried_in_turn(bank, cli_json):
    options = ("--category", "Chair", "--prompt", "car", "--prompt", "stool")
    records = cli_json("experiment", "prompts", *SMALL, *options)
    assert column(records, "source") == ["recipe", "recipe, car", "recipe, stool"]
    design = Design("prompts", category="chair", prompts=["car"])
    named, car = design.sources(Pool(bank, NAMES, 3, None, silent))
    assert [a.provenance.prompt for a in named.draw(3, 0)] == ["airplane"] * 3 + ["chair"] * 3
    assert [a.provenance.prompt for a in car.draw(3, 0)] == ["airplane"] * 3 + ["car"] * 3


def test_names_against_descriptions(bank, cli_json, endpoint):
    listed = says("1. A tall thing with four legs.\n2. A low thing with wide wings.")
    rod = says(ROD)
    endpoint.answers = [listed, rod, rod, listed, rod]
    options = ("--generator", "llm-recipe", "--describe", 2)
    records = cli_json("experiment", "prompts", *SMALL, *options)
    assert column(records, "source") == ["llm-recipe", "llm-recipe, described"]
    design = Design("prompts", ["llm-recipe"], describe=2)
    named, described = design.sources(Pool(bank, NAMES, 3, None, silent))
    assert [a.provenance.prompt for a in named.draw(1, 0)] == ["An airplane.", "A chair."]
    for seed in range(5):
        assert len({(a.category, a.provenance.prompt) for a in described.draw(2, seed)}) == 4


def test_encoders_take_their_checkpoints_in_order(bank, cli_json, few_paper_points):
    files = [write_checkpoint(name, Path(f"{name}.ckpt")) for name in ("tetrasphere", "tap")]
    records = cli_json(
        *("experiment", "encoders", "set.npz", "--pool", 1, "--n", 1, "--repeats", 1),
        *("--encoder", "tetrasphere", "--encoder", "default", "--encoder", "tap"),
        *("--checkpoint", files[0], "--checkpoint", files[1]),
    )
    titles = ["tetrasphere (tetrasphere.ckpt)", "default", "tap (tap.ckpt)"]
    assert column(records, "encoder") == titles
    assert len(set(column(records, "fingerprint"))) == 3
    assert bank.info()["encoder"] == "default"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["nonsense"], 2, "anchors, generators"),
        (["anchors", "--n", 60], 2, "--pool"),
        (["anchors", "--repeats", 0], 2, "--repeats"),
        (["poses", "--up", "w"], 2, "x, y or z"),
        (["poses", "--plot", "x.png"], 2, "--plot"),
        (["anchors", "--plot", "nowhere/x.png"], 1, "cannot be written"),
        (["prompts"], 2, "--describe"),
        (["prompts", "--category", "sofa", "--prompt", "bed"], 2, "no class 'sofa'"),
        (["encoders", "--checkpoint", "x.ckpt"], 2, "has no --encoder"),
        (["encoders", "--encoder", "tap"], 1, "needs a checkpoint"),
    ],
)
def test_mistakes_are_refused_before_anything_is_generated(cli, pooled, arguments, status, cause):
    kind, *options = arguments
    assert cause in cli("experiment", kind, pooled / "set.npz", *options, status=status).stderr
    assert list(Path().iterdir()) == []
