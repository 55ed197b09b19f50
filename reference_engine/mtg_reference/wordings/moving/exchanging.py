"""Exchanging cards between zones (701.12d-f)."""

from collections.abc import Sequence

from mtgconform.protocol import Zone

from ...asking import choices
from ...events import zones
from ...model.context import NOT_DONE, Context, Result
from ...model.events import Proposed
from ...model.tree import Instruction, Proposing, Selector
from ...queries import attaching
from ...reader.grammar import phrase
from ...table import rule
from ...tracking import moves


class ExchangeZones(Proposing, frozen=True):
    first: Zone
    second: Zone

    @rule("701.12d", "701.12f")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        return [
            moves.proposal(ctx.game, card, to, ctx)
            for origin, to in ((self.first, self.second), (self.second, self.first))
            for card in ctx.actor.zones[origin]
        ]


class SwapAura(Instruction, frozen=True):
    """This Aura and an Aura card change places, or nothing happens."""

    card: Selector

    @rule("701.12a", "701.12d", "701.12e", "702.65b")
    async def do(self, ctx: Context) -> Result:
        aura, game = ctx.source, ctx.game
        if not aura.is_permanent or aura.owner is not ctx.actor:
            return NOT_DONE
        for card in await choices.objects(ctx, self.card):
            arrival = moves.proposal(game, card, "battlefield", ctx, ctx.actor)
            arrival.result.attached_to = aura.attached_to
            if attaching.can_attach(game, arrival.result, aura.attached_to) and moves.is_possible(
                game, arrival
            ):
                await zones.make(game, [moves.proposal(game, aura, card.zone, ctx), arrival])
                return Result()
        return NOT_DONE


phrase("action", "exchange your <zone name> and <zone name>", ExchangeZones)
