"""The terms on which mana is added and spent (106.4, 106.6), and the mana that was spent."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from ...model.abilities import Ability, Activated, Body, Replacement, Under, Until
from ...model.characteristics import ANY_MANA, COLOR_OF
from ...model.context import Context, Effect
from ...model.events import Proposed
from ...model.objects import Terms
from ...model.references import YOU, Number, OfEvent
from ...model.tree import Amount, Condition, Filter, Instruction, Node, Selector
from ...procedures.bills import AnyManaPays
from ...procedures.mana import Adds, KeepsMana, MakesMana
from ...procedures.resolving import CantBeCountered
from ...queries import influence
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ...table import rule
from ..amounts import NONE, SOME, Comparison
from ..conditions import Compare, Fits, Joined, Not
from ..filters import ANYTHING, PLAYER, OfType, all_of, any_of
from ..flow import If
from ..granting import Gain
from ..lasting import Apply, Begin, Later
from ..nouns import AbilityKind
from ..pronouns import SUBJECT
from ..sentences import Amendment, altered
from .adding_mana import ChangesMana
from .cost_changes import OfAbility


class _OnTerms(Amendment, frozen=True):
    terms: Terms

    def amend(self, previous: Instruction) -> Instruction | None:
        said = {name: value for name, value in asdict(self.terms).items() if value}
        return altered(previous, Adds, lambda one: replace(one, terms=replace(one.terms, **said)))


def _activating(source: Filter | None) -> Filter:
    return all_of(AbilityKind(Activated), OfAbility(source or ANYTHING))


phrase(
    "use of mana",
    "cast (<a spell> | <spells>) [<origins>]",
    lambda one, many, origin: all_of(one or many, origin),
)
phrase(
    "use of mana",
    "activate (an ability | abilities) [of ((a | an) <noun> | <nouns>)]",
    lambda one, many: _activating(one or many),
)
phrase(
    "use of mana",
    "activate (an <keyword name> ability | <keyword name> abilities)",
    lambda one, many: OfAbility(word=one or many),
)
phrase("further use of mana", "[,] (or | and) [to] <use of mana>", lambda use: use)
phrase("uses of mana", "<use of mana> <further use of mana*>", lambda first, rest: any_of([first, *rest]))
phrase(
    "sentence",
    "spend this mana only to <uses of mana> [<(, and that spell can't be countered)>] .",
    lambda uses, sure: _OnTerms(Terms(uses, when_spent=_UNCOUNTERABLE if sure else None)),
)
phrase(
    "sentence", "this mana can't be spent to <uses of mana> .", lambda uses: _OnTerms(Terms(never_for=uses))
)
phrase(
    "sentence",
    "until <(end of turn | end of combat)> , (you | they) don't lose this mana as steps [and phases] end .",
    lambda point: _OnTerms(Terms(kept_until=point)),
)
_UNCOUNTERABLE: Instruction = Apply(OfEvent(), (Under(CantBeCountered()),))


@wording(
    "sentence",
    "if that mana is spent on <a spell> , (that spell can't be countered | it gains <keyword>"
    " [<duration>]) .",
)
def _if_spent_on(spell: Filter, gained: Ability | None, until: Until | None) -> Amendment:
    effect = Apply(OfEvent(), (Gain((gained,)),), until=until) if gained else _UNCOUNTERABLE
    return _OnTerms(Terms(when_spent=If(Fits(OfEvent(), spell), effect)))


_MANA_OF: dict[str, str] = {color: one for one, color in COLOR_OF.items()}
phrase(
    "deed",
    "don't lose unspent [<color>] mana as steps and phases end",
    lambda color: Apply(SUBJECT, (Under(KeepsMana(frozenset(_MANA_OF[color]) if color else ANY_MANA)),)),
)
phrase(
    "clause",
    "if you would lose unspent mana , that mana becomes (<color> | colorless) instead",
    lambda color: Apply(YOU, (Under(KeepsMana(becomes=_MANA_OF[color] if color else "C")),)),
)


class ManaSpent(Amount, frozen=True):
    """On that spell, or on the spell that that permanent was."""

    on: Selector
    types: frozenset[str] = ANY_MANA
    source: Filter = ANYTHING
    colors: bool = False  # count the colors among it

    @rule("601.2h")
    def value(self, ctx: Context) -> int:
        spells = [one.cast_as for one in influence.known_objects(ctx, self.on) if one.cast_as]
        spent = [
            one for spell in spells for one in spell.mana_spent if self.source.fits(ctx, one.made_by.source)
        ]
        types = [one.type for one in spent if one.type in self.types]
        return len(set(types) - {"C"}) if self.colors else len(types)


phrase("spent on", "spent to cast (<self> | <pronoun>)", lambda this, that: this or that)
phrase("term", "the amount of mana <spent on>", ManaSpent)
phrase("each", "mana <spent on>", ManaSpent)
phrase("tally", "color[s] of mana <spent on>", lambda on: ManaSpent(on, colors=True))


@wording("fact", "<lot of mana> (was | <(wasn't)>) <spent on>")
def _was_spent(lot: str, negated: str | None, on: Selector) -> Condition:
    each = (
        Compare(ManaSpent(on, frozenset(kind)), Comparison(">=", Number(lot.count(kind))))
        for kind in dict.fromkeys(lot)
    )
    fact = Joined("and", tuple(each))
    return Not(fact) if negated else fact


@wording("fact", "(<bound> | no) [<color> | <(colored | colorless)>] mana was <spent on>")
def _so_much_was_spent(
    bound: Comparison | None, color: str | None, kind: str | None, on: Selector
) -> Condition:
    types = _MANA_OF[color] if color else {"colored": "WUBRG", "colorless": "C", None: "WUBRGC"}[kind]
    return Compare(ManaSpent(on, frozenset(types)), bound or NONE)


phrase(
    "fact",
    "mana from (a | an) <noun> was <spent on>",
    lambda source, on: Compare(ManaSpent(on, source=source), SOME),
)


class _ProducesInstead(ChangesMana, frozen=True):
    """What a permanent that is tapped for mana produces."""

    source: Filter
    player: Filter
    times: int = 1
    mana: str = ""
    any_amount: bool = False  # or else only the type changes
    least: int = 0  # that it must be tapped for

    def watches(self) -> tuple[type, ...]:
        return (MakesMana,)

    def applies(self, ctx: Context, event: MakesMana) -> bool:
        return (
            event.is_by_tapping()
            and len(event.mana) >= self.least
            and self.source.fits(ctx, event.by.source)
            and self.player.fits(ctx, event.by.controller)
        )

    def commutes(self) -> bool:
        return not self.mana

    def types_in_its_place(self) -> str:
        return self.mana

    @rule("106.12b")
    async def replace(self, effect: Effect[Replacement], events: list[MakesMana]) -> Sequence[Proposed]:
        for event in events:
            lot = self.mana * (1 if self.any_amount else len(event.mana)) if self.mana else event.mana
            event.mana = lot * self.times
        return events


phrase(
    "tapping for mana",
    "if <one> is tapped for [<integer> or more] mana ,",
    lambda source, least: _ProducesInstead(source, PLAYER, least=least or 0),
)
phrase(
    "tapping for mana",
    "if <whoever> tap[s] <one> for mana ,",
    lambda who, source: _ProducesInstead(source, who),
)
phrase(
    "clause",
    "<tapping for mana> it produces <multiple> as much of that mana instead",
    lambda effect, by: Begin(replace(effect, times=by.number)),
)
phrase(
    "clause",
    "<tapping for mana> it produces <lot of mana> instead of any other type [<(and amount)>]",
    lambda effect, lot, amount: Begin(replace(effect, mana=lot, any_amount=bool(amount))),
)
phrase("term", "the amount of {S} <spent on>", lambda on: ManaSpent(on, source=OfType("Snow")))  # 107.4h
phrase("each", "{S} <spent on>", lambda on: ManaSpent(on, source=OfType("Snow")))
phrase("each", "mana from (a | an) <noun> <spent on>", lambda source, on: ManaSpent(on, source=source))
phrase(
    "sentence", "you can't spend this mana to <uses of mana> .", lambda uses: _OnTerms(Terms(never_for=uses))
)


@wording("fact", "<bound> mana of the same color was <spent on>")
def _of_one_color(bound: Comparison, on: Selector) -> Condition:
    return Joined("or", tuple(Compare(ManaSpent(on, frozenset(one)), bound) for one in COLOR_OF))


class _WhenSpent(Instruction, frozen=True):
    use: Filter
    body: Body

    def bind(self, scope: Scope) -> Node:
        use = scope.bind(self.use)
        scope.mention(OfEvent(), use)
        return If(Fits(OfEvent(), use), scope.bind(Later(None, self.body)), key=self.key)


phrase(
    "sentence",
    "when (that mana is spent | you spend this mana) to <uses of mana> , <body>",
    lambda use, body: _OnTerms(Terms(when_spent=_WhenSpent(use, body))),  # 106.6a
)


@wording(
    "clause",
    "<player> may spend [<color>] mana as though it were mana of any <(color | type)> [to <uses of mana>]",
)
def _spends_freely(who: Selector, color: str | None, what: str, uses: Filter | None) -> Instruction:
    return Apply(who, (Under(AnyManaPays(uses, what, _MANA_OF[color] if color else "")),))
