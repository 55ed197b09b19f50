"""A spell's own alternative and additional costs (118.8, 118.9)."""

from ...model.abilities import ANYWHERE, ON_STACK, Ability, Price, Under
from ...model.tree import Condition, Filter, Instruction
from ...procedures.permissions import FREE, WayToCast
from ...procedures.spell_costs import ExtraCost
from ...reader.grammar import phrase, vocabulary, wording
from ..conditions import both
from ..costs import price_for
from ..filters import CARD, IS_YOU, OwnedBy, all_of
from ..lasting import Apply
from ..selectors import Every

phrase("payment part", "<do>", price_for)
phrase("payment", "<payment part,and>", lambda parts: sum(parts, FREE))
phrase(
    "ability",
    "as an additional cost to cast this spell , <payment> .",
    lambda price: ExtraCost(price, zones=ON_STACK),
)
phrase(
    "ability",
    "as an additional cost to cast this spell , <payment part> or <payment part> .",
    lambda first, second: ExtraCost(first, otherwise=second, zones=ON_STACK),
)
phrase(
    "ability",
    "as an additional cost to cast this spell , you may <payment> .",
    lambda price: ExtraCost(price, "additional", zones=ON_STACK),
)
vocabulary("cost name", {"additional": "additional"})


@wording(
    "ability",
    "[if <condition> ,] you may (<payment> rather than pay this spell 's mana cost"
    " | cast this spell without paying its mana cost) [if <condition>] .",
)
def _alternative(before: Condition | None, price: Price | None, after: Condition | None) -> Ability:
    return WayToCast("alternative", price or FREE, zones=ANYWHERE, only_while=both(before, after))  # 118.9


@wording("clause", "you may <payment> rather than pay the mana cost for <spells> you cast")
def _for_any_spell(price: Price, spells: Filter) -> Instruction:
    way = WayToCast("alternative", price, those=spells)
    return Apply(Every(all_of(CARD, OwnedBy(IS_YOU))), (Under(way),))


phrase(
    "ability",
    "you may cast this spell as though it had flash if you pay <mana> more to cast it .",
    lambda mana: WayToCast("alternative", also=Price(mana), any_time=True, zones=ANYWHERE),
)
