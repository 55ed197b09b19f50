"""Payments whose size is settled as an effect is followed."""

import re

from ...errors import UnreadError
from ...events import carrying_out
from ...model.abilities import Price
from ...model.characteristics import read_mana_cost
from ...model.context import Context
from ...model.references import Known, ResultSize
from ...model.tree import Filter, Instruction, Node, Selector, walk
from ...procedures import offers
from ...queries import influence
from ...reader.grammar import phrase
from ...reader.scope import Scope
from ..filters import UNTAPPED
from ..flow import May
from ..moving.removal import Sacrifice
from ..pronouns import IT
from ..selectors import Some
from ..tapping import Tapping


class _TapX(Instruction, frozen=True):
    """Nothing else says what X is, so it is however many the player taps (107.3f)."""

    those: Filter

    def bind(self, scope: Scope) -> Node:
        if scope.x or scope.card_has_x:
            raise UnreadError("X is something else")
        offer = scope.bind(May(Tapping(Some(self.those, None))))
        scope.x = ResultSize(offer.body.key)
        return offer


phrase("statement", "you may tap x <nouns>", lambda those: _TapX(those) if UNTAPPED in walk(those) else None)


class _SacrificeUnlessPaidFor(Instruction, frozen=True):
    what: Selector
    discount: str

    async def do(self, ctx: Context) -> None:
        for permanent in influence.permanents(ctx, self.what):
            if not permanent.now.mana_cost or not await offers.offer(
                ctx, self._price(permanent.now.mana_cost)
            ):
                await carrying_out.follow(ctx, Sacrifice(Known((permanent,))))

    def _price(self, mana_cost: str) -> Price:
        """X is 0, and only generic mana is taken off (107.3h, 118.7a)."""
        generic = max(0, read_mana_cost(mana_cost).generic - read_mana_cost(self.discount).generic)
        return Price(f"{{{generic}}}" + re.sub(r"\{(\d+|X)\}", "", mana_cost))


phrase(
    "statement",
    "sacrifice it unless you pay its mana cost reduced by <mana>",
    lambda mana: None if read_mana_cost(mana).symbols else _SacrificeUnlessPaidFor(IT, mana),
)
