"""Misreadings that add something to the rules, where the right engine has no code to mutate."""

from collections.abc import Sequence
from functools import partial

from mtgconform.protocol import Step, Zone

from ..events import carrying_out, permanents, zones
from ..model.abilities import Ability, Keyword
from ..model.characteristics import AbilityIndex, indexed
from ..model.context import Context, Result
from ..model.events import Move, Untap
from ..model.game import Game
from ..model.objects import Entity, GameObject, Side
from ..model.tree import Instruction
from ..procedures import priority, resolving, state_based
from ..queries import finding, influence, modifiers, players
from ..queries.targeting import CantBeTargeted
from ..tracking import fighters, moves
from .overriding import Right, fault


@fault(
    "object-remembers-its-last-zone",
    "A card keeps its counters and stays tapped when it changes zones",
    moves.new_object,
    *("110.5d", "122.2", "400.7", "403.4"),
)
def _remembers(right: Right, game: Game, obj: GameObject, zone: Zone) -> GameObject:
    new: GameObject = right(game, obj, zone)
    new.counters, new.tapped = dict(obj.counters), obj.tapped
    return new


@fault(
    "state-is-checked-during-resolution",
    "State-based actions are checked after each instruction of a spell or ability",
    carrying_out.follow_together,
    "704.4",
)
async def _checks_early(right: Right, contexts: Sequence[Context], instruction: Instruction) -> list[Result]:
    results: list[Result] = await right(contexts, instruction)
    if contexts and contexts[0].resolving:
        await state_based.check(contexts[0].game)
    return results


@fault("untapping-ends-an-attack", "An attacker that is untapped leaves combat", permanents.untap, "506.4b")
async def _leaves_combat(right: Right, game: Game, events: list[Untap]) -> None:
    await right(game, events)
    for event in events:
        fighters.remove_from_combat(game, event.subject)


@fault(
    "shroud-stops-untargeted-effects",
    "What can't be targeted is not affected by effects that have no target either",
    influence.can_affect,
    *("115.10a", "115.10b"),
)
def _stops_everything(right: Right, ctx: Context, entity: Entity) -> bool:
    shields = modifiers.of(ctx.game, entity, CantBeTargeted) if ctx.resolving else []
    return right(ctx, entity) and not any(one.forbids(own, ctx) for one, own in shields)


@fault(
    "putting-a-land-is-playing-it",
    "A land that an effect puts onto the battlefield uses up a land play",
    zones.keep_track,
    "305.4",
)
def _uses_the_land_play(right: Right, game: Game, move: Move) -> None:
    right(game, move)
    if move.cause and move.to == "battlefield" and "Land" in move.result.now.types:
        move.result.controller.land_plays.append(move.result.controller)


@fault(
    "equal-abilities-merge",
    "Two instances of a keyword or another ability work as one",
    indexed,
    *("113.2c", "702.24b", "702.40b", "702.41b", "702.45b", "702.85c", "702.108b"),
)
def _merge(right: Right, abilities: tuple[Ability, ...]) -> AbilityIndex:
    merged = {one.name if isinstance(one, Keyword) else one: one for one in abilities}
    index: AbilityIndex = right(tuple(merged.values()))
    return index


@fault(
    "opponent-has-priority-after-a-resolution",
    "The nonactive player gets priority first once a spell or ability has resolved",
    priority.first_to_get_priority,
    "117.3b",
)
def _opponent_goes_next(right: Right, game: Game) -> Side:
    side: Side = right(game)
    return players.side_after(game, side) if finding.this_turn(game, resolving.Resolves) else side


def _opponent_goes_first(step: Step, right: Right, game: Game) -> Side:
    side: Side = right(game)
    return players.side_after(game, side) if game.step == step and game.inputs else side


_PRIORITY_IN: dict[Step, str] = {
    "upkeep": "503.1",
    "draw": "504.2",
    "main-1": "505.6",
    "begin-combat": "507.2",
    "attackers": "508.2",
    "blockers": "509.2",
    "combat-damage": "510.3",
    "end-combat": "511.1",
    "end": "513.1",
}
for _step, _number in _PRIORITY_IN.items():
    _says = f"The nonactive player gets priority first in the {_step} step"
    fault(f"opponent-has-priority-in-{_step}", _says, priority.first_to_get_priority, "117.3a", _number)(
        partial(_opponent_goes_first, _step)
    )
