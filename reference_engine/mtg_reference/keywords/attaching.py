"""Enchant, equip and fortify."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..events import permanents
from ..model.abilities import Ability, Enchant, Price
from ..model.context import Context
from ..model.references import THIS
from ..model.tree import Filter, Instruction, Selector, Target
from ..procedures.activating import SorceryTiming
from ..queries import influence
from ..table import rule
from ..wordings.attachments import Attach
from ..wordings.filters import CREATURE, LAND, YOURS, all_of
from ..wordings.lines import activated
from ..wordings.pronouns import SELF
from .defining import keyword


@keyword("enchant", "<noun>")
def _enchant(noun: Filter) -> Sequence[Ability]:  # 702.5, 702.5d
    return [Enchant(noun)]


def _attaches(host: Filter, price: Price) -> Sequence[Ability]:
    return [activated(price, Attach(SELF, Target(all_of(host, YOURS))), SorceryTiming())]


class _AsThoughCreature(Instruction, frozen=True):
    host: Selector

    @rule("702.6e")
    async def do(self, ctx: Context) -> None:
        for host in influence.permanents(ctx, self.host):
            host.now = replace(host.now, types=host.now.types | {"Creature"})
            ctx.game.altered.append(host)  # so that the layers put its types back
            for equipment in influence.permanents(ctx, THIS):
                permanents.attach(ctx.game, equipment, host)


@keyword("equip", "[<noun>] <keyword cost>")
def _equip(host: Filter | None, price: Price) -> Sequence[Ability]:  # 702.6, 702.6d
    if host and "planeswalker" in host.nouns():
        return [activated(price, _AsThoughCreature(Target(all_of(host, YOURS))), SorceryTiming())]
    return _attaches(all_of(host, CREATURE), price)  # 702.6c


@keyword("fortify", "<keyword cost>")
def _fortify(price: Price) -> Sequence[Ability]:  # 702.67
    return _attaches(LAND, price)
