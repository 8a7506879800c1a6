import gc
import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from anchorbank import Bank
from anchorbank.cli.app import app
from anchorbank.io.reading import read
from anchorbank.runtime import devices, extras
from tests.helpers.scripted_endpoint import KEY, scripted_endpoint
from tests.helpers.solids import RADII, solid

pytest.register_assert_rewrite("tests.helpers.scene_files")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

WORDS_MODULES = extras._MODULES["words"]


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Collecting imports torch and the like, which would be searched for garbage over and over."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and not devices.gpu_count():
        pytest.skip("needs an NVIDIA GPU")


@pytest.fixture
def words_extra(monkeypatch, no_user_settings):
    monkeypatch.setitem(extras._MODULES, "words", WORDS_MODULES)
    monkeypatch.delenv("ANCHORBANK_WORDS_MODEL")


@pytest.fixture(autouse=True)
def no_user_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith("ANCHORBANK_") and not name.startswith("ANCHORBANK_TEST_"):
            monkeypatch.delenv(name)
    # Or a name with no recipe would download the real words model, here or in a child process.
    monkeypatch.setitem(extras._MODULES, "words", ("not_installed",))
    monkeypatch.setenv("ANCHORBANK_WORDS_MODEL", "no words model")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Keeps the tests' prepared models out of the user's cache, but not Hugging Face's."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("platformdirs.user_cache_path", lambda name: folder)
        yield folder


@pytest.fixture
def no_gpu(monkeypatch):
    """With one, `add` would choose Shap-E and download its weights."""
    monkeypatch.setattr(devices, "gpu_count", lambda: 0)


@pytest.fixture
def endpoint(monkeypatch, no_gpu):
    """The configured language model. Set its `answers`, and read its `requests`."""
    with scripted_endpoint() as server:
        monkeypatch.setenv("ANCHORBANK_LLM_URL", server.url)
        monkeypatch.setenv("ANCHORBANK_LLM_MODEL", "scripted")
        monkeypatch.setenv("ANCHORBANK_LLM_KEY", KEY)
        monkeypatch.setattr("anchorbank.generators.chat.PAUSES", (0, 0, 0))
        yield server


@pytest.fixture
def few_paper_points(monkeypatch):
    """Makes the paper's encoders quick, where their accuracy is beside the point."""
    monkeypatch.setattr("anchorbank.encoders.paper.POINTS", 128)


@pytest.fixture
def bank(tmp_path):
    """It has no file yet, and will be where `cli` looks for it."""
    with Bank(tmp_path / "anchorbank.db") as bank:
        yield bank


@pytest.fixture(scope="session")
def solids_file(tmp_path_factory):
    with Bank(tmp_path_factory.mktemp("solids") / "anchorbank.db") as bank:
        for kind in RADII:
            bank.add_examples(kind, [solid(kind, 0), solid(kind, 1)])
    return bank.path


@pytest.fixture
def solids_bank(solids_file, tmp_path):
    """Two balls, two rods and two plates, where `cli` looks for a bank."""
    with Bank(shutil.copy(solids_file, tmp_path)) as bank:
        yield bank


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party `data/` and `files/`, which is not part of the project."""
    if "ANCHORBANK_TEST_DATA" not in os.environ:
        pytest.skip("ANCHORBANK_TEST_DATA is not set")
    return Path(os.environ["ANCHORBANK_TEST_DATA"])


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """By name, a small file of every format."""
    from tests.helpers.shape_files import write_all  # It loads every format's library.

    return write_all(tmp_path_factory.mktemp("formats"))


@pytest.fixture
def load(tmp_path):
    """Saves text or bytes under a name, and reads the file."""

    def load(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read(tmp_path / name)

    return load


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs the command line in `tmp_path` and checks its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def cli_json(cli):
    """Runs a command with `--json` and returns its objects."""

    def run(*arguments, status=0):
        lines = cli(*arguments, "--json", status=status).stdout.splitlines()
        return [json.loads(line) for line in lines]

    return run
