"""Effects that lift, or tighten, the limits on playing lands and activating abilities."""

from ...asking import choices
from ...events import carrying_out, zones
from ...events.permanents import TapsAtOnce
from ...model.abilities import END_OF_TURN, IN_HAND, Under
from ...model.context import Context
from ...model.references import YOU
from ...model.tree import Instruction
from ...procedures.lands import ExtraLand
from ...procedures.loyalty import LoyalOnceMore
from ...procedures.mana import CantActivateThose
from ...procedures.pregame import OpeningAbility
from ...reader.grammar import phrase, vocabulary
from ...tracking import moves
from ..filters import OfType
from ..lasting import Apply
from ..selectors import Every

vocabulary(
    "clause",
    {
        "you may play any number of lands on each of your turns": Apply(YOU, (Under(ExtraLand(None)),)),
        "for each planeswalker you control , you may activate one of its loyalty abilities once this turn as"
        " though none of its loyalty abilities have been activated this turn": Apply(
            YOU, (Under(LoyalOnceMore()),), until=END_OF_TURN
        ),
    },
)
vocabulary(
    "forbidden",
    {
        "activate planeswalkers ' loyalty abilities": CantActivateThose(
            OfType("Planeswalker"), only_loyalty=True
        )
    },
)
phrase(
    "clause",
    "you may activate abilities of <nouns> as though those creatures had haste",
    lambda those: Apply(Every(those), (Under(TapsAtOnce()),)),
)


class _BeginsIfNotStarting(OpeningAbility, frozen=True):
    counter: str
    then: Instruction

    async def use(self, ctx: Context) -> None:
        if ctx.controller in ctx.game.turn.side or not await choices.accept(ctx, ctx.controller, self.text):
            return
        arrival = moves.proposal(ctx.game, ctx.source, "battlefield")
        arrival.counters = {self.counter: 1}
        await zones.make(ctx.game, [arrival])
        await carrying_out.follow(ctx, self.then)


phrase(
    "ability",
    "if this card is in your opening hand and you 're not the starting player , you may begin the game with"
    " <self> on the battlefield with a <counter kind> counter on it . if you do , <statement> .",
    lambda _, kind, then: _BeginsIfNotStarting(kind, then, zones=IN_HAND),
)
