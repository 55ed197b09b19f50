"""Activating abilities (602), loyalty abilities among them (606)."""

from mtgconform.protocol import Activate

from ..errors import ForbiddenError, RequestError, require
from ..model.abilities import Activated, Exemption, Filter, Mode, Price, Target
from ..model.context import Context
from ..model.events import PutCounters
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..table import rule
from . import announcing, control, effects, happening, influence, paying, permanents, players, triggers
from .tap_symbol import TAP


@rule("602.2")
async def activate(game: Game, player: Player, source: GameObject, action: Activate) -> None:
    ability = _named_ability(game, source, action.ability)
    if source.controller is not player and not ability.any_player:
        raise ForbiddenError(f"{player} does not control {source}")
    if not influence.can_activate(game, player, source):
        raise ForbiddenError(f"{source} is out of range")
    if effects.exempting(game, Exemption.CANNOT_ACTIVATE, source):
        raise ForbiddenError(f"{source} can't be activated")
    if ability.as_a_sorcery and not players.has_sorcery_timing(game, player):
        raise ForbiddenError("only as a sorcery")
    if is_limited_like_loyalty(game, source, ability.loyalty):
        if not may_use_turns_activation(game, player, source):
            raise ForbiddenError("only once a turn, and only as a sorcery")
        source.loyalty_used_on_turn = game.turn.number
    ctx = Context(game, source, player, ability)
    obj = triggers.ability_object(ctx, ability)
    game.stack.append(obj)
    assert obj.announcement
    await announcing.announce(obj, obj.announcement, action, ability.price)
    await paying.pay(ctx, player, ability.price, action.pay)
    if ability.loyalty is not None:
        await pay_loyalty(ctx, ability.loyalty)
    await happening.catch_up(game)


def _named_ability(game: Game, source: GameObject, words: str | None) -> Activated:
    abilities = [ability for ability in source.now.having(Activated) if ability.zone == source.zone]
    if game.variant == "emperor" and source.is_permanent and "Creature" in source.now.types:
        abilities += [_DEPLOY] if words or not abilities else []
    if words is not None:
        words = words.replace("−", "-").lower()
        if words.lstrip("+-").isdigit():
            abilities = [ability for ability in abilities if ability.loyalty == int(words)]
        else:
            abilities = [ability for ability in abilities if words in ability.text.lower()]
    if not abilities:
        raise ForbiddenError(f"{source} has no such ability there")
    if len({ability.text for ability in abilities}) > 1:
        raise RequestError(f"{source} has several abilities that fit: say which with `ability`")
    return abilities[0]


@rule(
    provided={
        "306.5d": lambda game, source, cost: "Planeswalker" in source.now.types,
        "606.2": lambda game, source, cost: cost is not None or "Planeswalker" in source.now.types,
    }
)
def is_limited_like_loyalty(game: Game, source: GameObject, loyalty_cost: int | None) -> bool:
    by_type = game.edition.every_planeswalker_ability_is_limited
    return "Planeswalker" in source.now.types if by_type else loyalty_cost is not None


@rule("606.3")
def is_a_time_for_loyalty(game: Game, player: Player) -> bool:
    return players.has_sorcery_timing(game, player)


@rule("606.3")
def is_unused_this_turn(game: Game, source: GameObject) -> bool:
    """One a turn for the permanent, across all such abilities."""
    return source.loyalty_used_on_turn != game.turn.number


def may_use_turns_activation(game: Game, player: Player, source: GameObject) -> bool:
    return is_a_time_for_loyalty(game, player) and is_unused_this_turn(game, source)


@rule("606.4", "606.6")
async def pay_loyalty(ctx: Context, change: int) -> None:
    if change > 0:
        await happening.happen(ctx.game, PutCounters(ctx.source, "loyalty", change, by_effect=False))
    else:
        removed = permanents.remove_counters(ctx.game, ctx.source, "loyalty", -change)
        require(removed == -change, f"{ctx.source} has too little loyalty")


async def _deploy(ctx: Context) -> None:
    for target in ctx.targets:
        if isinstance(target.entity, Player) and ctx.source.is_permanent:
            control.give(ctx, target.entity, [ctx.source])


_TEAMMATE = Filter(lambda ctx, entity: entity in ctx.controller.team and entity is not ctx.controller)
_DEPLOY = Activated(  # 804.2
    text="Deploy: a teammate gains control of this creature",
    modes=(Mode((_deploy,), (Target(_TEAMMATE),)),),
    price=Price("", (TAP,)),
    as_a_sorcery=True,
)
