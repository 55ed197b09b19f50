"""The one pipeline that every proposed event goes through (614 to 616)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..model.abilities import Instruction, Replacement, Tier
from ..model.context import Context, Effect
from ..model.events import BeginCombat, BeginStep, Damage, Destroy, Instead, Move, Proposed, TurnFaceUp
from ..model.game import Game
from ..model.objects import GameObject, Player, player_behind
from ..table import rule
from . import choices, damage, effects, entering, influence, players, zones
from .prompts import InterruptedByActionError

Candidate = Effect[Replacement]


async def settle(game: Game, proposed: Sequence[Proposed]) -> list[Proposed]:
    """What comes of simultaneous events once every effect has had its turn."""
    waiting = list(proposed)
    for event in waiting if game.replacing else ():
        event.applied |= game.replacing
    settled: list[Proposed] = []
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
        elif group and type(group[0]) is Destroy:
            # 616.1g: the move inside a destruction gets its turn after the destruction has had its own.
            waiting.insert(0, zones.to_graveyard(game, group[0]))
        else:
            settled += group
    return settled


def _is_something(game: Game, event: Proposed) -> bool:
    """Not if it is no damage at all, or if it is about something that left with its owner meanwhile.

    A turn goes on without its player (800.4j).
    """
    if type(event) is Damage and not damage.is_damage(game, event):
        return False
    return event.subject.present or isinstance(event, Instead | BeginStep | BeginCombat)


def _next_group(game: Game, waiting: list[Proposed]) -> list[Proposed]:
    """The first in turn order of who chooses. All the damage to one player or permanent is one event."""
    place = {player: n for n, player in enumerate(order_of_choosing(game))}
    first = min(waiting, key=lambda event: place.get(_affected_player(event), len(place)))
    if not isinstance(first, Damage):
        return [first]
    return [event for event in waiting if type(event) is Damage and event.subject is first.subject]


@rule()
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


@rule()
def watching(game: Game, event: Proposed) -> list[Candidate]:
    """The effects that exist now and wait for this kind of event (614.4)."""
    kind = type(event)
    found: list[Candidate] = []
    for effect in game.at_work(Replacement):
        if effect.ability.event is kind and not effect.ability.itself:
            found.append(effect)
    if type(event) is Damage:
        found += damage.effects_from_rules(game, event)
    elif type(event) is Move and event.to == "battlefield":
        its_own = event.result.base.having(Replacement)
        if found or its_own:
            entering.foresee(game, event.result)
            found += _about_itself(game, event.result, kind)
    elif isinstance(event, (Move, TurnFaceUp)) and event.subject.now.abilities:
        found += _about_itself(game, event.subject, kind)
    return [*event.own, *found]


def _about_itself(game: Game, obj: GameObject, kind: type[Proposed]) -> list[Candidate]:
    return [
        Effect(ability, Context(game, obj, obj.controller, ability))
        for ability in obj.now.having(Replacement)
        if ability.itself and ability.event is kind
    ]


@rule("614.5", when=False)
def has_yet_to_apply(game: Game, effect: Candidate, event: Proposed) -> bool:
    return effect.key not in event.applied


@rule(
    provided={
        "614.1": lambda game, effect, _: not effect.ability.prevents,
        "615.1": lambda game, effect, _: effect.ability.prevents,
    }
)
def applies(game: Game, effect: Candidate, event: Proposed) -> bool:
    return effect.ability.applies(effect.ctx, event) and influence.can_replace(effect, event)


@rule()
async def choose(game: Game, event: Proposed, candidates: list[Candidate]) -> int:
    """Which of the candidates is applied next."""
    allowed = may_go_first(game, candidates) if len(candidates) > 1 else candidates
    if len(allowed) == 1:
        return candidates.index(allowed[0])
    options = [(candidates.index(effect), effect.ctx, effect.ability.text) for effect in allowed]
    return await choices.first(game, chooser(game, event), options)


@rule("616.1", "616.1e")
def chooser(game: Game, event: Proposed) -> Player:
    return _affected_player(event)


def _has_tier(candidates: list[Candidate], tier: Tier) -> bool:
    return any(effect.ability.tier is tier for effect in candidates)


def _affected_player(event: Proposed) -> Player:
    enters = type(event) is Move and event.to == "battlefield"
    return player_behind(event.result if type(event) is Move and enters else event.subject)


@rule(
    "616.1",
    provided={
        "614.15": lambda game, found: _has_tier(found, Tier.SELF),
        "616.1a": lambda game, found: _has_tier(found, Tier.SELF),
        "616.1b": lambda game, found: _has_tier(found, Tier.CONTROL),
        "616.1c": lambda game, found: _has_tier(found, Tier.COPY),
    },
)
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
    if effect.ability.once:
        use_up(game, effect)
    for result in results:
        result.applied = result.applied or applied
    return [
        result
        for result in results
        if result.subject in subjects
        or isinstance(result, Instead)
        or influence.can_still_happen(game, result)
    ]


@rule("614.3", "615.3")
def use_up(game: Game, effect: Candidate) -> None:
    effects.end(game, lambda other: other is effect)


def instead(effect: Candidate, event: Proposed, *instructions: Instruction, that_much: int = 0) -> Instead:
    """Instructions of the effect, in which "it" is whom or what the event was about."""
    ctx = replace(effect.ctx, event=event, it=(event.subject,), that_much=that_much)
    return Instead(event.subject, ctx, instructions)
