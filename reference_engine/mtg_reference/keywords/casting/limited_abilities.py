"""Keywords that are activated abilities with a limit: outlast, boast, exhaust, power-up and forecast."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ...model.abilities import IN_HAND, Ability, Activated, Keyword, Modifier
from ...model.context import Context
from ...model.tree import Condition, Node, Variable
from ...procedures.bills import CostChange
from ...reader.grammar import wording
from ...wordings.conditions import During, both
from ...wordings.filters import IS_THIS, IS_YOU
from ...wordings.history import happened
from ...wordings.lines import UsedFewerThan
from ...wordings.when import ATTACKS, ENTERS
from ..defining import keyword, meaning


@keyword("outlast", "<mana>")
def _outlast(mana: str) -> Sequence[Ability]:  # 702.107
    return [
        meaning(f"{mana}, {{T}}: Put a +1/+1 counter on this creature. Activate only as a sorcery.")
    ]  # 702.107a


def _limited(ability: Ability, limit: Condition | None, **more: Any) -> Sequence[Ability] | None:
    if not isinstance(ability, Activated):
        return None
    return [replace(ability, only_while=both(ability.only_while, limit), **more)]


@keyword("boast", "— <ability>")
def _boast(ability: Ability) -> Sequence[Ability] | None:  # 702.142
    return _limited(ability, both(happened(replace(ATTACKS, who=IS_THIS)), UsedFewerThan(1)))  # 702.142a


@keyword("exhaust", "— <ability>")
def _exhaust(ability: Ability) -> Sequence[Ability] | None:  # 702.177
    return _limited(ability, UsedFewerThan(1, ever=True))  # 702.177a


@keyword("forecast", "— <ability>")
def _forecast(ability: Ability) -> Sequence[Ability] | None:  # 702.57
    return _limited(
        ability, both(During(IS_YOU, ("upkeep",)), UsedFewerThan(1)), zones=IN_HAND
    )  # 702.57a, 702.57b


class _LessIfItIsNew(Modifier, Variable, frozen=True):
    def fixed(self, ctx: Context) -> Node:
        is_new = happened(replace(ENTERS, who=IS_THIS))
        return CostChange(mana=ctx.source.now.mana_cost or "", of_abilities=True, only_while=is_new)


@keyword("power-up", "— <ability>")
def _power_up(ability: Ability) -> Sequence[Ability] | None:
    return _limited(ability, UsedFewerThan(1, ever=True), cost_change=_LessIfItIsNew())


@wording("line", "<written keyword> . (<own cost change> | <limits>)")
def _with_more_to_it(
    named: Keyword, change: Modifier | None, limit: Condition | None
) -> tuple[Ability, ...] | None:
    parts = _limited(named.parts[0], limit, cost_change=change) if len(named.parts) == 1 else None
    return (replace(named, parts=tuple(parts)),) if parts else None
