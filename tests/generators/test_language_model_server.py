"""The protocol, against a real OpenAI-compatible server with a very small model."""

import os
import socket
import subprocess
import sys
import time

import httpx
import pytest

from anchorbank.generators import chat
from tests.helpers.plans import plan

pytestmark = pytest.mark.heavy

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
STARTUP_SECONDS = 300


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The address of `transformers serve` on loopback, and the name of its model."""
    for module in ("transformers", "fastapi", "uvicorn", "openai"):
        pytest.importorskip(module)
    from huggingface_hub import snapshot_download

    model = snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", model]
    command += ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu"]
    command += ["--dtype", "float32", "--default-seed", "0"]
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
    log = tmp_path_factory.mktemp("server") / "log.txt"
    with (
        log.open("w") as output,
        subprocess.Popen(command, env=os.environ | offline, stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + STARTUP_SECONDS
            while not answers(f"http://127.0.0.1:{port}/health"):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1", model
        finally:
            server.kill()


def answers(url):
    try:
        return httpx.get(url).is_success
    except httpx.TransportError:
        return False


@pytest.fixture(autouse=True)
def configured(served, no_user_settings, monkeypatch):
    monkeypatch.setenv("ANCHORBANK_LLM_URL", served[0])
    monkeypatch.setenv("ANCHORBANK_LLM_MODEL", served[1])
    monkeypatch.setenv("ANCHORBANK_LLM_MAX_TOKENS", "100")


def test_descriptions_become_the_prompts():
    ((_, orders),) = plan("teddy bear", [], n=4, generators=["shap-e"], describe=2).work
    prompts = [order.prompt for order in orders]
    assert prompts == 2 * orders[0].settings["descriptions"]
    assert len(set(prompts)) == 2


def test_a_reply_that_runs_out_of_tokens_is_noticed(monkeypatch):
    monkeypatch.setenv("ANCHORBANK_LLM_MAX_TOKENS", "3")
    reply = chat.endpoint().ask([{"role": "user", "content": "Tell me a long story."}])
    assert reply.text
    assert reply.cut_short


def test_an_unusable_recipe_is_retried_and_then_refused(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("ANCHORBANK_LLM_MAX_TOKENS", "8")
    monkeypatch.setattr("anchorbank.generators.recipe.ATTEMPTS", 2)
    message = cli("add", "theremin", "--generator", "llm-recipe", status=1).stderr
    assert "attempt 2" in message
    assert "no usable recipe" in message
    assert list(tmp_path.iterdir()) == []
