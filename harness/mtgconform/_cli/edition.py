"""`mtgconform edition`."""

import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from .._cases.discovery import discover, looks_like_case
from .._cases.model import Case
from .._cases.suite import Suite
from .._errors import CommandError
from .._files import write_atomically
from .._reports.terminal_style import say
from .._rules import Catalogue, Catalogues
from .._rules.catalogues import reviews
from .._rules.compare import Outline
from .._rules.folders import default_suite
from .._rules.importing import edition_of, new_catalogue, outline_of, revision_lines, stored_outline
from .._rules.model import Revision
from .._rules.official import read_rulebook
from .._rules.storage import catalogue_text
from .._rules.wording import counted
from .._text import printable
from .cards import cards_option

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def command() -> None:
    """List and add editions of the Comprehensive Rules."""


@command.command("list")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(exists=True, path_type=Path))
def list_editions(paths: tuple[Path, ...]) -> None:
    """List the editions that the cases in PATH can cite."""
    catalogues = Catalogues.for_paths(paths)
    for book in map(catalogues.__getitem__, catalogues.editions):
        follows = f", follows {book.previous.edition}" if book.previous else ""
        rules = counted(len(book.numbers), "rule")
        say(f"{book.edition}  {rules}, {len(book.documented):,} documented{follows}")


@command.command("import")
@click.argument("file", type=_FILE)
@click.option(
    "--previous",
    type=_FILE,
    help="The official text of the earlier edition, if its catalogue has no digests.",
)
@click.option(
    "--edition", metavar="YYYY-MM", help="FILE's edition.  [default: the month in which it took effect]"
)
@click.option(
    "--previous-edition",
    metavar="YYYY-MM",
    help="The edition to compare with.  [default: that of --previous, or else the latest before FILE's]",
)
@click.option(
    "--suite",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write to this folder's `rules` folder.  [default: ./cases if there is one, else .]",
)
@click.option("--force", is_flag=True, help="Replace the edition's catalogue if that folder has one.")
@cards_option
def import_edition(
    file: Path,
    previous: Path | None,
    edition: str | None,
    previous_edition: str | None,
    suite: Path | None,
    force: bool,
    cards: Path | None,
) -> None:
    """Write a catalogue from the official rules text, and say what changed.

    FILE is the TXT version of the Comprehensive Rules. The catalogue holds its numbers, its section titles
    and a digest of each rule, and none of the rules' text.
    """
    folder = suite or default_suite()
    known = Catalogues.for_paths([folder / "rules"])
    book = read_rulebook(file)
    edition = edition_of(book, file, edition, "--edition")
    if previous:
        earlier_book = read_rulebook(previous)
        named = edition_of(earlier_book, previous, previous_edition, "--previous-edition")
        earlier: Outline | None = outline_of(named, earlier_book)
    else:
        earlier = stored_outline(edition, previous_edition, known)
    catalogue = new_catalogue(edition, book, earlier, known)
    _echo(
        [f"Edition {edition}: {counted(len(book.rules), 'rule')} in {counted(len(book.sections), 'section')}"]
    )
    _echo(f"note: {file}: {note}" for note in book.notes)
    if earlier and catalogue.previous:
        _echo(revision_lines(catalogue.previous))
    elif not catalogue.previous:
        _echo(
            ["No earlier catalogue has digests, so no case carries forward. --previous gives a text instead."]
        )
    target = folder / "rules" / f"{edition}.yaml"
    if target.exists() and not force:
        _echo([f"\nNothing written: {target} is already there. --force replaces it."])
        return
    write_atomically(target, catalogue_text(catalogue))
    Catalogues.forget()
    _echo([*_review(catalogue, folder, cards), f"\nWrote {target}"])
    if target.parent.resolve() not in {path.parent for path in Catalogues.bundled().files}:
        _echo([f"For the bundled cases to use it, set MTGCONFORM_RULES={shlex.quote(str(target.parent))}"])


def _review(catalogue: Catalogue, folder: Path, cards: Path | None) -> list[str]:
    """What becomes of the folder's cases or, if it has none, of the bundled ones."""
    if not catalogue.previous:
        return []
    try:
        own = filter(looks_like_case, discover([folder]).cases if folder.exists() else ())
        return list(_review_lines(catalogue.edition, catalogue.previous, Suite(own, cards=cards)))
    except CommandError as error:
        return [f"\nThe cases were not reviewed; `mtgconform validate` does that once they load: {error}"]


def _review_lines(edition: str, revision: Revision, cases: Iterable[Case]) -> Iterator[str]:
    """How many cases carry forward, and each one that doesn't with the rules that hold it back."""
    carried = 0
    held = []
    for case in cases:
        if revision.edition not in case.rules:
            continue
        doubts = reviews(edition, revision, case.rules[revision.edition])
        if not doubts:
            carried += 1
        # A case that sees the new catalogue may have been reviewed already.
        elif case.review or edition not in Catalogues.for_paths([Path(case.path)]):
            held.append(f"  {case.path}: {'; '.join(map(str, doubts))}")
    yield f"\n{counted(carried, 'case')} of {revision.edition} carried forward with no edit."
    if held:
        yield f"To review: {counted(len(held), 'case')}. Add {edition} to `rules` where a case holds."
        yield from held


def _echo(lines: Iterable[str]) -> None:
    for line in lines:
        say(printable(line))
