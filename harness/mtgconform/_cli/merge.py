"""`mtgconform merge`."""

import os
import sys
from pathlib import Path

import click

from .._engines.spec import find_engine, installed_engines
from .._errors import CommandError
from .._gate.scope import Scope
from .._results.merge import merge_files
from ._ending import Ending, ending_flags
from ._settings import current_settings, settings_flag


@click.command("merge")
@click.argument("shards", metavar="SHARD.json...", nargs=-1, required=True, type=click.Path(path_type=Path))
@ending_flags
@settings_flag
def command(shards: tuple[Path, ...], ending: Ending) -> None:
    """Join the results of `run --shard`, then report and gate as one run would.

    A missing or repeated shard, or one from another engine, suite or selection, is an error.
    """
    if ending.json and any(os.path.realpath(shard) == os.path.realpath(ending.json) for shard in shards):
        raise CommandError(f"--json would overwrite {ending.json}, which is one of the shards")
    results = merge_files(shards)
    arguments = _naming(results.engine.name)
    sys.exit(ending.conclude(results, Scope.recorded_in(results), arguments=arguments))


def _naming(engine: str) -> list[str]:
    """The arguments that run this engine again. Results have its own name, not how it was started."""
    if engine in installed_engines():
        return find_engine(engine).arguments()
    return [] if current_settings().values.keys() & {"engine", "engine-command"} else ["--engine", "ENGINE"]
