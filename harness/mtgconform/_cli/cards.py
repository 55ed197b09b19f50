"""`mtgconform cards`, and the `--cards` option that other commands share."""

from pathlib import Path

import click

from .._reports.terminal_style import say
from .._text import one_line

cards_option = click.option(
    "--cards",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    envvar="MTGCONFORM_CARDS",
    show_envvar=True,
    help="MTGJSON's AtomicCards or Scryfall's Oracle Cards file, for cards that the suite lacks.",
)


@click.group()
def command() -> None:
    """Manage the facts of the cards that a suite names."""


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
