"""What each command says when a model cannot be downloaded, from a stand-in for the Hub."""

import pickle
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from anchorbank.encoders.siglip import VARIABLE, WordsModelError
from tests.helpers.solids import solid

huggingface_hub = pytest.importorskip("huggingface_hub")

pytestmark = pytest.mark.usefixtures("words_extra", "no_gpu")

CAUSES = {
    "offline": "HF_HUB_OFFLINE is set",
    "hangs up": "the Hugging Face Hub cannot be reached",
    "no such model": "the Hugging Face Hub has no such model, or it needs a login",
}


@pytest.fixture(params=CAUSES)
def cause(request, tmp_path, monkeypatch):
    """An empty cache and a failing Hub. Gives the cause that messages should name."""

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            if request.param == "no such model":
                self.send_response_only(404)
                self.send_header("X-Error-Code", "RepoNotFound")
                self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        settings = {
            "ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "HF_HUB_OFFLINE": request.param == "offline",
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
        }
        for name, value in settings.items():
            monkeypatch.setattr(huggingface_hub.constants, name, value)
        yield CAUSES[request.param]
        server.shutdown()


def test_a_typo_still_gets_its_suggestion(cause, cli, tmp_path):
    (line,) = cli("add", "chiar", status=1).stderr.splitlines()
    assert line.startswith('error: no recipe knows "chiar" (closest: chair,')
    for part in (f"({cause});", VARIABLE, "--from PATH", "--recipe FILE"):
        assert part in line
    assert "--no-words" not in line  # `add` has no such option.
    assert not (tmp_path / "anchorbank.db").exists()


def test_a_name_with_a_recipe_is_pointed_to_it(cause, cli):
    (line,) = cli("add", "chair", "--generator", "words", status=1).stderr.splitlines()
    assert f"({cause});" in line
    assert line.endswith("(--generator recipe)")


@pytest.mark.parametrize("command", [("query", "rod.npy"), ("index", "rod.npy"), ("find", "rod")])
def test_the_way_out_is_no_words_and_it_works(cause, command, solids_bank, cli):
    np.save("rod.npy", solid("rod", 5))
    cli("index", "rod.npy", "--no-words")
    (line,) = cli(*command, "--words", status=1).stderr.splitlines()
    assert f"({cause});" in line
    assert line.endswith("give --no-words")
    cli(*command, "--no-words")


def test_shap_e_points_to_a_folder_and_to_recipes(cause, cli):
    pytest.importorskip("diffusers")
    line = cli("add", "chair", "--generator", "shap-e", status=1).stderr.splitlines()[-1]
    assert line.startswith(f"error: cannot download openai/shap-e: {cause}. ")
    assert "ANCHORBANK_SHAP_E" in line
    assert line.endswith("--generator recipe")


def test_the_error_comes_back_from_a_worker_unchanged():
    error = WordsModelError("no model")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
