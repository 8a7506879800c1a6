"""The commands that catalogue and search a library of files."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anchorbank.errors import UsageError

from .options import DEFAULT_BANK, BankPath, Checkpoint, EncoderName, Json, RayAddress
from .terminal import file_count, notice, progress_bar, say, say_json, say_table

if TYPE_CHECKING:
    from anchorbank.bank import Bank

Pictures = Annotated[
    bool | None,
    typer.Option(
        "--words/--no-words",
        help="Use pictures, for finding by words.  [default: if the words extra is installed]",
    ),
]


def index(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Files and folders.")],
    words: Pictures = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Read and embed unchanged files too.")
    ] = False,
    forget: Annotated[
        bool, typer.Option("--forget", help="Take them out of the library instead.")
    ] = False,
    encoder: EncoderName = None,
    checkpoint: Checkpoint = None,
    ray: RayAddress = None,
    as_json: Json = False,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Catalogue files, for `find` and `duplicates`. No file is ever changed.

    Running it again follows additions, changes, moves and deletions.

    \b
      anchorbank index models/
      anchorbank index /media/old-drive --forget
    """
    from anchorbank.bank import Bank
    from anchorbank.results import Indexed

    with (
        Bank(bank_path, encoder=encoder, checkpoint=checkpoint, create=not forget) as bank,
        progress_bar("indexing") as progress,
    ):
        if forget:
            indexed = Indexed(removed=bank.forget(paths))
        else:
            indexed = bank.index(paths, words=words, afresh=afresh, ray=ray, progress=progress)
    for failure in indexed.failures:
        notice(f"error: {failure.exception()}")
    if indexed.away:
        notice(
            f"kept {file_count(indexed.away)} out of reach; `anchorbank index --forget` drops them"
        )
    counts = vars(indexed).copy()
    counts["failed"] = len(counts.pop("failures"))
    if as_json:
        say_json(counts)
    else:
        say(", ".join(f"{n:,} {what}" for what, n in counts.items() if n) or "no shape files")
    raise typer.Exit(int(bool(indexed.failures)))


def find(
    text: Annotated[
        list[str] | None, typer.Argument(metavar="TEXT", help="What to look for, in words.")
    ] = None,
    like: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Find shapes like this one.")
    ] = None,
    label: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only files with this label.")
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(min=1, metavar="K", help="How many.  [default: 10 of a search, or else all]"),
    ] = None,
    words: Pictures = None,
    waiting: Annotated[
        bool, typer.Option("--waiting", help="List the tags whose files are missing instead.")
    ] = False,
    as_json: Json = False,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Find indexed files by words, example or label, best first. With none, list them.

    \b
      anchorbank find "office chair"
      anchorbank find --like bracket.stl --top 5
      anchorbank find --label mug --json
    """
    if waiting and (text or like or label or top):
        raise UsageError("--waiting lists every waiting tag, and takes no search")

    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        if waiting:
            _list_waiting(bank, as_json)
            return
        wanted = " ".join(text) if text else None
        found = bank.find(wanted, like=like, label=label, top=top, words=words)
        if not found:
            _explain(bank, "no file was found")
    if as_json:
        for each in found:
            say_json(each.to_json())
    elif found:
        rows = (
            [
                _short(f.source),
                f"{f.label or ''}{' (tag)' * f.tagged}",
                f.score and f"{f.score:.2f}",
            ]
            for f in found
        )
        say_table(["source", "label", "" if found[0].score is None else "score"], rows)


def duplicates(as_json: Json = False, bank_path: BankPath = DEFAULT_BANK) -> None:
    """List groups of indexed files with the same shape, whatever the format, pose or scale."""
    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        with progress_bar("comparing") as progress:
            groups = bank.duplicates(progress=progress)
        if not groups:
            _explain(bank, "no two files have the same shape")
    for number, group in enumerate(groups):
        if as_json:
            say_json(group.to_json())
        else:
            for line in [""] * bool(number) + list(map(_short, group.sources)):
                say(line)
            if group.colours_differ:
                say("(their colours differ)")


def tag(
    arguments: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE... NAME",
            help="Indexed files or folders, then the label (left out with --name or --clear).",
        ),
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="The label, if it is also a file's name."),
    ] = None,
    clear: Annotated[
        bool, typer.Option("--clear", help="Let the bank label these files again.")
    ] = False,
    bank_path: BankPath = DEFAULT_BANK,
) -> None:
    """Set the label of these files, and of no others. A tag follows its file when that moves.

    \b
      anchorbank tag models/0042.stl "cable clip"
      anchorbank tag models/0042.stl --clear
    """
    if clear and name is not None:
        raise UsageError("give either --name or --clear")
    files = arguments
    if name is None and not clear:
        *files, name = arguments
        if not files:
            raise UsageError("give the files, and then the NAME to label them with")
        if _is_forgotten_name(name, files):
            raise UsageError(
                f"{name} is a file or folder: give the NAME to label them with after the files, "
                "or as --name NAME"
            )

    from anchorbank.bank import Bank

    with Bank(bank_path, create=False) as bank:
        count = file_count(bank.tag(files, name))
    say(f"cleared the tags of {count}" if clear else f"{name}: tagged {count}")


def _list_waiting(bank: "Bank", as_json: bool) -> None:
    if not (tags := bank.waiting_tags()):
        notice("no tag is waiting for its file")
    elif as_json:
        for each in tags:
            say_json(vars(each))
    else:
        say_table(["last seen at", "tag"], ([_short(each.source), each.label] for each in tags))


def _is_forgotten_name(name: str, files: list[str]) -> bool:
    """Whether the last argument is likelier to be one more path than a label.

    A folder may name its own files, as in `tag chairs/*.stl chairs`.
    """
    if not os.path.lexists(name):
        return False
    folder = Path(name).resolve()
    return not folder.is_dir() or not all(Path(f).resolve().is_relative_to(folder) for f in files)


def _explain(bank: "Bank", otherwise: str) -> None:
    if not bank.file_count():
        notice("the library is empty; fill it with `anchorbank index FOLDER`")
    elif not bank.find(top=1):
        notice("every indexed file is out of reach; plug its drive in, or run `anchorbank index`")
    else:
        notice(otherwise)


def _short(source: str) -> str:
    return source.removeprefix(f"{Path.cwd()}{os.sep}")
