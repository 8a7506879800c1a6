"""What holds for the program and the package as a whole."""

import sys
from importlib.metadata import version

import pytest

from anchorbank.cli.app import COMMANDS
from tests.helpers.programs import python, run


def test_the_version_is_the_installed_one(cli):
    assert cli("--version").stdout == f"anchorbank {version('anchorbank')}\n"


def test_help_waits_for_no_numerical_library():
    loaded = python("import sys, anchorbank.cli.app; print(*sys.modules)").split()
    assert {"numpy", "sqlalchemy", "typer"}.intersection(loaded) == {"typer"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_a_bank(cli, command):
    assert command in cli(command, "--bank", "any.db", "--help").stdout


def test_the_library_prints_no_notices():
    code = "import anchorbank, logging; logging.getLogger('anchorbank').warning('hello')"
    ended = run(sys.executable, "-c", code)
    assert (ended.stdout, ended.stderr) == ("", "")
