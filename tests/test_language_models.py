"""`--describe` and `llm-recipe`, against a scripted endpoint on loopback."""

import json
import threading
import time
from dataclasses import dataclass, field
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from anchorbank import Bank
from anchorbank.errors import GeneratorError
from anchorbank.generators import chat
from anchorbank.generators.prompts import MAX_WORDS, descriptions
from anchorbank.recipes import library
from anchorbank.runtime import devices
from anchorbank.runtime.executor import THREADS
from tests.plans import plan

KEY = "sk-test-0123456789abcdef"
ROD = "name: rod\nparts:\n  - {cylinder: [0.1, 0.1, 1..2]}\n"
ADD = ("add", "zzyzx", "--n", 2)


@dataclass
class Answer:
    body: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    pause_per_byte: float = 0


def says(text, finish="stop", **fields):
    choice = {"message": {"role": "assistant", "content": text, **fields}, "finish_reason": finish}
    return Answer(json.dumps({"choices": [choice]}))


class Scripted(BaseHTTPRequestHandler):
    """Gives the server's `answers` in turn, and then the last one for ever."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**request, "path": self.path, "headers": self.headers})
        answers = self.server.answers
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        self.send_response(answer.status)
        for header in answer.headers.items():
            self.send_header(*header)
        self.end_headers()
        for piece in answer.body if answer.pause_per_byte else [answer.body]:
            if self.server.closing.wait(answer.pause_per_byte):
                return
            self.wfile.write(piece.encode())

    def log_message(self, *arguments):
        pass


class BehindSocks(Scripted):
    """A SOCKS5 proxy that is itself every host it is asked for."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        self.server.tunnelled_to = self.rfile.read(self.rfile.read(5)[4] + 2)[:-2]
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        super().handle()


@pytest.fixture
def server(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Scripted)
    server.requests, server.answers, server.closing = [], [says(ROD)], threading.Event()
    server.handle_error = lambda *arguments: None  # Clients hang up on purpose.
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    monkeypatch.setenv("ANCHORBANK_LLM_URL", server.url)
    monkeypatch.setenv("ANCHORBANK_LLM_MODEL", "scripted")
    monkeypatch.setenv("ANCHORBANK_LLM_KEY", KEY)
    monkeypatch.setattr(devices, "gpu_count", lambda: 0)
    monkeypatch.setattr(chat, "PAUSES", (0, 0, 0))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()


def test_a_written_recipe_is_stored_and_needs_no_second_request(cli, cli_json, server, monkeypatch):
    server.answers = [says(f"<think>```x\n{'x' * 99}```</think>Here:\n```yaml\n{ROD}```\nEnjoy!")]
    assert "with llm-recipe" in cli(*ADD).stderr
    monkeypatch.delenv("ANCHORBANK_LLM_URL")
    cli("add", "ZZYZX", "--n", 3)
    anchors = cli_json("list", "zzyzx")
    assert [(a["generator"], a["seed"]) for a in anchors] == [("llm-recipe", s) for s in range(3)]
    (request,) = server.requests
    assert (request["path"], request["model"]) == ("/v1/chat/completions", "scripted")


def test_a_known_name_contacts_no_endpoint(server):
    plan("table", [])
    assert server.requests == []


def test_the_model_sees_the_schema_and_the_nearest_recipe(server):
    plan("giant octopus", [])
    question = server.requests[0]["messages"][0]["content"]
    assert '"one_of"' in question
    assert library.find("octopus").text.strip() in question


@pytest.mark.parametrize(
    ("first", "complaint"),
    [
        (says(ROD.replace("cylinder", "cilinder")), "cilinder"),
        (says(ROD.replace("1..2", "1/(0|1)")), "seed"),
        (says(ROD, finish="length"), "cut short"),
        (says(None), "empty"),
        (says("!!python/object/apply:os.getcwd []"), "the reply"),
    ],
)
def test_a_bad_recipe_goes_back_with_its_error(server, first, complaint):
    server.answers = [first, says(ROD)]
    (item,) = plan("zzyzx", [], n=1).generate(THREADS)
    assert item.provenance.settings["recipe"].strip() == ROD.strip()
    messages = server.requests[1]["messages"]
    assert [message["role"] for message in messages] == ["user", "assistant", "user"]
    assert complaint in messages[-1]["content"]


