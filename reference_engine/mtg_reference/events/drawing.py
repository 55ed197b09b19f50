"""Drawing cards (121)."""

from ..model.abilities import Modifier
from ..model.context import Context
from ..model.events import Draw, Measured, Proposed
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..queries import finding, modifiers
from ..table import rule
from ..tracking import triggers
from . import carrying_out, zones
from .carrying_out import carries_out
from .replacement import Cannot


@rule("121.2", "121.6b", "614.11a")
async def draw(game: Game, player: Player, count: int, cause: Context | None = None) -> list[GameObject]:
    """One at a time, each replaced on its own."""
    if count > 1 and not await carrying_out.is_let_through(game, DrawSeveral(player, count, cause=cause)):
        return []  # 121.2a
    drawn = []
    for _ in range(count):
        drawn += await draw_one(game, player, cause)
    return drawn


@rule("121.1", "121.6a", "121.6c", "614.11", "614.11b")
async def draw_one(game: Game, player: Player, cause: Context | None) -> list[GameObject]:
    """Proposed even if the library is empty. Cards that come of a replacement are not the drawn card."""
    draws = await carrying_out.happen(game, Draw(player, cause=cause))
    return [event.card for event in draws if isinstance(event, Draw) and event.card]


@carries_out(Draw)
@rule("121.1", "400.1", "402.1")
async def take_top_card(game: Game, events: list[Draw]) -> None:
    for event in events:
        player = event.subject
        if not player.zones["library"]:
            player.drew_from_empty_library = True  # 121.4
        elif drawn := await zones.put(game, player.zones["library"][:1], "hand", verb="draw"):
            event.card = drawn[0]
            triggers.notice(game, event)
            for ability, ctx in modifiers.of(game, event.card, AsDrawn):
                await ability.drawn(ctx)


class AsDrawn(Modifier, frozen=True):
    """Something that is done as this card is drawn."""

    async def drawn(self, ctx: Context) -> None:
        raise NotImplementedError


class DrawSeveral(Measured):
    """An instruction to draw, before it is taken as single draws."""

    subject: Player


class DrawLimit(Cannot, frozen=True):
    """The player can't draw more cards than this each turn."""

    most: int = 0

    @rule("121.2b", "121.3")
    def covers(self, game: Game, event: Proposed) -> bool:
        drawn = sum(one.subject is event.subject for one in finding.this_turn(game, Draw))
        return isinstance(event, Draw) and drawn >= self.most


@rule("121.2b", "121.3", "121.3a")
def can_draw(game: Game, player: Player, count: int) -> bool:
    drawn = sum(one.subject is player for one in finding.this_turn(game, Draw))
    return all(drawn + count <= limit.most for limit, _ in modifiers.of(game, player, DrawLimit))
