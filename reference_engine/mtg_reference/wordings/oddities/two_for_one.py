"""A permanent that enters as a copy of one card, with counters for another."""

from collections.abc import Sequence

from ...asking import choices
from ...events import carrying_out
from ...model.abilities import Replacement, Tier
from ...model.context import Effect
from ...model.events import Move, Proposed
from ...model.objects import GameObject
from ...model.tree import Selector
from ...queries import values
from ...reader.grammar import phrase
from ...tracking import faces
from ..amounts import TWO
from ..arriving import Entering
from ..moving.exiling import Exile


class _EntersAsOneOfTwo(Entering, frozen=True):
    """Two cards may be exiled: it copies one, and the other's power gives it counters."""

    cards: Selector

    def commutes(self) -> bool:
        return False

    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            ctx = effect.ctx.fork()
            if not self.cards.is_available(ctx) or not await choices.accept(ctx, ctx.controller, self.text):
                continue
            exiled = [ctx.now(one) for one in (await carrying_out.follow(ctx, Exile(self.cards))).things]
            cards = [one for one in exiled if isinstance(one, GameObject)]
            for copied in await choices.pick(ctx.game, ctx.controller, ctx, "Copy which?", cards):
                faces.enter_as(move.result, faces.copiable_values(ctx.game, copied))
                power = sum(max(0, values.power(one)) for one in cards if one is not copied)
                move.copy_counters = {"+1/+1": power}
        return events


phrase(
    "ability",
    "as <self> enters , you may exile <chosen> . if you do , it enters as a copy of one of those cards with"
    " a number of additional +1/+1 counters on it equal to the power of the other card .",
    lambda this, cards: _EntersAsOneOfTwo(this, cards, tier=Tier.COPY) if cards.amount == TWO else None,
)
