"""Enchant, equip and fortify."""

from collections.abc import Sequence

from ..model.abilities import Ability, Enchant, Price
from ..model.tree import Filter, Target
from ..procedures.activating import SorceryTiming
from ..wordings.attachments import Attach
from ..wordings.filters import CREATURE, LAND, YOURS, all_of
from ..wordings.lines import activated
from ..wordings.pronouns import SELF
from .defining import keyword


@keyword("enchant", "<noun>")
def _enchant(noun: Filter) -> Sequence[Ability]:  # 702.5
    return [Enchant(noun)]


def _attaches(host: Filter, price: Price) -> Sequence[Ability]:
    return [activated(price, Attach(SELF, Target(all_of(host, YOURS))), SorceryTiming())]


@keyword("equip", "[<noun>] <keyword cost>")
def _equip(host: Filter | None, price: Price) -> Sequence[Ability]:  # 702.6
    return _attaches(all_of(host, CREATURE), price)


@keyword("fortify", "<keyword cost>")
def _fortify(price: Price) -> Sequence[Ability]:  # 702.67
    return _attaches(LAND, price)
