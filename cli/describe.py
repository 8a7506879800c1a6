"""The commands that say what a bank holds, and what it runs on."""

from typing import Annotated, Any

import typer

from anchorbank import __version__
from anchorbank.runtime import extras
from anchorbank.runtime.devices import core_count, gpu_count

from .options import DEFAULT_BANK, BankPath, Json
from .terminal import notice, say_json, say_table


def list_contents(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="List this category's anchors.")
    ] = None,
    as_json: Json = False,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """List the categories, or one category's anchors and where they came from."""
    from anchorbank.bank import Bank

    records: list[dict[str, Any]]
    with Bank(bank_path, create=False) as bank:
        if name is None:
            columns = ["category", "anchors"]
            records = [{"category": c, "anchors": n} for c, n in bank.categories().items()]
            if worded := set(bank.worded()):
                columns.append("words")
                records = [each | {"words": each["category"] in worded} for each in records]
        else:
            columns = ["anchor", "generator", "prompt", "seed", "source"]
            records = [
                {"anchor": anchor.id, **vars(anchor.provenance), "digest": anchor.digest}
                for anchor in bank.anchors(name)
            ]
    if as_json:
        for record in records:
            say_json(record)
    elif records:
        say_table(columns, ([_cell(record[column]) for column in columns] for record in records))
    elif name is not None:
        notice(f"{name} has no anchors: it is recognised by its name")
    else:
        notice("the bank has no categories; add one with `anchorbank add NAME`")


def info(as_json: Json = False, bank_path: BankPath = DEFAULT_BANK) -> None:
    """Show the bank, its encoder and index, and the devices in use."""
    from anchorbank.bank import Bank

    with Bank(bank_path) as bank:
        facts = bank.info() | _machine_facts()
    if as_json:
        say_json(facts)
    else:
        first, *rest = ((key.replace("_", " "), _worded(value)) for key, value in facts.items())
        say_table(first, rest)
    if facts["waiting_tags"]:
        notice("some tags wait for files that are missing; `anchorbank find --waiting` lists them")
    if len(facts["faiss"]) > 1:
        notice(
            "faiss-cpu and faiss-gpu are both installed, and overwrite each other's files: "
            "run pip uninstall faiss-cpu faiss-gpu, then install one of them"
        )
    if facts["gpus"] and "shap-e" not in facts["extras"]:
        notice(f"to generate with Shap-E on this GPU, {extras.install_hint('shap-e')}")


def _machine_facts() -> dict[str, Any]:
    from importlib import metadata

    wheels = ("faiss-cpu", "faiss-gpu")
    found = (wheel for name in wheels for wheel in metadata.distributions(name=name))
    return {
        "cores": core_count(),
        "gpus": gpu_count(),
        "faiss": {wheel.name: wheel.version for wheel in found},
        "extras": extras.present(),
        "version": __version__,
    }


def _cell(value: object) -> object:
    return _worded(value) if isinstance(value, bool) else value


def _worded(value: object) -> str:
    match value:
        case None | []:
            return "none"
        case bool():
            return "yes" if value else "no"
        case int():
            return f"{value:,}"
        case list():
            return ", ".join(value)
        case dict():
            return ", ".join(f"{name} {version}" for name, version in value.items())
    return str(value)
