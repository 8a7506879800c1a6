"""Talking to a language model's endpoint: retries, proxies, failures and the key."""

import time
from email.utils import formatdate

import pytest

from anchorbank import Bank
from anchorbank.errors import GeneratorError
from anchorbank.generators import chat
from anchorbank.generators.prompts import descriptions
from tests.helpers.plans import plan
from tests.helpers.scripted_endpoint import KEY, Answer, Scripted, says
from tests.helpers.small_recipes import ROD

ADD = ("add", "zzyzx", "--n", 2)


class BehindSocks(Scripted):
    """A SOCKS5 proxy that is itself every host it is asked for."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        self.server.tunnelled_to = self.rfile.read(self.rfile.read(5)[4] + 2)[:-2]
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        super().handle()


def test_a_wait_may_be_a_date_and_an_overload_may_come_with_any_status(endpoint, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    endpoint.answers = [
        Answer(status=529, headers={"Retry-After": formatdate(time.time() + 30, usegmt=True)}),
        Answer('{"error": {"code": 429}}', headers={"Retry-After": "1.5"}),
        Answer('{"choices": [{"error": {"code": 502}}]}', headers={"Retry-After": "soon"}),
        says("A tall jar."),
    ]
    assert descriptions("jar", 1, []) == ["A tall jar."]
    assert waits == [pytest.approx(25, abs=5), 1.5, 0]


def test_a_socks_proxy_carries_the_request(endpoint, monkeypatch):
    endpoint.RequestHandlerClass, endpoint.answers = BehindSocks, [says("A tall jar.")]
    for name in ("http_proxy", "https_proxy", "no_proxy"):
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("all_proxy", f"socks5h://127.0.0.1:{endpoint.server_port}")
    monkeypatch.setenv("ANCHORBANK_LLM_URL", "http://model.invalid/v1")
    assert descriptions("jar", 1, []) == ["A tall jar."]
    assert endpoint.tunnelled_to == b"model.invalid"
    monkeypatch.setenv("all_proxy", f"socks4://127.0.0.1:{endpoint.server_port}")
    with pytest.raises(GeneratorError, match="socks5://"):
        descriptions("jar", 1, [])


def test_a_busy_server_is_asked_again_when_it_says(endpoint, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    endpoint.answers = [Answer(status=429, headers={"Retry-After": "7"}), Answer(status=503)]
    endpoint.answers.append(says(ROD))
    assert plan("zzyzx", [], n=1).count == 1
    assert waits == [7, 0]


def test_the_newer_name_of_the_token_limit_is_used_when_asked_for(endpoint):
    endpoint.answers = [Answer("Use 'max_completion_tokens' instead.", 400), says(ROD)]
    plan("zzyzx", [])
    assert "max_tokens" not in endpoint.requests[1]
    assert endpoint.requests[1]["max_completion_tokens"] == chat.DEFAULT_TOKENS


@pytest.mark.parametrize(
    ("answer", "cause", "requests"),
    [
        (Answer(status=429), "rate-limited", 4),
        (Answer(status=429, headers={"Retry-After": "3600"}), "rate-limited", 1),
        (Answer(f"Incorrect key {KEY[:12]}***", 401), "check ANCHORBANK_LLM_KEY", 1),
        (Answer(f"no such model\nfor {KEY}", 404), "no such model for [key]", 1),
        (Answer(status=307, headers={"Location": "/elsewhere"}), "redirects", 1),
        (Answer("<html>Welcome</html>"), "not send a chat completion", 1),
        (Answer('{"choices": []}'), "not send a chat completion", 1),
        (Answer('{"error": {"code": 402, "message": "no credit"}}'), "no credit", 1),
        (Answer('{"error": "overloaded"}'), "overloaded", 4),
        (says(None, refusal=f"Not\nthat, {KEY}."), "declined to answer: Not that, [key].", 1),
        (says(ROD, "content_filter"), "declined", 1),
        (says(None, "length"), "4,096 tokens before it answered; ANCHORBANK_LLM_MAX_TOKENS", 1),
        (says("<think>Well", "length"), "ANCHORBANK_LLM_MAX_TOKENS", 1),
        (says(["text"]), "not send a chat completion", 1),
        (says("x" * chat.MAX_REPLY_BYTES), "more than", 1),
    ],
)
def test_a_failing_endpoint_gives_a_clear_error_without_the_key(
    cli, endpoint, answer, cause, requests
):
    endpoint.answers = [answer]
    result = cli(*ADD, status=1)
    assert cause in result.stderr.splitlines()[-1]
    assert KEY[:12] not in result.output
    assert len(endpoint.requests) == requests


@pytest.mark.parametrize("pause", [0.05, 60], ids=["dripping", "silent"])
def test_a_slow_endpoint_times_out(cli, endpoint, monkeypatch, pause):
    monkeypatch.setenv("ANCHORBANK_LLM_TIMEOUT", "0.2")
    endpoint.answers = [Answer(" " * 9999, pause_per_byte=pause)]
    assert "within 0.2 s" in cli(*ADD, status=1).stderr


def test_a_stopped_server_is_named(cli, endpoint):
    endpoint.shutdown()
    endpoint.server_close()
    assert f"127.0.0.1:{endpoint.server_port} cannot be reached" in cli(*ADD, status=1).stderr


def test_a_local_endpoint_is_not_reached_through_a_proxy(endpoint, monkeypatch):
    monkeypatch.setenv("http_proxy", endpoint.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "")
    plan("zzyzx", [])
    assert endpoint.requests[0]["path"] == "/v1/chat/completions"  # A proxy is sent the whole URL.


def test_the_key_is_sent_but_never_stored_even_if_echoed(cli, endpoint, tmp_path):
    endpoint.answers = [says(f"{ROD}description: written for {KEY}\n")]
    assert KEY not in cli(*ADD).output + repr(chat.endpoint())
    assert endpoint.requests[0]["headers"]["Authorization"] == f"Bearer {KEY}"
    assert KEY.encode() not in (tmp_path / "anchorbank.db").read_bytes()
    with Bank("anchorbank.db") as bank:
        assert "written for [key]" in bank.anchors("zzyzx")[0].provenance.settings["recipe"]


@pytest.mark.parametrize("ending", ["/", "/chat/completions"])
def test_the_address_may_be_given_in_full(endpoint, monkeypatch, ending):
    monkeypatch.setenv("ANCHORBANK_LLM_URL", endpoint.url + ending)
    plan("zzyzx", [])
    assert endpoint.requests[0]["path"] == "/v1/chat/completions"


@pytest.mark.parametrize(
    ("variable", "value"),
    [("URL", "no scheme"), ("TIMEOUT", "soon"), ("MAX_TOKENS", "0"), ("KEY", "sk-one\nsk-two")],
)
def test_a_malformed_setting_is_named(cli, endpoint, monkeypatch, variable, value):
    monkeypatch.setenv(f"ANCHORBANK_LLM_{variable}", value)
    message = cli(*ADD, status=2).stderr
    assert f"ANCHORBANK_LLM_{variable}" in message
    assert "sk-one" not in message
    assert endpoint.requests == []
