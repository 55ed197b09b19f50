"""`mtgconform explore`."""

import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from .._cards.choosing import Shelf
from .._engines.spec import EngineSpec
from .._errors import CommandError
from .._explore.choosing import cards_named_by, choose_cards
from .._explore.report import report_lines, time_left
from .._explore.running import Explorer
from .._outputs import Output, check_outputs
from .._reports.terminal_style import Progress, show
from .._run.interrupts import held_signals
from .._run.selection import read_shard
from ._reporting import json_option, report
from ._settings import current_settings, engine_settings_flag, settled_engine_flags
from .cards import cards_option

_SECONDS_BETWEEN_LINES = 60


@click.command("explore")
@settled_engine_flags
@cards_option
@click.option("--card", "names", metavar="NAME", multiple=True, help="Explore this card. Repeats.")
@click.option(
    "--card-list",
    "lists",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="Explore the cards in this deck list, or list of names. Repeats.",
)
@click.option(
    "--sample", type=click.IntRange(min=1), metavar="N", help="Only N of the cards, drawn by the seed."
)
@click.option(
    "--seed", type=int, default=0, metavar="N", help="Another seed makes other games.  [default: 0]"
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="explored",
    help="Write a case for each difference here.  [default: explored]",
)
@json_option("what came of each card")
@click.option("--shard", metavar="I/N", help="Only part I of N of the cards, counted from 1.")
@click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), default=1, metavar="N", help="Explore N cards at a time."
)
@click.option("--fresh", is_flag=True, help="Start again, even if the same run was interrupted.")
@engine_settings_flag
def command(
    engine: EngineSpec,
    cards: Path | None,
    names: tuple[str, ...],
    lists: tuple[Path, ...],
    sample: int | None,
    seed: int,
    out: Path,
    json_file: Path | None,
    shard: str | None,
    jobs: int,
    fresh: bool,
) -> None:
    """Make up games for cards, and find where an engine plays them otherwise than the reference engine.

    With no --card or --card-list, every card of --cards is explored.

    \b
    Exit status:
      0  a card was compared, and none differs or errs
      1  otherwise
      2  bad usage
      3  the engine would not start
    """
    if not (cards or names or lists):
        raise CommandError("say which cards to explore, with --cards FILE, --card NAME or --card-list FILE")
    if not cards and (settled := current_settings().values.get("cards")):
        cards = Path(settled)
    outputs = [Output("--json", json_file, "exploration")] if json_file else []
    check_outputs(outputs, [cards, *lists])
    part = read_shard(shard) if shard is not None else None
    explorer = Explorer(engine, seed, out, f"{part.index}/{part.count}" if part else None)
    progress = Progress(sys.stderr)
    with held_signals() as signals:
        try:
            with suppress(KeyboardInterrupt):
                signals.stop_work = True
                progress.say("Loading the cards")
                shelf = Shelf(cards)
                chosen = choose_cards(shelf, names, lists, sample, seed, part)
                named = cards_named_by(chosen, shelf)
                progress.say("Starting the engines")
                explorer.explore(chosen, named, jobs, fresh, _Watch(explorer, len(chosen), progress))
                signals.stop_work = False
        finally:
            progress.say("")
        found = explorer.results()
        report(
            partial(report_lines, found, out, explorer.taken_over), found, outputs, complete=found.complete
        )
    sys.exit(signals.status or int(not found.holds))


class _Watch:
    """Shows progress and the time left: as a bar on a terminal, and now and then as a line in a log."""

    def __init__(self, explorer: Explorer, total: int, progress: Progress) -> None:
        self._explorer, self._total, self._progress = explorer, total, progress
        self._began = self._told = time.monotonic()
        self._first: int | None = None  # how many were done by then

    def __call__(self) -> None:
        cards, now = self._explorer.cards, time.monotonic()
        if self._first is None:
            self._first, self._began = len(cards), now
        is_line_due = not sys.stderr.isatty() and now - self._told > _SECONDS_BETWEEN_LINES
        if not self._progress.is_due and not is_line_due:
            return
        note = f", {sum(card.status == 'differs' for card in cards)} differ"
        if timed := len(cards) - self._first:
            note += f", {time_left((now - self._began) / timed * (self._total - len(cards)))} left"
        self._progress.count("Exploring", len(cards), self._total, note)
        if is_line_due:
            self._told = now
            show([f"Exploring {len(cards)}/{self._total}{note}"], sys.stderr)
