"""What `mtgconform rule` says of a rule."""

from collections.abc import Iterator, Sequence

from .._cases.model import Case
from .._errors import CommandError
from .._rules.catalogues import Catalogues
from .._rules.model import Catalogue, Rule
from .._rules.numbers import normalize, sort_key, takes_in
from .._rules.wording import counted, paragraph, wrapped


def locate(text: str, edition: str | None, catalogues: Catalogues) -> tuple[str, list[Catalogue]]:
    """The number that was typed, and the editions (newest first) in which it is a rule or a section."""
    number = normalize(text)
    books = [catalogues[name] for name in ([edition] if edition is not None else catalogues.editions[::-1])]
    found = [book for book in books if number and (number in book or number in book.sections)]
    if not (number and found):
        raise CommandError(catalogues.missing_rule(books[0].edition, text))
    return number, found


def rule_lines(number: str, book: Catalogue, catalogues: Catalogues, cases: Sequence[Case]) -> Iterator[str]:
    yield f"{number} of {book.edition} ({book.section_title(number)})"
    cases = [case for case in cases if book.edition in case.rules]
    if number in book:
        rule = book.rule(number)
        yield paragraph(rule.gist or "No gist; see the official text.")
        yield from _history(rule, book, catalogues)
        yield from _evidence(rule, book, catalogues, cases)
    under = sorted((other for other in book.numbers - {number} if takes_in(number, other)), key=sort_key)
    if under:
        yield "  Rules under it:"
        counts = {other: sum(other in case.rules[book.edition] for case in cases) for other in under}
        yield wrapped((f"{n} ({counted(counts[n], 'case')})" if counts[n] else n for n in under), "    ")


def _history(rule: Rule, book: Catalogue, catalogues: Catalogues) -> Iterator[str]:
    if book.current_edition and rule.documented:
        today = f"{', '.join(rule.current) or 'removed'} in {book.current_edition}"
        yield _field("Today", f"{today}; the behaviour is the same" if rule.change == "same" else today)
        if rule.change_note:
            yield _field("Changed", rule.change_note)
    for other in map(catalogues.__getitem__, catalogues.editions):
        for earlier in other.documented if other.current_edition == book.edition else ():
            if rule.number in earlier.current:
                yield _field("Was", f"{earlier.number} of {other.edition}. {earlier.change_note}")
        if other.previous and other.previous.edition == book.edition and rule.number in book.numbers:
            changed = ", changed" if rule.number in other.previous.changed else ""
            yield _field(
                "Next", f"{other.previous.successor(rule.number) or 'removed'} in {other.edition}{changed}"
            )
    if revision := book.previous:
        moved = [old for old, new in revision.renumbered.items() if new == rule.number]
        old = moved[0] if moved else rule.number
        was = f"{old} of {revision.edition}{', changed since' if old in revision.changed else ''}"
        yield _field("Was", f"not in {revision.edition}" if rule.number in revision.added else was)


def _evidence(rule: Rule, book: Catalogue, catalogues: Catalogues, cases: Sequence[Case]) -> Iterator[str]:
    if not rule.testable:
        yield _field("Untestable", rule.why)
    for example in catalogues.examples.values():
        here = (example.edition, example.rule), (catalogues[example.edition].current_edition, example.current)
        if (book.edition, rule.number) in here:
            yield _field("Example", f"{example.id}: {example.gist} {example.why}")
    citing = [case for case in cases if rule.number in case.rules[book.edition]]
    if citing or rule.testable:
        yield _field("Cases", str(len(citing) or "none"))
    for case in citing:
        yield paragraph(f"{case.id}{' (contested)' if case.contested else ''}: {case.title}", "    ")
        yield f"      {case.path}"


def _field(label: str, text: str) -> str:
    return paragraph(text, f"  {label + ':':<12}")
