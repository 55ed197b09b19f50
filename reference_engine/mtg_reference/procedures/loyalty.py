"""Loyalty abilities (606)."""

from ..errors import require
from ..events import carrying_out, counters
from ..model.abilities import Activated, Modifier
from ..model.context import Context
from ..model.events import PutCounters
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.tree import Amount
from ..queries import modifiers, players
from ..table import rule


@rule("306.5d", "606.2")
def is_limited(game: Game, source: GameObject, ability: Activated) -> bool:
    by_type = game.edition.every_planeswalker_ability_is_limited
    return "Planeswalker" in source.now.types if by_type else ability.loyalty is not None


@rule("113.5", "209.2", "606.3")
def may_activate(game: Game, player: Player, source: GameObject) -> bool:
    """One a turn for the permanent, across all such abilities."""
    allowed = 2 if modifiers.has(game, source, LoyalTwice) else 1
    allowed += len(modifiers.of(game, player, LoyalOnceMore))
    in_time = players.has_sorcery_timing(game, player) or modifiers.has(game, source, LoyalAtAnyTime)
    return in_time and source.loyalty_used_on.count(game.turn.number) < allowed


class LoyalAtAnyTime(Modifier, frozen=True):
    """Its loyalty abilities may be activated whenever its controller has priority."""


class LoyalOnceMore(Modifier, frozen=True):
    """This player may activate one more loyalty ability of each planeswalker."""


class LoyalTwice(Modifier, frozen=True):
    """Its loyalty abilities may be activated twice each turn."""


@rule("107.7", "606.4")
async def pay(ctx: Context, change: int) -> None:
    if change > 0:
        await carrying_out.happen(ctx.game, PutCounters(ctx.source, change, "loyalty", by_effect=False))
    else:
        removed = counters.remove(ctx.game, ctx.source, "loyalty", -change)
        require(removed == -change, f"{ctx.source} has too little loyalty")  # 606.6


class LoyaltySurcharge(Modifier, frozen=True):
    """The loyalty abilities that this player activates cost so much in addition."""

    change: Amount


@rule("606.5")
def surcharge(ctx: Context) -> int:
    is_planeswalker = "Planeswalker" in ctx.source.now.types
    found = modifiers.of(ctx.game, ctx.controller, LoyaltySurcharge) if is_planeswalker else []
    return sum(one.change.value(own) for one, own in found)
