"""Hideaway (702.75)."""

from collections.abc import Sequence

from ..asking import choices
from ..events import carrying_out, libraries, zones
from ..model.abilities import Ability
from ..model.context import Context
from ..model.tree import Amount, Instruction
from ..queries import visibility
from ..table import rule
from ..wordings.lines import triggered
from ..wordings.moving.exiling import exiling
from ..wordings.when import ENTERS, of_this
from .defining import keyword


class _HideAway(Instruction, frozen=True):
    amount: Amount

    @rule("702.75a")
    async def do(self, ctx: Context) -> None:
        game, player = ctx.game, ctx.controller
        cards = player.zones["library"][: self.amount.count(ctx)]
        visibility.show(game, cards, [player])
        for card in await choices.pick(game, player, ctx, "Exile one face down", cards):
            move = exiling(ctx, card)
            move.result.face_down, move.result.shown_to = True, (player,)
            await zones.make(game, [move])
        rest = [card for card in cards if card.present]
        game.random.shuffle(rest)
        await carrying_out.happen(game, *libraries.placing(ctx, rest, None))


@keyword("hideaway", "<number>")
def _hideaway(number: Amount) -> Sequence[Ability]:  # 702.75
    return [triggered(of_this(ENTERS), _HideAway(number))]
