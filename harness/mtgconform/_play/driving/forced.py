"""The questions that the harness answers by itself, since right engines may not ask them at all."""

from collections.abc import Sequence
from typing import cast

from msgspec import UNSET

from ... import protocol as p
from ..conversation import Conversation
from ..snapshot import are_twins
from ..stop import Stop


def bounds(question: p.Question) -> tuple[int, int]:
    """The fewest and the most options to take."""
    least = 1 if question.min is None else question.min
    return least, max(least, 1 if question.max is None else question.max)


def is_forced(question: p.Question) -> bool:
    """Whether there is one legal answer."""
    count = len(question.options)
    least, most = bounds(question)
    match question.kind:
        case "pick" | "random":
            return count <= least or most == 0
        case "mode":
            return 0 < count <= least
        case "first" | "pile" | "color" | "name":
            return count == 1
        case "order" | "piles":
            return count <= 1
        case "number":
            return question.max is not None and question.max == (question.min or 0)
        case "assign":
            return count == 1 and question.max is not None
        case "play":
            return count == 0
        case "accept":
            return question.max == 0  # a cost that can't be paid
        case _:
            return False


def is_idle(game: Conversation, question: p.Question) -> bool:
    """Whether it comes to the same whichever answer is given."""
    if question.kind == "order" and question.purpose == "graveyard":
        return True
    least, most = bounds(question)
    one_way = question.kind in ("first", "order") or (question.kind in ("pick", "random") and least == most)
    return one_way and alike(game, question, question.options)


def alike(game: Conversation, question: p.Question, options: Sequence[p.Option]) -> bool:
    """Effects of the same name, text and controller; or objects alike in every observed field."""
    seen = game.look()
    if question.kind == "first" or question.purpose == "triggers":
        marks = set()
        for option in options:
            source = seen.objects.get(option.source or "") or game.made.get(option.source or "")
            name = (source and source.name) or option.source
            if not (name or option.text):
                return False
            marks.add((name, option.text, option.controller))
        return len(marks) == 1
    if not seen.state.libraries and not any(option.id in seen.objects for option in options):
        # In a library there is nothing to a card but what the case says of it.
        cards = {card.id: (card.name, card.owner) for card in game.position.cards}
        return len({cards.get(option.id, option.id) for option in options}) == 1
    things = [seen.objects.get(option.id) for option in options]
    first = things[0] if things else None
    if first is None or first.name is UNSET:
        return False
    if not all(thing and are_twins(first, thing) for thing in things):
        return False
    ids = {option.id for option in options}
    return not any(thing.attached_to in ids for thing in seen.state.objects)


def first_answer(question: p.Question) -> p.Choice:
    """The plainest answer that a question allows: its only one, if it is forced."""
    ids = tuple(option.id for option in question.options)
    least, _ = bounds(question)
    match question.kind:
        case "pick" | "random":
            return p.Pick(ids=ids[:least])
        case "first" | "pile":
            return p.Pick(ids=ids[:1])
        case "order":
            return p.Pick(ids=ids)
        case "mode":
            if not all(id.isascii() and id.isdigit() and len(id) < 10 for id in ids):
                raise Stop("error", "the options of a `mode` question must be the modes' numbers")
            return p.ChooseModes(modes=tuple(map(int, ids[:least])) or (1,))
        case "color":
            return p.ChooseColor(color=cast(p.Color, ids[0]) if ids else "white")
        case "name" | "coin":
            return p.ChooseName(name=ids[0] if ids else "Elf")
        case "number" | "die":
            return p.ChooseNumber(number=question.min or 0)
        case "piles":
            return p.Split(piles=(ids, ()))
        case "assign":
            return p.Assign(amounts=dict.fromkeys(ids[:1], question.max or 0))
        case "attackers" | "blockers":
            return p.Declare(pairs=())
        case "accept":
            return p.Accept(yes=question.max != 0)
        case "mulligan" | "play":
            return p.Accept(yes=False)
