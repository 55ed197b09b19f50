"""The `mtgconform` command. Each subcommand is the `command` of the module with its name."""

import atexit
import gc
import io
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from .._errors import CommandError
from .._text import inert, printable

_COMMANDS = (
    *("run", "report", "diff", "merge"),
    *("explore", "doctor", "serve"),
    *("new", "validate", "explain", "prove", "mutate", "cards"),
    *("coverage", "rule", "edition"),
)
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class _Commands(click.Group):
    """Imports a subcommand only when it is used, to keep start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # Commands keep most of what they load; by default, the collector would walk it again and again.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # and once more as the process ends
        try:
            return super().invoke(ctx)
        except CommandError as error:
            message, status = str(error), error.status
        except MemoryError:
            message, status = "out of memory; a file that was given may be too large", CommandError.status
        with suppress(OSError):
            click.echo(inert(f"error: {printable(message)}"), err=True)
        raise click.exceptions.Exit(status)


@click.group(cls=_Commands, name="mtgconform", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mtgconform")
def main() -> None:
    """Check a Magic: The Gathering rules engine against the rules, one rule at a time."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an ASCII locale can't print every name
