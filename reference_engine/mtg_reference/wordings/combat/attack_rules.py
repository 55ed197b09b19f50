"""Who can, can't or must attack."""

from ...model.abilities import Ability, Price, Static, Under
from ...model.context import Context
from ...model.objects import Entity, player_behind
from ...model.references import Known
from ...model.tree import Condition, Filter, Instruction, Selector, rewritten, walk
from ...procedures.attacking import (
    AttackCost,
    AttacksDespiteDefender,
    CantAttack,
    CantAttackAlone,
    MustAttack,
    StaysUntapped,
)
from ...procedures.blocking import CantBlock, CantBlockAlone, MustBlock
from ...reader.grammar import phrase, vocabulary, wording
from ...table import rule
from ..conditions import Not
from ..filters import ControlledBy, OfType, all_of, any_of
from ..lasting import Apply
from ..selectors import Defending
from .parties import subject_to


class _Defended(Filter, frozen=True):
    """A player or permanent for whose defending player the condition holds."""

    condition: Condition

    @rule("508.5")
    def fits(self, ctx: Context, entity: Entity) -> bool:
        player = Known((player_behind(entity),))
        return rewritten(self.condition, lambda one: player if isinstance(one, Defending) else None).holds(
            ctx
        )


@wording("standing", "<object> can't attack <(unless | if)> <condition> .")
def _by_defender(who: Selector, word: str, condition: Condition) -> tuple[Ability, ...] | None:
    if Defending() not in walk(condition):
        return None
    barred = _Defended(condition if word == "if" else Not(condition))
    return (Static(who, (Under(CantAttack(barred)),)),)


phrase("defender", "<whoever>", lambda who: who)


@wording("defender", "<whoever> or (planeswalkers | a planeswalker) <whoever> control[s]")
def _and_planeswalkers(who: Filter, controller: Filter) -> Filter:
    return any_of([who, all_of(OfType("Planeswalker"), ControlledBy(controller))])


vocabulary(
    "deed",
    {
        "can't attack": subject_to(CantAttack()),
        "can't attack or block": subject_to(CantAttack(), CantBlock()),
        "can't attack alone": subject_to(CantAttackAlone()),
        "can't attack or block alone": subject_to(CantAttackAlone(), CantBlockAlone()),
        "attack or block[s] each combat if able": subject_to(MustAttack(), MustBlock()),
    },
)
phrase("deed", "can't attack <defender>", lambda who: subject_to(CantAttack(who)))
phrase(
    "deed",
    "attack [<defender>] [each combat | each turn] [<this turn>] if able",
    lambda who, until: subject_to(MustAttack(who), until=until),
)
phrase(
    "deed",
    "can attack [<this turn>] as though (it | they) didn't have defender",
    lambda until: subject_to(AttacksDespiteDefender(), until=until),
)
phrase(
    "clause",
    "attacking doesn't cause <object> to tap",
    lambda those: Apply(those, (Under(StaysUntapped()),)),
)


@wording(
    "deed",
    "can't attack [<defender>] unless their controller pays <mana> "
    "for each (of those creatures | creature they control that 's attacking you [or a planeswalker you control])",
    "can't attack [<defender>] unless (its controller pays | you pay) <mana>",
)
def _toll(who: Filter | None, mana: str) -> Instruction | None:
    return None if "{X}" in mana else subject_to(AttackCost(who, Price(mana)))
