"""`make docs` writes docs/commands.md from the program's own help."""

from pathlib import Path

from typer.testing import CliRunner

from anchorbank.cli.app import COMMANDS, app

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
OPENING = """\
# Commands

<!-- Written by `make docs` from the program's help. Edit cli/, not this page. -->

Results go to standard output; notices and progress bars go to standard error. The exit status is 0
for success, 1 for a failure (including one failed file of a batch) and 2 for wrong usage.
"""


def help_block(*command):
    shown = CliRunner().invoke(app, [*command, "--help"], terminal_width=100)
    assert shown.exit_code == 0, shown.output
    lines = map(str.rstrip, shown.stdout.splitlines())
    return "\n".join(["```text", *lines, "```", ""])


def reference():
    sections = (f"## {name}\n\n{help_block(name)}" for name in COMMANDS)
    return "\n".join([OPENING, help_block(), *sections])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
