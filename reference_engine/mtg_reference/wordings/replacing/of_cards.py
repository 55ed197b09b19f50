"""Replacing how many cards are milled or scried, and where a discarded card goes."""

from collections.abc import Sequence
from typing import ClassVar

from ...model.abilities import IN_HAND, Replacement
from ...model.context import About, Context, Effect
from ...model.events import Event, Move, Proposed
from ...model.references import YOU
from ...model.tree import Filter, Instruction, Selector
from ...reader.grammar import phrase, vocabulary, wording
from ...tracking import moves
from ..amounts import Arithmetic, ThatMuch
from ..filters import ANYTHING, CARD, OPPONENT, Is
from ..library.milling import Mills
from ..library.scrying import Scries
from ..markers.placing import SoMany
from ..pronouns import SELF
from ..when import Happens, Party
from .awaiting_events import Alteration, Outcome
from .detours import Detour
from .instead import awaiting
from .multiplying import Resize


class _ResizeCards(Resize, frozen=True):
    alters: ClassVar[tuple[type, ...]] = (Mills, Scries)


class _WouldDiscard(Party, frozen=True):
    """Because of an effect. With a `cause`, also as a cost that its spell or ability asks as it resolves."""

    card: Filter
    cause: Filter = ANYTHING

    def watches(self) -> tuple[type[Event], ...]:
        return (Move,)

    def works_in(self) -> frozenset[str] | None:
        return IN_HAND if self.card == Is(SELF) else None

    def match(self, ctx: Context, event: Move) -> About | None:
        if event.verb != "discard" or not event.cause or not event.by:
            return None
        if event.as_cost and (self.cause == ANYTHING or not event.cause.resolving):
            return None
        parties = ((self.who, event.by), (self.card, event.subject), (self.cause, event.cause.controller))
        return About((event.subject,), amount=1) if all(one.fits(ctx, its) for one, its in parties) else None


class _OntoBattlefield(Alteration, frozen=True):
    alters = (Move,)
    lots: tuple[SoMany, ...] = ()

    def can_apply(self, ctx: Context, event: Move) -> bool:
        return event.to == "graveyard"

    async def apply(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        ctx = effect.ctx
        for move in events:
            moves.send_elsewhere(ctx.game, move, "battlefield")
            moves.prepare_to_enter(ctx.game, move, ctx.controller)
            move.counters = {lot.kind: lot.amount.count(ctx) for lot in self.lots}
        return events


vocabulary("would do", {"mill one or more cards": Happens(Mills), "scry a number of cards": Happens(Scries)})
phrase("alteration", "[they | you] (mill | scry) <several> cards", _ResizeCards)
phrase(
    "alteration",
    "[they | you] (mill | scry) that many cards plus <number>",
    lambda more: _ResizeCards(Arithmetic(ThatMuch(), "plus", more)),
)
phrase(
    "replacement",
    "if an effect causes you to discard a card , discard it , "
    "but you may put it on top of your library instead of into your graveyard",
    lambda: awaiting(_WouldDiscard(CARD, who=Is(YOU)), Outcome(Detour("library"), optional=True)),
)


@wording(
    "replacement",
    "if a spell or ability an opponent controls causes you to discard <self> , "
    "put it onto the battlefield [<with counters>] instead of putting it into your graveyard",
)
def _arrives_when_discarded(_: Selector, lots: tuple[SoMany, ...] | None) -> Instruction | None:
    return awaiting(_WouldDiscard(Is(SELF), OPPONENT, who=Is(YOU)), Outcome(_OntoBattlefield(lots or ())))
