"""The keywords of combat and targeting that every set has."""

from collections.abc import Sequence

from ..events.damage import DamageResult, Deadly
from ..events.permanents import Hasty
from ..events.replacement import Cannot
from ..model.abilities import ANYWHERE
from ..model.context import Context
from ..model.events import Damage, Destroy, GainLife, Proposed
from ..model.references import EACH
from ..procedures.attacking import CantAttack, StaysUntapped
from ..procedures.blocking import BlockedByNumber, CantBeBlocked
from ..procedures.combat_damage import StrikesFirst, Tramples, TramplesOverPlaneswalkers
from ..procedures.permissions import AsThoughFlash
from ..queries.targeting import CantBeTargeted
from ..table import rule
from ..wordings.filters import Having, Non, any_of
from .defining import plain


class Lifelink(DamageResult, frozen=True):
    @rule("120.3f", "702.15b")
    def events(self, ctx: Context, dealt: list[Damage]) -> Sequence[Proposed]:
        return [GainLife(ctx.source.controller, sum(event.amount for event in dealt))]


plain("deathtouch", Deadly(zones=ANYWHERE), counter=True)  # 702.2, 702.2d
plain("defender", CantAttack(by_keyword=True))  # 702.3, 702.3b
plain("double strike", StrikesFirst(and_again=True), counter=True)  # 702.4, 702.4b
plain("first strike", StrikesFirst(), counter=True)  # 702.7, 702.7b
plain("flash", AsThoughFlash(zones=ANYWHERE))  # 702.8
plain(
    "flying", CantBeBlocked(Non(any_of([Having("flying"), Having("reach")]))), counter=True
)  # 702.9, 702.9b
plain("haste", Hasty(), counter=True)  # 702.10, 702.10b, 702.10c
plain("hexproof", CantBeTargeted(by_opponents_of=EACH), counter=True)  # 702.11, 702.11b
plain("indestructible", Cannot(Destroy), counter=True)  # 702.12, 702.12b
plain("lifelink", Lifelink(zones=ANYWHERE), counter=True)  # 702.15, 702.15d
plain("reach", counter=True)  # 702.17, 702.17b
plain("shroud", CantBeTargeted())  # 702.18
plain("trample", Tramples(), counter=True)  # 702.19
plain("trample over planeswalkers", Tramples(), TramplesOverPlaneswalkers())  # 702.19c
plain("vigilance", StaysUntapped(), counter=True)  # 702.20, 702.20b
plain("menace", BlockedByNumber(least=2), counter=True)  # 702.111, 702.111b
