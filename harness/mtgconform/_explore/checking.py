"""`cards check`: which cards the reference engine reads, and which phrases stop it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from .._engines.link import Link
from .._engines.pool import Pool
from .._engines.session import Lost
from .._engines.spec import find_engine
from .._reports.terminal_style import Terminal
from .._text import counted, one_line
from ..protocol import CardFacts, Welcome
from ..protocol.examining import Examiner, Understood, Unread

_PHRASE_WORDS = 3
_PHRASES_SHOWN = 30


class CheckedCard(Struct, frozen=True, omit_defaults=True):
    """A card has `unread` if it was not read. Its `abilities` are given only if it was asked for by name."""

    name: str
    read: bool
    abilities: tuple[Understood, ...] = ()
    unread: Unread | None = None


class Phrase(Struct, frozen=True):
    phrase: Annotated[str, Meta(description="The words at which reading stopped, or else the reason.")]
    cards: Annotated[int, Meta(description="How many cards first stop there.")]
    example: Annotated[str, Meta(description="The name of one.")]


class CardCheck(Struct, frozen=True, kw_only=True):
    """What `mtgconform cards check --json` writes."""

    format: int = 1
    read: int
    total: int
    share: Annotated[float, Meta(description="`read` divided by `total`.")]
    phrases: Annotated[list[Phrase], Meta(description="Those that stop the most cards come first.")]
    cards: list[CheckedCard]


def examiner_of(link: Link) -> Examiner:
    """The one way into the reference engine besides its games: its adapter, in the worker that runs it."""
    assert isinstance(link.adapter, Examiner)
    return link.adapter


def check_cards(
    cards: Sequence[CardFacts], jobs: int, progress: Callable[[int], None], *, with_abilities: bool
) -> CardCheck:
    found: dict[str, CheckedCard] = {}
    with Pool(find_engine("reference"), jobs) as pool:
        for (card, _), checked, _ in pool.each(_check, ((card, with_abilities) for card in cards)):
            if isinstance(checked, Lost):
                checked = CheckedCard(card.name, False, unread=Unread(why=checked.reason))
            found[card.name] = checked
            progress(len(found))
    in_order = [found[card.name] for card in cards]
    read = sum(card.read for card in in_order)
    return CardCheck(
        read=read, total=len(cards), share=read / len(cards), phrases=_ranked(in_order), cards=in_order
    )


def _check(link: Link, welcome: Welcome, job: tuple[CardFacts, bool]) -> CheckedCard:
    card, with_abilities = job
    reading = examiner_of(link).read(card)
    if isinstance(reading, Unread):
        return CheckedCard(card.name, False, unread=reading)
    return CheckedCard(card.name, True, reading if with_abilities else ())


def _ranked(cards: Sequence[CheckedCard]) -> list[Phrase]:
    stopped: dict[str, list[str]] = {}
    for card in cards:
        if card.unread:
            words = re.sub(r"\d+", "N", card.unread.stopped_at.lower()).split()[:_PHRASE_WORDS]
            stopped.setdefault(" ".join(words) or f"({card.unread.why})", []).append(card.name)
    phrases = (Phrase(phrase, len(names), names[0]) for phrase, names in stopped.items())
    return sorted(phrases, key=lambda one: (-one.cards, one.phrase))


def card_lines(check: CardCheck, terminal: Terminal) -> Iterator[str]:
    for card in check.cards:
        mark = terminal.mark("pass", "read") if card.read else terminal.mark("unsupported", "not read")
        yield f"{mark}  {terminal.bold(one_line(card.name))}"
        for ability in card.abilities:
            face = "" if ability.face == card.name else f"{ability.face}: "
            yield from terminal.wrap("  ", one_line(face + ability.text))
            yield from terminal.wrap("      ", one_line(ability.tree), dim=True)
        if card.unread:
            yield from terminal.wrap("  ", one_line(card.unread.line)) if card.unread.line else ()
            yield from terminal.wrap("      ", one_line(card.unread.why))
        elif not card.abilities:
            yield "  It has no abilities."


def share_lines(check: CardCheck, terminal: Terminal) -> Iterator[str]:
    yield f"The reference engine reads {check.read:,} of {check.total:,} cards ({check.share:.1%})."
    if check.phrases:
        yield from terminal.heading("Where reading stops", "cards")
    for phrase in check.phrases[:_PHRASES_SHOWN]:
        example = terminal.dim(one_line(phrase.example))
        yield f"{phrase.cards:>6,}  {terminal.fit(one_line(phrase.phrase), 50)} {example}"
    if rest := check.phrases[_PHRASES_SHOWN:]:
        yield f"... and {counted(len(rest), 'more phrase')}, which --json lists."
