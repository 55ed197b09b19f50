"""Kicker and multikicker (702.33)."""

from collections.abc import Sequence

from ...model.abilities import ON_STACK, Ability, Price
from ...procedures.spell_costs import ExtraCost
from ...reader.grammar import phrase, vocabulary
from ...wordings.casting.how_it_was_cast import CastWith, TimesPaid, cast_using
from ...wordings.conditions import Fits
from ...wordings.pronouns import SELF
from ..defining import keyword


@keyword("kicker", "<keyword cost> [and/or <mana>]")
def _kicker(price: Price, second: str | None) -> Sequence[Ability]:  # 702.33
    prices = [price, Price(second)] if second else [price]  # 702.33b
    return [ExtraCost(one, "kicker", zones=ON_STACK) for one in prices]  # 702.33a


@keyword("multikicker", "<keyword cost>")
def _multikicker(price: Price) -> Sequence[Ability]:  # 702.33c
    return [ExtraCost(price, "kicker", repeats=True, zones=ON_STACK)]


vocabulary("cast so", {"kicked": "kicker"})
phrase(
    "fact",
    "(<itself> | <(it)>) was kicked with its <mana> kicker",
    lambda this, it, cost: cast_using(f"kicker {cost}", bool(this or it)),  # 702.33f
)
phrase("fact", "(<self> | it) was kicked twice", lambda _: Fits(SELF, CastWith("kicker", 2)))
phrase("each", "time (<self> | it) was kicked", lambda _: TimesPaid("kicker"))
phrase("term", "the number of times (<self> | it) was kicked", lambda _: TimesPaid("kicker"))
vocabulary("cost name", {"kicker": "kicker"})
