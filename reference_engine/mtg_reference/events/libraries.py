"""The order of a library (401)."""

from collections.abc import Sequence

from ..asking import choices
from ..model.context import Context
from ..model.events import Proposed
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..queries import players
from ..table import rule
from ..tracking import moves
from .carrying_out import carries_out


class Rearrange(Proposed):
    """A card goes to another place in the library that it is in, which is no change of zone."""

    subject: GameObject
    from_top: int | None

    def size(self) -> int:
        return 1


@carries_out(Rearrange)
async def _rearrange(game: Game, events: list[Rearrange]) -> None:
    for event in events:
        library = event.subject.owner.zones["library"]
        library.remove(event.subject)
        library.insert(len(library) if event.from_top is None else event.from_top, event.subject)
    game.note_change()


@rule("401.7")
def placing(ctx: Context, cards: Sequence[GameObject], from_top: int | None) -> list[Proposed]:
    """The events that leave the cards in that order, top first. None is the bottom."""
    events: list[Proposed] = []
    for card in cards if from_top is None else reversed(cards):
        if card.zone == "library":
            events.append(Rearrange(card, from_top, cause=ctx))
        else:
            events.append(move := moves.proposal(ctx.game, card, "library", ctx))
            move.from_top = from_top
    return events


@rule("401.4")
async def arranged(ctx: Context, cards: Sequence[GameObject], by: Player | None = None) -> list[GameObject]:
    """In the order that a player chooses: each card's owner, unless the text names someone."""
    found: list[GameObject] = []
    for owner in players.in_turn_order(ctx.game):
        theirs = [card for card in cards if card.owner is owner]
        found += await choices.order(ctx.game, (by or owner,), ctx.source, "library", theirs)
    return found
