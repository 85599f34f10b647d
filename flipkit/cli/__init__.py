"""The `flipkit` command. Each subcommand is the `command` of the module named after it."""

import io
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

from flipkit.errors import FlipkitError

__all__ = ["main"]

_COMMANDS = (
    "play",
    "lessons",
    "new-lesson",
    "publish",
    "mark",
    "solve",
    "playtest",
    "flips",
    "pool",
    "print",
    "links",
    "site",
)


def _module_of(command: str) -> str:
    return f"flipkit.cli._{command.replace('-', '_')}"


class _Mistake(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    """Imports only the subcommand that is run, and shows a mistake without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in _COMMANDS if find_spec(_module_of(name))]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(_module_of(cmd_name)).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # On Windows, output that is sent to a file has only one code page's letters.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        # jsonschema would spend half of a server's start on this, for a check that Jupyter
        # never asks for. It does without a module that can't be imported.
        sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
        try:
            return super().invoke(ctx)
        except FlipkitError as error:
            raise _Mistake(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="flipkit")
def main() -> None:
    """Probability and game design, taught through Flip Seven and FLIP'D."""
