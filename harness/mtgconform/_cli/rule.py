"""`mtgconform rule`."""

from pathlib import Path

import click

from .._cases.suite import Suite
from .._coverage.describe import locate, rule_lines
from .._reports.terminal_style import say
from .._rules import Catalogues, takes_in
from .._text import printable
from .cards import cards_option


@click.command()
@click.argument("number")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--edition", metavar="YYYY-MM", help="Only this edition.  [default: every edition that has the number]"
)
@cards_option
def command(number: str, paths: tuple[Path, ...], edition: str | None, cards: Path | None) -> None:
    """Show a rule's gist, today's number, what changed and its cases.

    NUMBER is a rule (800.4h) or a section (801). With no PATH it reads the bundled suite.
    """
    suite = Suite(paths, cards=cards)
    catalogues = Catalogues.for_paths([*paths, *suite.files] if paths else ())
    number, books = locate(number, edition, catalogues)
    if suite.bundled:
        suite = suite.mentioning(catalogues.with_former_numbers([number]))
    cases = [
        case
        for case in suite
        if any(takes_in(number, cited) for each in case.rules.values() for cited in each)
    ]
    say(printable("\n\n".join("\n".join(rule_lines(number, book, catalogues, cases)) for book in books)))
