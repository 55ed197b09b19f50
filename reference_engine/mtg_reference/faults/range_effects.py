"""Faults in how range of influence bounds attachments, effects and the end of the game (801.8 to 801.17)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..model.abilities import Layer, Replacement, Static
from ..model.context import Context, Effect
from ..model.events import Damage, Proposed
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, player_behind
from ..rules import ending, influence, layers, replacement
from ._seeding import Right, fault
from .range import both

fault(
    "auras-ignore-range", "An Aura stays on what has moved beyond its controller's range", both("801.8")
).answering(influence.can_enchant, True)


@fault(
    "auras-on-players-ignore-range", "An Aura stays on a player beyond its controller's range", both("801.8")
).overriding(influence.can_enchant)
def _any_player(right: Right, game: Game, aura: GameObject, host: Entity) -> bool:
    return isinstance(host, Player) or right(game, aura, host)


fault(
    "equipment-ignores-range",
    "Equipment and Fortifications stay on what has moved beyond their controller's range",
    both("801.9"),
).answering(influence.can_equip, True)


@fault(
    "fortifications-ignore-range",
    "Equipment comes off beyond its controller's range, and a Fortification does not",
    both("801.9"),
).overriding(influence.can_equip)
def _any_land(right: Right, game: Game, attachment: GameObject, host: Entity) -> bool:
    return "Fortification" in attachment.now.subtypes or right(game, attachment, host)


fault(
    "effects-ignore-range",
    "Range bounds targets only, so an effect reaches the whole table",
    both("801.2", "801.10"),
).answering(influence.can_affect, True)


@fault(
    "effects-go-by-the-victims-range",
    "An effect reaches those who have its controller in their range",
    both("801.10"),
).overriding(influence.can_affect)
def _backwards(right: Right, ctx: Context, entity: Entity) -> bool:
    return influence.reaches(ctx.game, player_behind(entity), ctx.controller)


@fault(
    "static-effects-ignore-range", "A static ability changes objects all round the table", both("801.10")
).overriding(influence.can_affect)
def _statics(right: Right, ctx: Context, entity: Entity) -> bool:
    return isinstance(ctx.ability, Static) or right(ctx, entity)


@fault(
    "replacements-ignore-range", "A replacement effect changes events all round the table", both("801.10")
).overriding(influence.can_affect)
def _replacements(right: Right, ctx: Context, entity: Entity) -> bool:
    return isinstance(ctx.ability, Replacement) or right(ctx, entity)


fault("counts-ignore-range", "Counts and conditions take in the whole table", both("801.11")).answering(
    influence.can_see, True
)


@fault(
    "bonus-counts-from-the-creatures-seat",
    "A static bonus counts what the boosted creature's controller can see",
    both("801.11"),
).overriding(layers.in_timestamp_order)
def _from_each_seat(right: Right, game: Game, effects: list[Effect[Static]]) -> list[Effect[Static]]:
    def for_each_creature(effect: Effect[Static]) -> list[Effect[Static]]:
        only_size = all(change.layer >= Layer.SET_SIZE for change in effect.ability.changes)
        if effect.locked is not None or effect.ctx.controller.range is None or not only_size:
            return [effect]
        return [
            replace(effect, ctx=replace(effect.ctx, controller=creature.controller), locked=[creature])
            for creature in influence.objects(effect.ctx, effect.ability.affects)
        ]

    return [part for effect in right(game, effects) for part in for_each_creature(effect)]


fault(
    "world-rule-ignores-range", "The world rule weighs permanents all round the table", both("801.12")
).answering(influence.counts_for_world_rule, True)


@fault(
    "world-rule-goes-by-the-newcomers-range",
    "A new world permanent ends those that its own controller reaches",
    both("801.12"),
).overriding(influence.counts_for_world_rule)
def _newcomers_range(right: Right, game: Game, permanent: GameObject, other: GameObject) -> bool:
    return bool(right(game, other, permanent))


fault(
    "redirection-ignores-range",
    "Redirected damage is dealt beyond the range of the spell or ability behind it",
    both("801.13", "801.13a"),
).answering(influence.can_still_happen, True)

_falling_back = fault(
    "redirection-out-of-range-falls-back",
    "Damage that cannot reach where it is redirected is dealt to its first recipient",
    both("801.13", "801.13a"),
)
_falling_back.answering(influence.can_still_happen, True)


@_falling_back.overriding(replacement.apply)
async def _fall_back(
    right: Right, game: Game, effect: Effect[Replacement], events: list[Proposed]
) -> list[Proposed]:
    recipient = events[0].subject
    results: list[Proposed] = await right(game, effect, events)
    for result in results:
        if isinstance(result, Damage) and not influence.reaches(
            game, result.source.controller, result.subject
        ):
            result.subject = recipient
    return results


@fault(
    "prevention-needs-only-the-recipient",
    "Any prevention works if the recipient is in range, wherever the source is",
    both("801.13b"),
).overriding(influence.can_prevent)
def _recipient_only(right: Right, ctx: Context, ability: Replacement, damage: Damage) -> bool:
    return influence.can_affect(ctx, damage.subject)


@fault(
    "prevention-always-needs-both-ends",
    "Any prevention needs both the source and the recipient in range",
    both("801.13b"),
).overriding(influence.can_prevent)
def _both_ends(right: Right, ctx: Context, ability: Replacement, damage: Damage) -> bool:
    return influence.can_affect(ctx, damage.source) and influence.can_affect(ctx, damage.subject)


@fault(
    "prevention-needs-either-end",
    "Any prevention works if the source or the recipient is in range",
    both("801.13b"),
).overriding(influence.can_prevent)
def _either_end(right: Right, ctx: Context, ability: Replacement, damage: Damage) -> bool:
    return influence.can_affect(ctx, damage.source) or influence.can_affect(ctx, damage.subject)


@fault(
    "win-under-range-is-outright",
    "A player who wins ends the game, although range is limited",
    both("801.14"),
).overriding(ending.win_becomes_losses)
def _outright(right: Right, game: Game) -> bool:
    return all(player.range is None for player in game.players) and right(game)


@fault(
    "win-under-range-beats-teammates",
    "A win is a loss for every other player in range, teammates too",
    both("801.14"),
).overriding(influence.beaten_by_a_win)
def _teammates_too(right: Right, game: Game, winner: Player, opponents: Sequence[Player]) -> list[Player]:
    return list(right(game, winner, [player for player in game.playing() if player is not winner]))


@fault(
    "draw-ignores-range", "An effect that draws the game does so for the whole table", both("801.15")
).overriding(influence.sharing_a_draw)
def _all_draw(right: Right, ctx: Context) -> list[Player]:
    return ctx.game.playing()


@fault("loop-ignores-range", "A mandatory loop is a draw for the whole table", both("801.16")).overriding(
    influence.caught_in_a_loop
)
def _all_in_the_loop(right: Right, game: Game, involved: Sequence[Player]) -> list[Player]:
    return game.playing()


@fault(
    "loop-draws-one-range",
    "A mandatory loop is a draw only in the range of one of its players",
    both("801.16"),
).overriding(influence.caught_in_a_loop)
def _one_range(right: Right, game: Game, involved: Sequence[Player]) -> list[Player]:
    return list(right(game, involved[:1]))


@fault(
    "restart-stops-at-range",
    "Players beyond range keep their cards where they are when the game restarts",
    both("801.17"),
).overriding(influence.in_a_restart)
def _restart_in_range(right: Right, ctx: Context) -> list[Player]:
    return [player for player in ctx.game.playing() if influence.can_affect(ctx, player)]
