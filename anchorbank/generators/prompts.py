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
"""In a description. Shap-E reads no further than 77 tokens."""
FRUITLESS_REQUESTS = 3
"""How many replies with no new description are tolerated."""

_QUESTION = """\
What does the shape of {thing} look like? Write {count} different prompts for a text-to-3D model, \
each describing one common form of it. Each prompt is one sentence of at most 20 words that names \
the object and describes only its shape and parts: no colours, materials or surroundings. \
Reply with a numbered list, one prompt on each line, and nothing else."""
_LIST_MARK = re.compile(r"\s*(?:\d+[.):]|[-*•])\s+")

log = logging.getLogger("anchorbank")


def name_prompt(name: str) -> str:
    """The paper's prompt for a category: "A dresser."."""
    words = " ".join(name.replace("_", " ").split())
    return f"{'An' if words.lower().startswith(tuple('aeiou')) else 'A'} {words}."


def check_prompt(prompt: str) -> str:
    """`prompt` on one line."""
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
        for prompt in _ask(name, count - before, list(found.values())):
            found.setdefault(canonical(prompt), prompt)
        fruitless += len(found) == before
        if fruitless == FRUITLESS_REQUESTS:
            raise GeneratorError(
                f'the language model gave {len(found)} usable descriptions of "{name}", not '
                f"{count}: try a smaller --describe, another model, or your own with --prompt"
            )
    return list(found.values())[:count]


def _ask(name: str, count: int, known: Sequence[str]) -> list[str]:
    endpoint = chat.endpoint()
    log.info("%s: asking %s for descriptions", name, endpoint.model)
    thing = name_prompt(name).rstrip(".").lower()
    question = _QUESTION.format(thing=thing, count=count)
    if known:
        question += " Do not repeat these:\n" + "\n".join(known)
    reply = endpoint.ask([{"role": "user", "content": question}])

    lines = reply.text.splitlines()
    if reply.cut_short:
        lines = lines[:-1]
    listed = [line[mark.end() :] for line in lines if (mark := _LIST_MARK.match(line))]
    quoted = re.findall(r'"([^"\n]+)"\s*[,\]]', reply.text) if "]" in reply.text else []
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
    return not heading and line.isprintable() and len(line) <= MAX_PROMPT_LENGTH
