"""Real misreadings of the rules that no mutant stands for. Most are from public bug reports of engines."""

from typing import Any

from ..errors import require
from ..model.context import Context
from ..model.game import Game, Turn
from ..model.objects import GameObject, Player
from ..procedures import loyalty, offers, paying, pregame, turns
from ..procedures.bills import Bill
from ..tracking import faces
from .overriding import Right, fault


@fault(
    "leaving-abandons-the-payment-question",
    "If a player leaves while asked to pay, what follows from not paying never happens",
    offers.offer,
    "800.4f",
)
async def _abandons_the_question(right: Right, ctx: Context, *rest: Any) -> bool:
    """The offer is made afresh after a concession."""
    return not ctx.actor.present or await right(ctx, *rest)


@fault(
    "extra-turns-skip-goes-to-the-first",
    "A skip that belongs to one extra turn is spent on whichever of that player's comes first",
    turns.next_turn,
    "614.10",
)
def _skip_goes_to_the_first(right: Right, game: Game) -> Turn:
    turn: Turn = right(game)
    for later in game.extra_turns:
        if later.side == turn.side:
            turn.skipped_steps, later.skipped_steps = turn.skipped_steps + later.skipped_steps, ()
    return turn


@fault(
    "transforming-resets-the-loyalty-limit",
    "A planeswalker that transforms can use another loyalty ability that turn",
    faces.turn_over,
    "606.3",
    "712.18",
)
def _resets_the_limit(right: Right, game: Game, permanent: GameObject) -> None:
    right(game, permanent)
    permanent.loyalty_used_on = ()


@fault(
    "loyalty-cost-is-not-replaced",
    "Counters added as a loyalty cost bypass replacement effects",
    loyalty.pay,
    "606.4",
    "614.16",
)
async def _cost_is_not_replaced(right: Right, ctx: Context, change: int) -> None:
    if change > 0:
        ctx.source.counters["loyalty"] = ctx.source.counters.get("loyalty", 0) + change
    else:
        await right(ctx, change)


@fault(
    "costs-are-checked-before-mana-abilities",
    "A cost must be payable before mana abilities, so life that they gain does not count",
    paying.pay,
    "119.4",
    "601.2g",
    "601.2h",
)
async def _checked_too_early(right: Right, ctx: Context, bill: Bill, *rest: Any) -> None:
    require(all(cost.is_possible(ctx) for cost in bill.others), f"{ctx.actor} can't pay the whole cost")
    await right(ctx, bill, *rest)


@fault(
    "exile-ends-the-pregame",
    "Cards in exile are taken to mean that the game has begun, so opening-hand actions are not offered",
    pregame.use_opening_hand,
    "103.6a",
)
async def _exile_ends_the_pregame(right: Right, game: Game, player: Player) -> None:
    if not game.zones["exile"]:
        await right(game, player)


@fault(
    "last-mulligan-keeps-seven",
    "The forced keep after the last possible mulligan puts no cards on the bottom",
    pregame.take_mulligans,
    "103.5",
)
async def _keeps_seven(right: Right, game: Game) -> None:
    await right(game)
    for player in game.playing():
        if not player.zones["hand"]:
            pregame.draw_hand(game, player, pregame.starting_hand_size(game))
