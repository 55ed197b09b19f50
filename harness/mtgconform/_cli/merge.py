"""`mtgconform merge`."""

import sys
from pathlib import Path

import click

from .._gate.scope import Scope
from .._results.merge import merge_files
from .._run.interrupts import held_signals
from ._ending import Ending, ending_flags
from ._settings import current_settings, naming_engine, settings_flag


@click.command("merge")
@click.argument("shards", metavar="SHARD.json...", nargs=-1, required=True, type=click.Path(path_type=Path))
@ending_flags
@settings_flag
def command(shards: tuple[Path, ...], ending: Ending) -> None:
    """Join the results of `run --shard`, then report and gate as one run would.

    A missing or repeated shard, or one from another engine, suite or selection, is an error.
    """
    results = merge_files(shards)
    cards = current_settings().values.get("cards")
    scope = Scope.recorded_in(results, cards and Path(cards))
    with held_signals() as signals:
        status = ending.conclude(results, scope, arguments=naming_engine(results.engine.name))
    sys.exit(signals.status or status)
