"""Making spells and abilities cost more or less (601.2f)."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from ...model.abilities import END_OF_TURN, ON_STACK, Activated, Under
from ...model.context import Context
from ...model.objects import GameObject
from ...model.references import ONE, YOU, Number
from ...model.tree import Amount, Condition, Filter, Instruction, Selector
from ...procedures.bills import CostChange, CostsAtLeast
from ...procedures.loyalty import LoyaltySurcharge
from ...reader.grammar import include, phrase, scanner, vocabulary, wording
from ...reader.parser import Line
from ..amounts import Arithmetic, Comparison, X
from ..conditions import Compare, During, both
from ..filters import ANYTHING, PLAYER, SPELL, Is, OfObjects, all_of
from ..lasting import Apply, Begin
from ..lines import activated
from ..selectors import Every
from ..spell_qualities import CastFrom
from ..standing import standing
from .prohibitions import CastsSoFar


class OfAbility(OfObjects, frozen=True):
    """An ability on the stack, by its source and perhaps its keyword."""

    source: Filter = ANYTHING
    word: str = ""
    even_mana: bool = True

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        said = obj.announcement
        if said is None or obj.kind != "ability" or not self.source.fits(ctx, said.ctx.source):
            return False
        if isinstance(said.ability, Activated):
            return self.word in ("", said.ability.word) and (self.even_mana or not said.ability.is_mana)
        return not self.word


class TargetsChosen(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return len(ctx.source.announcement.targets) if ctx.source.announcement else 0


class _Spells(NamedTuple):
    which: Filter
    casters: Selector
    only_while: Condition | None = None


def _change(mana: str, way: str, each: Amount | None, of_abilities: bool = False) -> CostChange:
    is_x = mana == "{X}"
    return CostChange(
        None, "{1}" if is_x else mana, X() if is_x else each or ONE, way == "less", of_abilities
    )


phrase("cost change", "cost[s] <mana> <(less | more)> to cast [for each <each>]", _change)
phrase(
    "ability cost change",
    "cost[s] <mana> <(less | more)> to activate [for each <each>]",
    partial(_change, of_abilities=True),
)
vocabulary("each", {"target beyond the first": Arithmetic(TargetsChosen(), "minus", ONE)})


@wording("spells cast", "<spells> <player> cast[s] [<qualifier> | <origins>] [<time>]")
def _spells_cast(
    which: Filter, who: Selector, more: Filter | None, origin: Filter | None, time: Condition | None
) -> _Spells | None:
    spells = all_of(which, more, origin)
    return _Spells(spells, who, time) if spells.places() == ON_STACK else None


@wording("spells cast", "each <noun> <player> cast[s] [<qualifier> | <origins>] [<time>]")
def _each_spell_cast(which: Filter, *rest: Any) -> _Spells | None:
    return _spells_cast(which, *rest)


@wording(
    "spells cast", "the <ordinal> <noun> you cast [<qualifier>] (each turn | during <whose turn> turn[s])"
)
def _nth_spell(nth: int, which: Filter, more: Filter | None, whose: Filter | None) -> _Spells | None:
    spells = all_of(which, more)
    is_next = Compare(CastsSoFar(spells), Comparison("=", Number(nth - 1)))
    return (
        _Spells(spells, YOU, both(is_next, During(whose) if whose else None))
        if which.places() == ON_STACK
        else None
    )


phrase("spells paid for", "<spells>", lambda which: _Spells(which, Every(PLAYER)))
include("spells paid for", "spells cast")


@wording(
    "clause",
    "<spells paid for> <cost change> [<(. this effect reduces only the amount of colored mana you pay)>]",
)
def _spells_cost(spells: _Spells, change: CostChange, colored: str | None) -> Instruction:
    change = replace(change, those=spells.which, only_while=spells.only_while, colored_only=bool(colored))
    return Apply(spells.casters, (Under(change),))


@wording("clause", "<spells> <player> cast[s] this turn <cost change>")
def _spells_cost_this_turn(which: Filter, who: Selector, change: CostChange) -> Instruction:
    return Apply(who, (Under(replace(change, those=which)),), until=END_OF_TURN)


@wording("bare", "<spells cast>")
def _cast_by(spells: _Spells) -> Selector | None:
    """For "spells you cast have ..."."""
    casters = spells.casters.filter if isinstance(spells.casters, Every) else Is(spells.casters)
    return None if spells.only_while else Every(all_of(spells.which, CastFrom(by=casters)))


phrase(
    "clause",
    "(this spell | <own name>) <cost change>",
    lambda _, change: Begin(replace(change, zones=ON_STACK)),
)
phrase(
    "standing",
    "if <condition> , this spell <cost change> .",
    lambda condition, change: standing(condition, Begin(replace(change, zones=ON_STACK)), None, None),
)
phrase(
    "clause",
    "each spell that would cost less than <integer> mana to cast costs <integer> mana to cast",
    lambda under, least: Apply(Every(PLAYER), (Under(CostsAtLeast(least)),)) if under == least else None,
)

phrase(
    "abilities paid for",
    "activated abilities of <object>",
    lambda those: _Spells(OfAbility(those.filter if isinstance(those, Every) else Is(those)), Every(PLAYER)),
)
phrase(
    "abilities paid for",
    "<possessive> activated abilities",
    lambda that: _Spells(OfAbility(Is(that)), Every(PLAYER)),
)
phrase(
    "abilities paid for",
    "<keyword name> (abilities <player> activate | costs <player> pay)",
    lambda word, one, other: _Spells(OfAbility(word=word), one or other),
)
phrase(
    "abilities paid for",
    "<keyword name> (abilities | costs)",
    lambda word: _Spells(OfAbility(word=word), Every(PLAYER)) if word in ("cycling", "equip") else None,
)


@wording(
    "clause",
    "<abilities paid for> <ability cost change> [<(unless they're mana abilities)>]"
    " [<(. this effect can't reduce the mana in that cost to less than one mana)>]",
)
def _abilities_cost(
    paid_for: _Spells, change: CostChange, not_mana: str | None, floor: str | None
) -> Instruction:
    those = all_of(paid_for.which, OfAbility(even_mana=False) if not_mana else None)
    return Apply(paid_for.casters, (Under(replace(change, those=those, leaves_one=bool(floor))),))


@wording("own cost change", "this ability <ability cost change> [<while, after>] [, where x is <amount>] .")
def _own_change(change: CostChange, condition: Condition | None, x: Amount | None) -> CostChange | None:
    if (change.times == X()) != bool(x):
        return None
    return replace(change, times=x or change.times, only_while=condition)


phrase(
    "ability",
    "<price> : <body> (<own cost change> [<limits>] | <limits> <own cost change>)",
    lambda price, body, change, limits, before, after: activated(
        price, body, limits or before, cost_change=change or after
    ),
)
vocabulary("abilities paid for", {"activated abilities": _Spells(OfAbility(), Every(PLAYER))})
phrase(
    "abilities paid for",
    "<keyword name> abilities you activate that <aim>",
    lambda word, aim: _Spells(all_of(OfAbility(word=word), aim), YOU),
)
phrase(
    "clause",
    "planeswalkers ' loyalty abilities you activate cost an additional <bracketed change> to activate",
    lambda change: Apply(YOU, (Under(LoyaltySurcharge(change)),)),
)


@scanner("bracketed change")
def _bracketed(line: Line, at: int) -> Iterator[tuple[int, Amount]]:
    for end, change in line.phrases("signed number", at + 1) if line.words[at] == "[" else ():
        if line.words[end] == "]":
            yield end + 1, change


@wording(
    "clause",
    "each spell a player casts costs <mana> more to cast for each other spell that player has cast this turn",
)
def _dearer_each_time(mana: str) -> Instruction:
    return _spells_cost(_Spells(SPELL, Every(PLAYER)), _change(mana, "more", CastsSoFar(SPELL)), None)


@wording("abilities paid for", "abilities <player> activate [<(that aren't mana abilities)>]")
def _abilities_of_player(who: Selector, not_mana: str | None) -> _Spells:
    return _Spells(OfAbility(even_mana=not not_mana), who)
