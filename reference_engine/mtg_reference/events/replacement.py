"""The one pipeline that every proposed event goes through (614 to 616)."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from ..asking import choices
from ..asking.prompts import InterruptedByActionError
from ..model.abilities import Modifier, Replacement, Static, Tier
from ..model.context import About, Context, Effect
from ..model.events import (
    BeginCombat,
    BeginStep,
    Damage,
    Destroy,
    GainLife,
    Instead,
    LoseLife,
    Measured,
    Move,
    Proposed,
)
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, player_behind
from ..model.tree import Instruction, parts_of
from ..queries import influence, modifiers, players
from ..table import rule
from ..tracking import effects, layers, moves

Candidate = Effect[Replacement]


async def settle(game: Game, proposed: Sequence[Proposed]) -> list[Proposed]:
    """What comes of simultaneous events once every effect has had its turn."""
    waiting = list(proposed)
    for event in waiting if game.replacing else ():
        event.applied |= game.replacing
    settled: list[Proposed] = []
    spent: list[Candidate] = []  # "the next time" covers all the damage that is dealt at once
    while waiting:
        group = []
        for event in _next_group(game, waiting) if len(waiting) > 1 else waiting[:]:
            waiting.remove(event)
            if _is_something(game, event):
                group.append(event)
        if found := _candidates(game, group):
            try:
                effect, events = found[await choose(game, group[0], [pair[0] for pair in found])]
            except InterruptedByActionError:
                waiting[:0] = group
                continue
            untouched = [event for event in group if event not in events]
            waiting[:0] = [*await apply(game, effect, events), *untouched]
            spent += [effect] if effect.ability.once else []
        elif group and type(group[0]) is Destroy:
            # 616.1g: the move inside a destruction gets its turn after the destruction has had its own.
            waiting.insert(0, moves.to_graveyard(game, group[0]))  # 616.1g
        else:
            settled += group
    for effect in spent:
        use_up(game, effect)
    return _as_arranged(proposed, settled) if len(settled) > 1 else settled


def _as_arranged(proposed: Sequence[Proposed], settled: list[Proposed]) -> list[Proposed]:
    """Cards go into a library in the order that was chosen, whoever controlled them (401.4)."""
    arranged = [one for one in proposed if type(one) is Move and one.to == "library" and one in settled]
    in_order = iter(arranged)
    return [next(in_order) if event in arranged else event for event in settled]


def _is_something(game: Game, event: Proposed) -> bool:
    """Not if it comes to nothing, or if it is about something that left with its owner meanwhile.

    A turn goes on without its player (800.4j).
    """
    if isinstance(event, Measured) and not amounts_to_anything(event):
        return False
    if not event.subject.present and not isinstance(event, Instead | BeginStep | BeginCombat):
        return False
    return not is_forbidden(game, event)  # 614.17, 614.17c


def _next_group(game: Game, waiting: list[Proposed]) -> list[Proposed]:
    """The first in turn order of who chooses. All the damage to one player or permanent is one event."""
    place = {player: n for n, player in enumerate(order_of_choosing(game))}
    first = min(waiting, key=lambda event: place.get(_affected_player(event), len(place)))
    if not isinstance(first, Damage):
        return [first]
    return [event for event in waiting if type(event) is Damage and event.subject is first.subject]


def order_of_choosing(game: Game) -> list[Player]:
    """616.1."""
    return players.in_turn_order(game)


def _candidates(game: Game, group: list[Proposed]) -> list[tuple[Candidate, list[Proposed]]]:
    found: dict[object, tuple[Candidate, list[Proposed]]] = {}
    for event in group:
        for effect in watching(game, event):
            if has_yet_to_apply(game, effect, event) and applies(game, effect, event):
                found.setdefault(effect.key, (effect, []))[1].append(event)
    return list(found.values())


@rule("614.4")
def watching(game: Game, event: Proposed) -> list[Candidate]:
    """The effects that exist now and wait for this kind of event."""
    kind = type(event)
    found = [
        one for one in game.at_work(Replacement) if kind in one.ability.watches() and not one.ability.itself
    ]
    if type(event) is Move and event.to == "battlefield":
        is_given_one = any(_gives_a_replacement(one.ability) for one in game.at_work(Static))
        if found or is_given_one or event.result.base.having(Replacement):
            layers.preview(game, event.result)  # 614.12
            found = _about_itself(game, event.result, kind) + found  # 113.6h, 603.6d, 614.1d
    elif isinstance(event.subject, GameObject):
        found += [
            one for one in _about_itself(game, event.subject, kind) if event.subject.zone in one.ability.zones
        ]
    return [*event.own, *found, *(one for source in _FROM_RULES.get(kind, ()) for one in source(game, event))]


@lru_cache(maxsize=4096)
def _gives_a_replacement(ability: Static) -> bool:
    return any(one.itself for one in parts_of(ability, Replacement))


def _about_itself(game: Game, obj: GameObject, kind: type[Proposed]) -> list[Candidate]:
    return [
        Effect(ability, Context(game, obj, obj.controller, ability), nth=nth)
        for ability, nth in obj.now.working
        if isinstance(ability, Replacement) and ability.itself and kind in ability.watches()
    ]


@rule("614.5", "615.12a", when=False)
def has_yet_to_apply(game: Game, effect: Candidate, event: Proposed) -> bool:
    return effect.key not in event.applied


@rule("614.1", "615.1")
def applies(game: Game, effect: Candidate, event: Proposed) -> bool:
    ability, ctx = effect.ability, effect.ctx
    if not ability.applies(ctx, event) or (ability.only_while and not ability.only_while.holds(ctx)):
        return False
    return influence.can_replace(effect, event)


async def choose(game: Game, event: Proposed, candidates: list[Candidate]) -> int:
    """Which of the candidates is applied next."""
    allowed = may_go_first(game, candidates) if len(candidates) > 1 else candidates
    if len(allowed) == 1 or all(effect.ability.commutes() for effect in allowed):
        return candidates.index(allowed[0])
    options = [(candidates.index(effect), effect.ctx, effect.ability.text) for effect in allowed]
    return await choices.first(game, chooser(game, event), options)


@rule("616.1", "616.1e")
def chooser(game: Game, event: Proposed) -> Player:
    return _affected_player(event)


def _affected_player(event: Proposed) -> Player:
    enters = type(event) is Move and event.to == "battlefield"
    return player_behind(event.result if type(event) is Move and enters else event.subject)


@rule("616.1", "614.15", "616.1a", "616.1b", "616.1c")
def may_go_first(game: Game, candidates: list[Candidate]) -> list[Candidate]:
    def tier(effect: Candidate) -> Tier:
        free = effect.ability.tier is Tier.COPY and game.edition.copy_effects_apply_in_any_order
        return Tier.OTHER if free else effect.ability.tier

    soonest = min(map(tier, candidates))
    return [effect for effect in candidates if tier(effect) is soonest]


@rule("614.1a", "614.4", "614.5", "614.6", "616.1f", "616.2")
async def apply(game: Game, effect: Candidate, events: list[Proposed]) -> list[Proposed]:
    """What the events become. Those go back into the pipeline, remembering what has applied."""
    applied = frozenset({effect.key}).union(*(event.applied for event in events))
    subjects = [event.subject for event in events]
    for event in events:
        event.applied |= {effect.key}
    results = await effect.ability.replace(effect, events)
    if effect.ability.once and not isinstance(events[0], Damage):
        use_up(game, effect)
    for result in results:
        result.applied = result.applied or applied
    return [one for one in results if one.subject in subjects or influence.can_still_happen(game, one)]


@rule("614.3", "615.3")
def use_up(game: Game, effect: Candidate) -> None:
    effects.end(game, lambda other: other is effect)


def instead(effect: Candidate, event: Proposed, instruction: Instruction, about: About) -> Instead:
    """An instruction of the effect, whose pronouns refer to the event."""
    return Instead(event.subject, replace(effect.ctx.fork(), event=event, about=about), instruction)


@rule("119.10", "120.8", "614.7", "614.7a", when=False)
def amounts_to_anything(event: Measured) -> bool:
    return event.amount > 0


class Cannot(Modifier, frozen=True):
    """Events of this kind can't happen to it."""

    kind: type[Proposed]

    def covers(self, game: Game, event: Proposed) -> bool:
        return self.kind is type(event)


@rule("101.2", "614.17", "614.17a", "614.17c", when=True)
def is_forbidden(game: Game, event: Proposed) -> bool:
    bound: Sequence[Entity] = [event.subject]
    if isinstance(event, GainLife | LoseLife):
        bound = [one for one in event.subject.team if one.totals is event.subject.totals]  # 810.9g, 810.9h
    return any(one.covers(game, event) for entity in bound for one, _ in modifiers.of(game, entity, Cannot))


#: Functions that give the replacement effects which the rules themselves make for an event.
_FROM_RULES: dict[type[Proposed], list[Callable[[Game, Any], Iterable[Candidate]]]] = {}
_F = TypeVar("_F", bound=Callable[[Game, Any], Iterable[Candidate]])


def rule_effects(kind: type[Proposed]) -> Callable[[_F], _F]:
    def enter(function: _F) -> _F:
        _FROM_RULES.setdefault(kind, []).append(function)
        return function

    return enter
