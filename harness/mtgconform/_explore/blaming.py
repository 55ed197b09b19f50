"""Which of a card's abilities a difference turns on, so that those with one cause can be shown together."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from .._play.outcome import Outcome
from ..protocol import CardFacts
from .drafts import Draft

_AMOUNT = re.compile(r"(\{[^}]*\})+|\d+")


def cause_of(draft: Draft, outcome: Outcome, play: Callable[[Draft], Outcome | None]) -> str:
    """`play` is on the reference engine, which is given the card without each ability in turn.

    Best is one without which it fails just as the other did; next, those without which it fails at all.
    """
    card = next(one for one in draft.facts if one.name == draft.card)
    alike, needed = [], []
    for ability, lacking in _without_each(card):
        ours = play(replace(draft, facts=tuple(lacking if one is card else one for one in draft.facts)))
        if ours is None or ours.verdict != "pass":
            needed.append(ability)
            alike += [ability] if ours and ours.verdict == "fail" and ours.message == outcome.message else []
    blamed = [one for one in alike or needed if not one.startswith("Enchant ")] or needed
    if not blamed and draft.about and draft.lists(card.name):  # the other engine makes too much of it
        blamed = [draft.about[:1].upper() + draft.about[1:]]
    text = " / ".join(blamed).replace("\n", " ") if blamed else _symptom(draft, outcome)
    for name in (card.name, *([card.back.name] if card.back else []), card.name.partition(",")[0]):
        text = text.replace(name, "~")
    return _AMOUNT.sub("N", text)


def _symptom(draft: Draft, outcome: Outcome) -> str:
    text = outcome.mismatches[0].subject if outcome.mismatches else outcome.message.partition(" (")[0]
    for other in (one.name for one in draft.facts if one.name != draft.card):
        text = text.replace(other, "another card")
    return f"no ability: {text}"


def _without_each(card: CardFacts) -> Iterator[tuple[str, CardFacts]]:
    lines = re.split(r"\n(?!•)", card.text) if card.text else []
    for place, line in enumerate(lines):
        pieces = [line] if re.search(r"[.:—]", line) else line.split(", ")
        for piece in pieces:
            rest = ", ".join(one for one in pieces if one != piece)
            text = "\n".join(filter(None, [*lines[:place], rest, *lines[place + 1 :]]))
            yield piece[:1].upper() + piece[1:], replace(card, text=text)
    if card.back:
        yield from ((ability, replace(card, back=back)) for ability, back in _without_each(card.back))
