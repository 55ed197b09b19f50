"""Keywords that turn damage into counters: wither, infect, toxic and poisonous."""

from collections.abc import Sequence

from ..events.damage import DamageAsCounters, DamageResult, PoisonedByDamage
from ..model.abilities import ANYWHERE, Ability, Under
from ..model.context import Context
from ..model.events import Damage, Proposed, PutCounters
from ..model.objects import Player
from ..model.references import ACTOR, YOU
from ..model.tree import Amount
from ..reader.grammar import vocabulary
from ..table import rule
from ..wordings.amounts import SOME, CountersOn
from ..wordings.conditions import Compare
from ..wordings.lasting import Apply
from .defining import keyword, meaning, plain


class Toxic(DamageResult, frozen=True):
    adds_up = True
    amount: Amount

    @rule("120.3g", "702.164c")
    def events(self, ctx: Context, dealt: list[Damage]) -> Sequence[Proposed]:
        return [
            PutCounters(one.subject, self.amount.count(ctx), "poison", False, ctx.source.controller)
            for one in dealt
            if one.combat and isinstance(one.subject, Player)
        ]


plain("wither", DamageAsCounters(zones=ANYWHERE))  # 702.80, 702.80c
plain("infect", DamageAsCounters(to_players=True, zones=ANYWHERE))  # 702.90, 702.90b, 702.90c


@keyword("toxic", "<number>")
def _toxic(amount: Amount) -> Sequence[Ability]:  # 702.164
    return [Toxic(amount)]


@keyword("poisonous", "<integer>")
def _poisonous(count: int) -> Sequence[Ability]:  # 702.70
    return [
        meaning(
            "Whenever this creature deals combat damage to a player, that player gets "
            f"{count} poison counters."
        )
    ]


vocabulary("player state", {"are poisoned": Compare(CountersOn("poison", ACTOR), SOME)})  # 122.1f


vocabulary(
    "clause",
    {"all damage is dealt to you as though its source had infect": Apply(YOU, (Under(PoisonedByDamage()),))},
)
