"""The text that generators are given: a category's name, or a language model's descriptions."""

import logging
import re
from collections.abc import Sequence

from anchorbank.errors import GeneratorError, UsageError
from anchorbank.generators import chat
from anchorbank.generators.base import DESCRIPTIONS
from anchorbank.names import canonical
from anchorbank.provenance import Provenance

MAX_PROMPT_LENGTH = 1000
MAX_DESCRIPTIONS = 50
MAX_WORDS = 40
"""The most words in a description. Shap-E reads no further than 77 tokens."""
FRUITLESS_REQUESTS = 3
"""How many replies with no new description are tolerated."""

_QUESTION = """\
What does the shape of {thing} look like? Write {count} different prompts for a text-to-3D model, \
each describing one common form of it. Each prompt is one sentence of at most 20 words that names \
the object and describes only its shape and parts: no colours, materials or surroundings. \
Reply with a numbered list, one prompt on each line, and nothing else."""
_LIST_MARK = re.compile(r"\s*(?:\d+[.):]|[-*•])\s+")
_DECLINES = re.compile(
    r"\bI(?:['\u2019]m| am)? (?:can ?not|(?:can|won)['\u2019]t|will not|unable|not able)\b"
)
_SPEAKS_TO_THE_USER = re.compile(
    r"\b(?:I['\u2019](?:m|d|ll|ve)|I (?:am|can|cannot|do|don|will|won|must|need|have|apologi[sz]e)"
    r"|[Ss]orry|[Uu]nfortunately|[Aa]s an AI|[Pp]lease|[Yy]our request|[Ll]et me know)\b|\?$"
)
"""Marks a refusal, an apology or a question, none of which describes a shape."""

log = logging.getLogger("anchorbank")


def name_prompt(name: str) -> str:
    """The paper's prompt for a category: "A dresser."."""
    words = " ".join(name.replace("_", " ").split())
    return f"{'An' if words.lower().startswith(tuple('aeiou')) else 'A'} {words}."


def check_prompt(prompt: str) -> str:
    """`prompt` on one line. Raises if it is empty, too long or unprintable."""
    line = " ".join(prompt.split())
    if not 0 < len(line) <= MAX_PROMPT_LENGTH:
        raise UsageError(f"a prompt must have 1 to {MAX_PROMPT_LENGTH:,} characters")
    if not line.isprintable():
        raise UsageError(f"the prompt {line!r} holds unprintable characters")
    return line


def descriptions(name: str, count: int, existing: Sequence[Provenance]) -> list[str]:
    """`count` different prompts for a category. Those that its anchors record are used first."""
    found = {
        canonical(prompt): prompt
        for anchor in existing
        for prompt in anchor.settings.get(DESCRIPTIONS, ())
    }
    fruitless = 0
    while len(found) < count:
        before = len(found)
        reply = _ask(name, count - before, list(found.values()))
        for prompt in _descriptions_in(reply):
            found.setdefault(canonical(prompt), prompt)
        fruitless += len(found) == before
        if fruitless == FRUITLESS_REQUESTS:
            hint = f"its reply was cut short, so raise {chat.TOKENS} or " if reply.cut_short else ""
            raise GeneratorError(
                f'the language model gave {len(found)} usable descriptions of "{name}", not '
                f"{count}: {hint}try a smaller --describe, another model, or your own with --prompt"
            )
    return list(found.values())[:count]


def _ask(name: str, count: int, known: Sequence[str]) -> chat.Reply:
    endpoint = chat.endpoint()
    log.info("%s: asking %s for descriptions", name, endpoint.model)
    thing = name_prompt(name).rstrip(".").lower()
    question = _QUESTION.format(thing=thing, count=count)
    if known:
        question += " Do not repeat these:\n" + "\n".join(known)
    return endpoint.ask([{"role": "user", "content": question}])


def _descriptions_in(reply: chat.Reply) -> list[str]:
    """The usable prompts in a reply, which may be a list, a JSON array or plain lines."""
    lines = reply.text.splitlines()
    if reply.cut_short:
        lines = lines[:-1]
    listed = [line[mark.end() :] for line in lines if (mark := _LIST_MARK.match(line))]
    quoted = re.findall(r'"([^"\n]+)"\s*[,\]]', reply.text) if "]" in reply.text else []
    if lines and _DECLINES.search(lines[0]):
        return []  # What follows a refusal is its reasons, or other things on offer.
    return [prompt for prompt in map(_tidy, listed or quoted or lines) if _is_description(prompt)]


def _tidy(line: str) -> str:
    """`line` without markup, and if it is too long, cut at the end of a sentence."""
    words = line.replace("**", "").strip(' \t"“”`').split()
    kept = " ".join(words[:MAX_WORDS])
    if len(words) > MAX_WORDS and "." in kept:
        return kept[: kept.rindex(".") + 1]
    return kept


def _is_description(line: str) -> bool:
    heading = line.endswith(":") or " " not in line
    usable = line.isprintable() and len(line) <= MAX_PROMPT_LENGTH
    return usable and not heading and not _SPEAKS_TO_THE_USER.search(line)