def test_a_model_that_cannot_write_a_recipe_leaves_no_bank(cli, server, tmp_path):
    server.answers = [says("I like turtles.")]
    assert "no usable recipe" in cli(*ADD, status=1).stderr
    assert len(server.requests) == 3
    assert list(tmp_path.iterdir()) == []


def test_descriptions_share_the_anchors_and_are_asked_for_once(cli, cli_json, server):
    thick = ROD.replace("0.1", "0.4")
    server.answers = [says("1. A long rod.\n2. A thick rod."), says(ROD), says(thick)]
    for n in (3, 3, 5):
        cli("add", "zzyzx", "--describe", 2, "--n", n)
    prompts = [anchor["prompt"] for anchor in cli_json("list", "zzyzx")]
    assert sorted(prompts) == ["A long rod."] * 3 + ["A thick rod."] * 2
    assert len(server.requests) == 3
    assert "shape of a zzyzx look like" in server.requests[0]["messages"][0]["content"]


def test_one_anchor_is_enough_to_resume_with_the_same_descriptions(server):
    server.answers = [says("- A a.\n- A b.\n- A c."), says("- A b.\n- A d.")]
    options = {"generators": ["shap-e"], "n": 4}
    ((_, orders),) = plan("x", [], describe=3, **options).work
    existing = orders[:1]
    assert plan("x", existing, describe=3, **options).work[0][1] == orders[1:]
    assert len(server.requests) == 1
    assert descriptions("x", 4, existing) == ["A a.", "A b.", "A c.", "A d."]


@pytest.mark.parametrize(
    "replies",
    [
        [says('Sure! Here you are:\n\n1. "A tall jar."\n2) **A wide jar.**\nHope this helps.')],
        [says("Two prompts:\r\nA tall jar.\r\nA wide jar.\r\nA third jar.")],
        [says('```json\n[\n  "A tall jar.",\n  "A wide jar."\n]\n```')],
        [says('["A tall jar.", "A wide jar."]')],
        [says("<thought>\n1. Some short jar?\n- Not that.</thought>\nA tall jar.\nA wide jar.")],
        [says("1. First I think.\n</think>A tall jar.\nA wide jar.<thinking>\n1. And again.")],
        [
            says(
                [
                    {"type": "thinking", "thinking": [{"type": "text", "text": "1. Any jar."}]},
                    {"type": "text", "text": "1. A tall jar.\n2. A wi"},
                    {"type": "text", "text": "de jar."},
                ]
            )
        ],
        [says(""), says("* A tall jar.\n* a tall JAR.\n* A wi", "length"), says("A wide jar.")],
    ],
)
def test_descriptions_are_found_in_untidy_replies(server, replies):
    server.answers = list(replies)
    assert descriptions("jar", 2, []) == ["A tall jar.", "A wide jar."]


def test_a_rambling_description_is_shortened(server):
    server.answers = [says("1. A tall jar. " + "It is very tall. " * 99 + "\n2. A " + "big " * 99)]
    sentences, words = descriptions("jar", 2, [])
    assert sentences.startswith("A tall jar.")
    assert sentences.endswith("very tall.")
    assert len(sentences.split()) <= len(words.split()) == MAX_WORDS


def test_too_few_descriptions_are_an_error(server):
    server.answers = [says("A tall jar.")]
    with pytest.raises(GeneratorError, match="1 usable descriptions"):
        descriptions("jar", 2, [])


@pytest.mark.parametrize(
    "refusal",
    [
        "I'm sorry, but I can't help with that.",
        "I cannot describe weapons.\nThey may cause harm.",
        "I won\u2019t do that. Other topics:\n1. The history of jars.",
        "Sorry, that is not possible.",
        "As an AI, that is beyond me.",
        "Which kind of jar do you mean?",
    ],
)
def test_a_refusal_is_not_a_description(server, refusal):
    server.answers = [says(refusal)]
    with pytest.raises(GeneratorError, match="0 usable descriptions"):
        descriptions("jar", 1, [])


def test_a_description_may_hold_the_letter_i(server):
    wanted = ["An I beam with wide flanges.", "An I-shaped beam that cannot bend."]
    server.answers = [says("I can help with that.\n" + "\n".join(wanted))]
    assert descriptions("beam", 2, []) == wanted


def test_descriptions_that_are_cut_short_name_the_limit(server):
    server.answers = [says("1. A tall j", "length")]
    with pytest.raises(GeneratorError, match="ANCHORBANK_LLM_MAX_TOKENS"):
        descriptions("jar", 1, [])


