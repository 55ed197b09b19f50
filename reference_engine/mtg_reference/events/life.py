"""Life (119)."""

from ..errors import require
from ..model.context import Context
from ..model.events import GainLife, LoseLife, Proposed
from ..model.game import Game
from ..model.objects import Player
from ..table import rule
from ..tracking import triggers
from . import carrying_out, replacement
from .carrying_out import carries_out


@rule("103.4", "119.1")
def starting_life(game: Game) -> int:
    if game.variant == "two-headed-giant":
        return 30  # 103.4a, 119.1a
    if game.variant == "commander":
        return 40  # 103.4c, 119.1c, 903.7
    return 20


@carries_out(GainLife)
@rule("119.3")
async def gain(game: Game, events: list[GainLife]) -> None:
    for event in events:
        event.subject.totals.life += event.amount
        triggers.notice(game, event)  # 119.9


@carries_out(LoseLife)
@rule("119.3")
async def lose(game: Game, events: list[LoseLife]) -> None:
    for event in events:
        event.subject.totals.life -= event.amount
        triggers.notice(game, event)


@rule("119.5", "810.9c")
def change_to(ctx: Context, player: Player, total: int) -> Proposed:
    difference = total - player.totals.life
    return (
        GainLife(player, difference, cause=ctx)
        if difference > 0
        else LoseLife(player, -difference, cause=ctx)
    )


@rule("119.4", "119.4a", "614.17b")
def can_pay(game: Game, player: Player, amount: int) -> bool:
    if amount == 0:
        return True  # 119.4b
    return amount <= player.totals.life and not replacement.is_forbidden(game, LoseLife(player, amount))


@rule("118.3b", "119.4")
async def pay(game: Game, player: Player, amount: int) -> None:
    require(can_pay(game, player, amount), f"{player} can't pay {amount} life")
    await carrying_out.happen(game, LoseLife(player, amount, "paid"))
