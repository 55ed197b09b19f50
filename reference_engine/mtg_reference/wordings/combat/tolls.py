"""Costs to attack and to block (508.1h, 509.1d)."""

from typing import NamedTuple

from ...model.abilities import Price, Until
from ...model.references import ONE
from ...model.tree import Amount, Filter, Instruction, walk
from ...procedures.attacking import AttackCost
from ...procedures.blocking import BlockCost
from ...reader.grammar import phrase, vocabulary, wording
from ..amounts import X
from .parties import subject_to


class _Toll(NamedTuple):
    price: Price
    amount: Amount = ONE  # how many times over


vocabulary(
    "for each of them",
    {
        "for each of those creatures": True,
        "for each (creature | attacking creature | blocking creature) they control": True,
        "for each creature they control that 's attacking you [or a planeswalker you control]": True,
        "for each creature they control that 's blocking": True,
    },
)
vocabulary("toll payer", {"(you | its controller | their controller | defending player)": True})


@wording("toll", "unless <toll payer> pay[s] <mana> [<for each of them> | for each <each>]")
def _mana_toll(_: bool, mana: str, __: bool | None, each: Amount | None) -> _Toll | None:
    if each and "creature" in {noun for one in walk(each) if isinstance(one, Filter) for noun in one.nouns()}:
        return None
    return _Toll(Price("{1}"), X()) if mana == "{X}" else _Toll(Price(mana), each or ONE)


@wording("toll", "unless you <do>")
def _other_toll(action: Instruction) -> _Toll | None:
    return _Toll(Price("", (action,))) if action.payable else None


@wording("deed", "can't attack [<defender> | <(or block)>] [<this turn>] <toll>")
def _to_attack(who: Filter | None, or_block: str | None, until: Until | None, toll: _Toll) -> Instruction:
    return subject_to(AttackCost(who, *toll), *([BlockCost(None, *toll)] if or_block else []), until=until)


phrase(
    "deed",
    "can't block [<opposite>] [<this turn>] <toll>",
    lambda those, until, toll: subject_to(BlockCost(those, *toll), until=until),
)
