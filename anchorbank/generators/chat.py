"""The user's language model, behind any OpenAI-compatible endpoint. None is contacted unasked."""

import json
import math
import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from anchorbank.errors import GeneratorError, UsageError

if TYPE_CHECKING:
    import httpx

URL = "ANCHORBANK_LLM_URL"
MODEL = "ANCHORBANK_LLM_MODEL"
KEY = "ANCHORBANK_LLM_KEY"
TIMEOUT = "ANCHORBANK_LLM_TIMEOUT"
TOKENS = "ANCHORBANK_LLM_MAX_TOKENS"

DEFAULT_TIMEOUT = 300.0
"""Seconds for one reply; a local model on a CPU needs minutes for a recipe."""
DEFAULT_TOKENS = 4096
"""Room for a long recipe, and for some reasoning before it."""
MAX_REPLY_BYTES = 2**20
MAX_WAIT = 60.0
"""The longest `Retry-After` that is waited out."""
PAUSES = (1.0, 2.0, 4.0)
"""Seconds between attempts, when a busy server names none."""

_BUSY = {408, 429, 500, 502, 503, 504, 529}
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
# A chat template may supply the opening tag, and a reply that is cut short lacks the closing one.
_REASONING = re.compile(r"\A.*</(?:think|thinking|thought)>|<(?:think|thinking|thought)>.*", re.S)
_THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}


class Message(TypedDict):
    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True)
class Reply:
    text: str
    cut_short: bool
    """The model ran out of tokens."""


@dataclass(frozen=True)
class _Response:
    status: int
    retry_after: str
    body: bytes

    def wait(self, default: float) -> float:
        """Seconds until the server may be asked again."""
        with suppress(ValueError, OverflowError):
            if date := parsedate_tz(self.retry_after):
                return max(0.0, mktime_tz(date) - time.time())
            return max(0.0, float(self.retry_after))
        return default


@dataclass(frozen=True)
class Endpoint:
    url: "httpx.URL" = field(repr=False)
    model: str
    key: str = field(repr=False)
    timeout: float
    max_tokens: int

    def ask(self, messages: Sequence[Message]) -> Reply:
        """The model's next message. A busy server is asked again a few times."""
        request = {"model": self.model, "messages": messages, "max_tokens": self.max_tokens}
        response = self._post(request)
        if response.status == 400 and b"max_completion_tokens" in response.body:
            # OpenAI's reasoning models know the limit only by this newer name.
            request["max_completion_tokens"] = request.pop("max_tokens")
            response = self._post(request)
        for pause in PAUSES:
            wait = response.wait(pause)
            if response.status not in _BUSY or wait > MAX_WAIT:
                break
            time.sleep(wait)
            response = self._post(request)
        if response.status != 200:
            raise self._refusal(response)
        return self._reply(response.body)

    def _post(self, request: object) -> _Response:
        import httpx

        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        deadline = time.monotonic() + self.timeout
        late = self._error(f"did not answer within {self.timeout:g} s; {TIMEOUT} allows longer")
        body = bytearray()
        try:
            # Redirects are not followed, so the key goes nowhere but to the address configured.
            with httpx.stream(
                "POST",
                self.url,
                json=request,
                headers=headers,
                timeout=self.timeout,
                trust_env=self.url.host not in _THIS_MACHINE,  # Nor through a proxy, if it is here.
            ) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        raise self._error(f"sent more than {MAX_REPLY_BYTES:,} bytes")
                    if time.monotonic() > deadline:
                        raise late
        except httpx.TimeoutException:
            raise late from None
        except httpx.HTTPError as error:
            raise self._error(f"cannot be reached: {error}") from None
        except ValueError:  # Its message would quote the proxy's address, and any password in it.
            raise self._error("needs a proxy that is http://, https:// or socks5://") from None
        status = _status(response.status_code, bytes(body))
        return _Response(status, response.headers.get("Retry-After", ""), bytes(body))

    def _reply(self, body: bytes) -> Reply:
        """The answer in a chat completion, without the model's reasoning or the key."""
        try:
            choice = json.loads(body)["choices"][0]
            message, ending = choice["message"], choice.get("finish_reason")
            answer = _REASONING.sub("", _text(message.get("content"))).strip()
        except _MALFORMED:
            raise self._error(f"did not send a chat completion; check {URL}") from None
        if message.get("refusal") or ending in ("content_filter", "refusal"):
            raise self._error(
                f"declined to answer: {self._quote(message.get('refusal') or ending)}"
            )
        if ending == "length" and not answer:
            raise self._error(
                f"spent all {self.max_tokens:,} tokens before it answered; {TOKENS} allows more"
            )
        answer = answer.encode(errors="replace").decode()  # JSON allows lone surrogates.
        return Reply(self._without_key(answer), ending == "length")

    def _refusal(self, response: _Response) -> GeneratorError:
        """The error for a response whose status is not 200."""
        status = response.status
        if status in (401, 403):  # Such replies often quote part of the key.
            return self._error(f"refused access (HTTP {status}); check {KEY}")
        if 300 <= status < 400:
            return self._error(f"redirects (HTTP {status}); set {URL} to the final address")
        said = self._quote(response.body.decode(errors="replace"))
        if status == 429:
            return self._error(f"is rate-limited (HTTP 429); try again later: {said}")
        return self._error(f"answered HTTP {status}: {said}")

    def _quote(self, said: object) -> str:
        return " ".join(self._without_key(str(said)).split())[:300]

    def _error(self, problem: str) -> GeneratorError:
        host = self.url.netloc.decode()  # The rest of an address may hold secrets.
        return GeneratorError(f"the language model at {host} {self._without_key(problem)}")

    def _without_key(self, text: str) -> str:
        # Local servers take placeholders such as "x" or "none", which also occur in any recipe.
        return text.replace(self.key, "[key]") if len(self.key) >= 8 else text


def _status(sent: int, body: bytes) -> int:
    """The real HTTP status. A gateway that has `sent` 200 may report a failure in the body."""
    with suppress(*_MALFORMED):
        reply = json.loads(body)
        if sent == 200 and (error := reply.get("error") or reply["choices"][0].get("error")):
            code = error.get("code") if isinstance(error, dict) else None
            return code if isinstance(code, int) and 400 <= code < 600 else 502
    return sent


def _text(content: Any) -> str:
    """The text of a message's `content`, without any chunks of reasoning."""
    if isinstance(content, list):
        return "".join(chunk["text"] for chunk in content if chunk["type"] == "text")
    return content or ""


def configured() -> bool:
    return bool(os.environ.get(URL))


def endpoint() -> Endpoint:
    """The endpoint that the environment describes."""
    import httpx

    address, model, key = (os.environ.get(name, "").strip() for name in (URL, MODEL, KEY))
    if not address or not model:
        raise GeneratorError(
            f"no language model is configured: set {URL} (for Ollama, "
            f"http://localhost:11434/v1) and {MODEL}, and {KEY} if the service needs one"
        )
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{KEY} holds characters that a key cannot have")
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise UsageError(f"{URL} must be an http:// or https:// address")
    path = url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    timeout, tokens = _positive(TIMEOUT, DEFAULT_TIMEOUT), _positive(TOKENS, DEFAULT_TOKENS)
    return Endpoint(url.copy_with(path=path), model, key, timeout, math.ceil(tokens))


def _positive(variable: str, default: float) -> float:
    text = os.environ.get(variable) or default
    with suppress(ValueError):
        if 0 < float(text) <= 1e6:
            return float(text)
    raise UsageError(f'{variable} must be a number above 0 and up to a million, not "{text}"')
