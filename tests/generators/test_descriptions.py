"""`--describe`: prompts that a language model writes."""

import pytest

from anchorbank.errors import GeneratorError
from anchorbank.generators.prompts import MAX_WORDS, descriptions
from tests.helpers.plans import plan
from tests.helpers.scripted_endpoint import says
from tests.helpers.small_recipes import ROD


def test_descriptions_share_the_anchors_and_are_asked_for_once(cli, cli_json, endpoint):
    thick = ROD.replace("0.1", "0.4")
    endpoint.answers = [says("1. A long rod.\n2. A thick rod."), says(ROD), says(thick)]
    for n in (3, 3, 5):
        cli("add", "zzyzx", "--describe", 2, "--n", n)
    prompts = [anchor["prompt"] for anchor in cli_json("list", "zzyzx")]
    assert sorted(prompts) == ["A long rod."] * 3 + ["A thick rod."] * 2
    assert len(endpoint.requests) == 3
    assert "shape of a zzyzx look like" in endpoint.requests[0]["messages"][0]["content"]


def test_one_anchor_is_enough_to_resume_with_the_same_descriptions(endpoint):
    endpoint.answers = [says("- A a.\n- A b.\n- A c."), says("- A b.\n- A d.")]
    options = {"generators": ["shap-e"], "n": 4}
    ((_, orders),) = plan("x", [], describe=3, **options).work
    existing = orders[:1]
    assert plan("x", existing, describe=3, **options).work[0][1] == orders[1:]
    assert len(endpoint.requests) == 1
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
def test_descriptions_are_found_in_untidy_replies(endpoint, replies):
    endpoint.answers = list(replies)
    assert descriptions("jar", 2, []) == ["A tall jar.", "A wide jar."]


def test_a_rambling_description_is_shortened(endpoint):
    endpoint.answers = [
        says("1. A tall jar. " + "It is very tall. " * 99 + "\n2. A " + "big " * 99)
    ]
    sentences, words = descriptions("jar", 2, [])
    assert sentences.startswith("A tall jar.")
    assert sentences.endswith("very tall.")
    assert len(sentences.split()) <= len(words.split()) == MAX_WORDS


def test_too_few_descriptions_are_an_error(endpoint):
    endpoint.answers = [says("A tall jar.")]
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
def test_a_refusal_is_not_a_description(endpoint, refusal):
    endpoint.answers = [says(refusal)]
    with pytest.raises(GeneratorError, match="0 usable descriptions"):
        descriptions("jar", 1, [])


def test_a_description_may_hold_the_letter_i(endpoint):
    wanted = ["An I beam with wide flanges.", "An I-shaped beam that cannot bend."]
    endpoint.answers = [says("I can help with that.\n" + "\n".join(wanted))]
    assert descriptions("beam", 2, []) == wanted


def test_descriptions_that_are_cut_short_name_the_limit(endpoint):
    endpoint.answers = [says("1. A tall j", "length")]
    with pytest.raises(GeneratorError, match="ANCHORBANK_LLM_MAX_TOKENS"):
        descriptions("jar", 1, [])
