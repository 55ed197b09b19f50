"""Making the catalogue of a new edition from its official text."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from .._errors import CommandError
from .._input import quoted
from .catalogues import EDITION, Catalogues
from .compare import Outline, compare
from .digests import digests_of, digests_text, read_digests
from .model import Catalogue, Revision
from .numbers import section_of, sort_key
from .official import Rulebook
from .storage import read_catalogue
from .wording import wrapped


def edition_of(book: Rulebook, path: Path, given: str | None, option: str) -> str:
    """The edition that the user named, or else the month in which the text took effect."""
    if given is not None and not EDITION.fullmatch(given):
        raise CommandError(f"{option} must be a year and month such as 2026-06, not {quoted(given)}")
    if not (given or book.effective):
        raise CommandError(f"{path} doesn't say when it took effect; name its edition with {option} YYYY-MM")
    return given or book.effective[:7]


def outline_of(edition: str, book: Rulebook) -> Outline:
    return Outline(edition, book.sections, digests_of(book))


def stored_outline(before: str, wanted: str | None, known: Catalogues) -> Outline | None:
    """That of the `wanted` edition, or else of the newest one before `before` whose catalogue has digests."""
    for edition in [wanted] if wanted else [each for each in reversed(known.editions) if each < before]:
        book = known[edition]
        if book.digests:
            return Outline(edition, book.sections, read_digests(book.digests, book.path))
    if wanted:
        raise CommandError(
            f"the catalogue of {wanted} has no digests; give its official text with --previous"
        )
    return None


def new_catalogue(edition: str, book: Rulebook, earlier: Outline | None, known: Catalogues) -> Catalogue:
    """Numbers, section titles and digests from the text, and how it differs from the earlier edition."""
    outline = outline_of(edition, book)
    catalogue = Catalogue(edition, frozenset(book.rules), book.sections, effective=book.effective)
    revision = _revision(earlier, outline, book, known) if earlier else None
    digests = digests_text(dict(outline.rules))
    written = read_catalogue(path) if edition in known and (path := known[edition].path) else None
    if written and written.numbers == catalogue.numbers:  # keep what people wrote in it
        before = written.previous
        if revision and before and before.edition == revision.edition and written.digests == digests:
            reviewed = {number: why for number, why in before.reviewed.items() if number in revision.changed}
            revision = replace(revision, reviewed=reviewed)
        if written.described or written.examples:
            catalogue = written
        revision = revision or before
    return replace(catalogue, previous=revision, digests=digests)


def _revision(earlier: Outline, outline: Outline, book: Rulebook, known: Catalogues) -> Revision:
    if earlier.edition >= outline.edition:
        raise CommandError(
            f"the previous edition is {earlier.edition}, which is not before {outline.edition}; "
            "give the newer file first, or name another month with --edition"
        )
    revision = compare(earlier, outline, book)
    if earlier.edition not in known:
        return revision
    # Another file of that month may lack rules that our catalogue has; nothing vouches for those.
    unseen = known[earlier.edition].numbers - earlier.rules.keys()
    return replace(revision, removed=revision.removed | unseen)


def revision_lines(revision: Revision) -> Iterator[str]:
    """What was renumbered, changed, added and removed."""
    yield f"\nRenumbered: {len(revision.renumbered):,}"
    for _, numbers in groupby(sorted(revision.renumbered, key=sort_key), section_of):
        yield wrapped(f"{number} -> {revision.renumbered[number]}" for number in numbers)
    for heading, listed in (
        (f"Changed (numbers of {revision.edition})", revision.changed),
        ("Added", revision.added),
        (f"Removed (numbers of {revision.edition})", revision.removed),
    ):
        yield f"\n{heading}: {len(listed):,}"
        if listed:
            yield wrapped(sorted(listed, key=sort_key))