def test_a_wait_may_be_a_date_and_an_overload_may_come_with_any_status(server, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    server.answers = [
        Answer(status=529, headers={"Retry-After": formatdate(time.time() + 30, usegmt=True)}),
        Answer('{"error": {"code": 429}}', headers={"Retry-After": "1.5"}),
        Answer('{"choices": [{"error": {"code": 502}}]}', headers={"Retry-After": "soon"}),
        says("A tall jar."),
    ]
    assert descriptions("jar", 1, []) == ["A tall jar."]
    assert waits == [pytest.approx(25, abs=5), 1.5, 0]


def test_a_socks_proxy_carries_the_request(server, monkeypatch):
    server.RequestHandlerClass, server.answers = BehindSocks, [says("A tall jar.")]
    for name in ("http_proxy", "https_proxy", "no_proxy"):
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("all_proxy", f"socks5h://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("ANCHORBANK_LLM_URL", "http://model.invalid/v1")
    assert descriptions("jar", 1, []) == ["A tall jar."]
    assert server.tunnelled_to == b"model.invalid"
    monkeypatch.setenv("all_proxy", f"socks4://127.0.0.1:{server.server_port}")
    with pytest.raises(GeneratorError, match="socks5://"):
        descriptions("jar", 1, [])


def test_a_busy_server_is_asked_again_when_it_says(server, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    server.answers = [Answer(status=429, headers={"Retry-After": "7"}), Answer(status=503)]
    server.answers.append(says(ROD))
    assert plan("zzyzx", [], n=1).count == 1
    assert waits == [7, 0]


def test_the_newer_name_of_the_token_limit_is_used_when_asked_for(server):
    server.answers = [Answer("Use 'max_completion_tokens' instead.", 400), says(ROD)]
    plan("zzyzx", [])
    assert "max_tokens" not in server.requests[1]
    assert server.requests[1]["max_completion_tokens"] == chat.DEFAULT_TOKENS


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
    cli, server, answer, cause, requests
):
    server.answers = [answer]
    result = cli(*ADD, status=1)
    assert cause in result.stderr.splitlines()[-1]
    assert KEY[:12] not in result.output
    assert len(server.requests) == requests


@pytest.mark.parametrize("pause", [0.05, 60], ids=["dripping", "silent"])
def test_a_slow_endpoint_times_out(cli, server, monkeypatch, pause):
    monkeypatch.setenv("ANCHORBANK_LLM_TIMEOUT", "0.2")
    server.answers = [Answer(" " * 9999, pause_per_byte=pause)]
    assert "within 0.2 s" in cli(*ADD, status=1).stderr


def test_a_stopped_server_is_named(cli, server):
    server.shutdown()
    server.server_close()
    assert f"127.0.0.1:{server.server_port} cannot be reached" in cli(*ADD, status=1).stderr


def test_a_local_endpoint_is_not_reached_through_a_proxy(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "")
    plan("zzyzx", [])
    assert server.requests[0]["path"] == "/v1/chat/completions"  # A proxy is sent the whole URL.


def test_the_key_is_sent_but_never_stored_even_if_echoed(cli, server, tmp_path):
    server.answers = [says(f"{ROD}description: written for {KEY}\n")]
    assert KEY not in cli(*ADD).output + repr(chat.endpoint())
    assert server.requests[0]["headers"]["Authorization"] == f"Bearer {KEY}"
    assert KEY.encode() not in (tmp_path / "anchorbank.db").read_bytes()
    with Bank("anchorbank.db") as bank:
        assert "written for [key]" in bank.anchors("zzyzx")[0].provenance.settings["recipe"]


@pytest.mark.parametrize("ending", ["/", "/chat/completions"])
def test_the_address_may_be_given_in_full(server, monkeypatch, ending):
    monkeypatch.setenv("ANCHORBANK_LLM_URL", server.url + ending)
    plan("zzyzx", [])
    assert server.requests[0]["path"] == "/v1/chat/completions"


@pytest.mark.parametrize(
    ("variable", "value"),
    [("URL", "no scheme"), ("TIMEOUT", "soon"), ("MAX_TOKENS", "0"), ("KEY", "sk-one\nsk-two")],
)
def test_a_malformed_setting_is_named(cli, server, monkeypatch, variable, value):
    monkeypatch.setenv(f"ANCHORBANK_LLM_{variable}", value)
    message = cli(*ADD, status=2).stderr
    assert f"ANCHORBANK_LLM_{variable}" in message
    assert "sk-one" not in message
    assert server.requests == []
