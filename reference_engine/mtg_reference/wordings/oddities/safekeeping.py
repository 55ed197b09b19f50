"""Exiling a creature with its Auras and counters, and bringing all of it back."""

from ...events import carrying_out
from ...model.abilities import Body
from ...model.context import Context
from ...model.objects import GameObject
from ...model.references import Known, Number
from ...model.tree import Instruction, Selector, Trigger
from ...reader.grammar import wording
from ..lasting import Later
from ..markers.placing import SoMany
from ..moving.manners import ArrivesAttached, ArrivesTapped, ArrivesUnder, ArrivesWithCounters
from ..moving.putting import Put
from ..pronouns import Treated


class _ReturnAsItWas(Instruction, frozen=True):
    exiled: Selector

    async def do(self, ctx: Context) -> None:
        gone = [one for one in self.exiled.select(ctx) if isinstance(one, GameObject)]
        for creature in (one for one in gone if one.attached_to not in gone):
            noted = tuple(SoMany(Number(count), kind) for kind, count in creature.counters.items())
            manners = (ArrivesUnder(None), ArrivesTapped(), ArrivesWithCounters(noted))
            back = await carrying_out.follow(ctx, Put(Known((creature,)), "battlefield", manners))
            if back.things:
                auras = Known(tuple(one for one in gone if one is not creature))
                on_it = (ArrivesUnder(None), ArrivesAttached(Known(back.things)))
                await carrying_out.follow(ctx, Put(auras, "battlefield", on_it))


@wording(
    "sentence",
    "note the number and kind of counters that were on that creature . <trigger> , return that exiled card "
    "to the battlefield under its owner 's control tapped with the noted number and kind of counters on it . "
    "if you do , return the other exiled cards to the battlefield under their owner 's control "
    "attached to that permanent .",
)
def _kept_until(trigger: Trigger) -> Instruction:
    return Later(trigger, Body.of(_ReturnAsItWas(Treated("exiled", plural=True))))
