"""Declaring for a player whom the case passes over, when the rules won't let them declare nothing."""

import re
from collections.abc import Iterator
from itertools import combinations, islice, product

from ... import protocol as p
from ..conversation import Conversation
from ..judging.refusals import bookmark, return_to
from ..stop import Stop
from ..telling import words

_MOST_TRIES = 200
# How cards word a requirement (508.1d, 509.1c). Without one, an engine that refuses "none" is wrong.
_REQUIREMENT = re.compile(
    r"\b(attack|block)[^.]* if able|able to block|must be blocked|\bgoad|\bprovoke\b|\bencore\b",
    re.IGNORECASE,
)


def may_be_required(game: Conversation) -> bool:
    """Whether any card of the game speaks of having to attack or block."""
    fronts = [facts for each in game.case.facts.values() for facts in each]
    fronts += [card.facts for card in game.position.cards if card.facts]
    return any(_REQUIREMENT.search(face.text) for front in fronts for face in (front, front.back) if face)


def declare_fewest(game: Conversation, question: p.Question) -> p.Refused | None:
    """Try ever larger declarations, in an order that is the same on every engine, until one is accepted.

    If none is, return the refusal of the empty one.
    """
    mark, first = bookmark(game), None
    declarations = _declarations(game, question)
    for choice in islice(declarations, _MOST_TRIES):
        refusal = game.attempt(
            p.Answer(by=question.players[0], decided_by=question.deciders[0], choice=choice)
        )
        if refusal is None:
            return None
        first = first or refusal
        return_to(game, mark, refusal)
    if next(declarations, None):
        step = "attack" if question.kind == "attackers" else "block"
        raise Stop(
            "unsupported",
            f"{words.waiting(question, game.name)} and may not declare none; write that `{step}` as a step",
        )
    return first


def _declarations(game: Conversation, question: p.Question) -> Iterator[p.Declare]:
    yield p.Declare(pairs=())
    seen = game.look()
    age = {id: place for place, id in enumerate([*(card.id for card in game.position.cards), *game.made])}

    def oldest_first(ids: list[str]) -> list[str]:
        return sorted(ids, key=lambda id: age.get(id, len(age)))

    permanents = [thing for thing in seen.state.objects if thing.zone == "battlefield"]
    if question.kind == "blockers":
        against = oldest_first([thing.id for thing in permanents if thing.attacking])
    else:
        side = game.side(question.players[0])
        against = [one.id for one in game.position.players if one.id not in (*side, *game.departed)]
        against += oldest_first([t.id for t in permanents if {"Planeswalker", "Battle"} & {*(t.types or ())}])
    creatures = oldest_first([option.id for option in question.options])
    for size in range(1, len(creatures) + 1) if against else ():
        for declared in combinations(creatures, size):
            for others in product(against, repeat=size):
                yield p.Declare(pairs=tuple(zip(declared, others, strict=True)))
