"""`mtgconform cards`, and the `--cards` option that other commands share."""

import os
import sys
from functools import partial
from pathlib import Path

import click

from .._outputs import Output, check_outputs
from .._reports.terminal_style import Progress, say
from .._text import one_line
from ._reporting import jobs_option, json_option, report

_CARDS_A_WORKER = 1000  # fewer don't pay for starting another

cards_option = click.option(
    "--cards",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    envvar="MTGCONFORM_CARDS",
    show_envvar=True,
    help="MTGJSON's AtomicCards or Scryfall's Oracle Cards file, for cards that the suite lacks.",
)


@click.group()
def command() -> None:
    """Add cards to a suite, and see how the reference engine reads them."""


@command.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@cards_option
@click.option(
    "--suite",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write to this folder's `cards` folder.  [default: ./cases if there is one, else .]",
)
@click.option("--force", is_flag=True, help="Replace a card's file if it says something else.")
def add(names: tuple[str, ...], cards: Path | None, suite: Path | None, force: bool) -> None:
    """Copy the facts of printed cards into a suite, so that its cases need no --cards.

    Put quotes around a name of several words.
    """
    from .._cards.adding import add_cards
    from .._rules.folders import default_suite

    for line in add_cards(names, cards, suite or default_suite(), force=force):
        say(one_line(line))


@command.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@cards_option
@json_option("the same as JSON")
@jobs_option
def check(names: tuple[str, ...], cards: Path | None, json_file: Path | None, jobs: int | None) -> None:
    """Show how the reference engine reads cards, or where it stops.

    With no NAME, give the share of all the cards that it reads, and rank the phrases that it can't.

    Exit status: 1 if a card that was named is not read, 2 for bad usage, and otherwise 0.
    """
    from .._cards.choosing import Shelf
    from .._explore.checking import card_lines, check_cards, share_lines

    outputs = [Output("--json", json_file, "card check")] if json_file else []
    check_outputs(outputs, [cards])
    progress, shelf = Progress(sys.stderr), Shelf(cards)
    progress.say("Loading the cards")
    try:
        chosen = shelf.named(names) if names else shelf.everything()
        found = check_cards(
            chosen,
            jobs or min(os.cpu_count() or 1, 4, 1 + len(chosen) // _CARDS_A_WORKER),
            lambda done: progress.count("Reading", done, len(chosen)),
            with_abilities=bool(names),
        )
    finally:
        progress.say("")
    report(partial(card_lines if names else share_lines, found), found, outputs)
    sys.exit(1 if names and found.read < found.total else 0)
