"""The package works when installed away from its source, and with its oldest dependencies."""

import json
import os
import shutil
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from packaging.requirements import Requirement

from anchorbank.generators.recipe import built_in
from anchorbank.recipes import sample
from tests.helpers.programs import run
from tests.helpers.solids import solid

pytestmark = pytest.mark.heavy

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit of a new repository, less what git ignores."""
    copy = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.stdout.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the source distribution, so that both are tested."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, repository, cwd=folder)
    return next(folder.glob("*.whl"))


def install(requirement, folder):
    """A new environment that borrows this one's dependencies. Returns its folder of scripts."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    # The .pth files of a borrowed folder are not read, so the editable install stays behind.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = Path(paths["scripts"], "python")
    run(python, "-m", "pip", "install", "--no-deps", "--ignore-installed", requirement, cwd=folder)
    return python.parent


def test_the_wheel_holds_one_package_with_every_file(wheel, repository):
    sources = {"anchorbank": "", "cli": "cli", "data": "data", "migrations": "migrations"}
    wanted = {
        Path("anchorbank", inside, path.relative_to(repository / source)).as_posix()
        for source, inside in sources.items()
        for path in (repository / source).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_demo_add_and_query(origin, wheel, repository, tmp_path):
    requirement = wheel if origin == "wheel" else f"git+{repository.as_uri()}"
    scripts = install(requirement, tmp_path / "environment")
    where = "import anchorbank.cli; print(anchorbank.cli.__file__)"
    assert Path(run(scripts / "python", "-c", where, cwd=tmp_path).stdout).is_relative_to(tmp_path)

    def anchorbank(*arguments):
        return run(scripts / "anchorbank", *arguments, cwd=tmp_path).stdout

    assert "anchorbank query scan.ply" in anchorbank("demo")
    anchorbank("add", "teddy bear", "ball", "--n", 7, "--generator", "recipe")
    np.save(tmp_path / "scan.npy", solid("ball", 0))
    answer = json.loads(anchorbank("query", "scan.npy", "--json"))
    assert [match["category"] for match in answer["matches"]] == ["ball", "teddy bear"]


def test_words_work_with_the_newest_versions_allowed(wheel, tmp_path):
    """Here transformers holds some of them back, and users of `words` do not have it."""
    np.save(tmp_path / "scan.npy", sample(built_in("chair"), 1, 16_000))
    environment = {k: v for k, v in os.environ.items() if k != "ANCHORBANK_WORDS_MODEL"}
    with TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
        run(scripts / "python", "-m", "pip", "install", "--no-compile", f"{wheel}[words]")
        program, options = scripts / "anchorbank", {"cwd": tmp_path, "env": environment}
        run(program, "add", "airplane", "chair", "--generator", "words", **options)
        answer = json.loads(run(program, "query", "scan.npy", "--json", **options).stdout)
    assert [match["category"] for match in answer["matches"]] == ["chair", "airplane"]


def lowest_versions(extras):
    """A pin at the lower bound of each direct dependency, with those of the `extras`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    optional = (line for extra in extras for line in project["optional-dependencies"][extra])
    for requirement in map(Requirement, [*project["dependencies"], *optional]):
        if requirement.name == "torch":
            # An older one brings gigabytes of CUDA libraries of its own.
            yield f"torch=={metadata.version('torch').partition('+')[0]}"
        elif requirement.name != "anchorbank":
            (lowest,) = (each.version for each in requirement.specifier if each.operator == ">=")
            if not requirement.marker or requirement.marker.evaluate():
                yield f"{requirement.name}=={lowest}"


def test_the_main_jobs_work_with_the_lowest_versions_allowed(repository):
    """Runs their own tests, since an old library may give a wrong result and no error."""
    extras = ["formats", "report", "serve", "torch", "words"]
    folders = ("adding", "geometry", "library", "scenes", "search", "server")
    jobs = [f"tests/{folder}" for folder in folders]
    environment = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
    environment.pop("ANCHORBANK_TEST_DATA", None)
    with TemporaryDirectory() as folder:  # Too large to leave among pytest's.
        venv.create(folder, with_pip=True)
        python = Path(sysconfig.get_path("scripts", "venv", {"base": folder}), "python")
        package = ("--editable", f".[{','.join(extras)}]")
        tools = ("hypothesis", "pytest", "transformers==5.0.0", "trimesh")
        wanted = (*package, *lowest_versions(extras), *tools)
        run(python, "-m", "pip", "install", "--no-compile", *wanted, cwd=repository)
        run(
            python, "-m", "pytest", "-xq", "-m", "not heavy", *jobs, cwd=repository, env=environment
        )
