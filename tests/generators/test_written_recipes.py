"""`llm-recipe`: recipes that a language model writes."""

import pytest

from anchorbank.recipes import library
from anchorbank.runtime.executor import THREADS
from tests.helpers.plans import plan
from tests.helpers.scripted_endpoint import says
from tests.helpers.small_recipes import ROD

ADD = ("add", "zzyzx", "--n", 2)


def test_a_written_recipe_is_stored_and_needs_no_second_request(
    cli, cli_json, endpoint, monkeypatch
):
    endpoint.answers = [says(f"<think>```x\n{'x' * 99}```</think>Here:\n```yaml\n{ROD}```\nEnjoy!")]
    assert "with llm-recipe" in cli(*ADD).stderr
    monkeypatch.delenv("ANCHORBANK_LLM_URL")
    cli("add", "ZZYZX", "--n", 3)
    anchors = cli_json("list", "zzyzx")
    assert [(a["generator"], a["seed"]) for a in anchors] == [("llm-recipe", s) for s in range(3)]
    (request,) = endpoint.requests
    assert (request["path"], request["model"]) == ("/v1/chat/completions", "scripted")


def test_a_known_name_contacts_no_endpoint(endpoint):
    plan("table", [])
    assert endpoint.requests == []


def test_the_model_sees_the_schema_and_the_nearest_recipe(endpoint):
    plan("giant octopus", [])
    question = endpoint.requests[0]["messages"][0]["content"]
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
def test_a_bad_recipe_goes_back_with_its_error(endpoint, first, complaint):
    endpoint.answers = [first, says(ROD)]
    (item,) = plan("zzyzx", [], n=1).generate(THREADS)
    assert item.provenance.settings["recipe"].strip() == ROD.strip()
    messages = endpoint.requests[1]["messages"]
    assert [message["role"] for message in messages] == ["user", "assistant", "user"]
    assert complaint in messages[-1]["content"]


def test_a_model_that_cannot_write_a_recipe_leaves_no_bank(cli, endpoint, tmp_path):
    endpoint.answers = [says("I like turtles.")]
    assert "no usable recipe" in cli(*ADD, status=1).stderr
    assert len(endpoint.requests) == 3
    assert list(tmp_path.iterdir()) == []
