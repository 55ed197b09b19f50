"""Abilities that a permanent grows into: levelers, Classes, Cases and station cards (711 to 721)."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from ..model.abilities import Ability, Modifier, Price, Static
from ..model.context import About, Context
from ..model.events import Event
from ..model.objects import GameObject
from ..model.references import THIS, Number
from ..model.tree import Amount, Change, Condition, Instruction, Node, Selector, rewritten
from ..procedures.activating import SorceryTiming
from ..queries import influence, modifiers, values
from ..reader.grammar import phrase, scanner, vocabulary, wording
from ..reader.parser import Line, unbound
from ..reader.scope import Scope
from ..reader.sections import NEXT_LINE
from ..table import rule
from ..tracking import layers, triggers
from ..wordings.amounts import Comparison, CountersOn, Measure
from ..wordings.changing.retyping import SetTypes
from ..wordings.combat.parties import subject_to
from ..wordings.conditions import Compare, Fits, Not, both
from ..wordings.filters import IS_YOU, state_word
from ..wordings.granting import Gain
from ..wordings.lines import activated, triggered
from ..wordings.sizes import SetSize
from ..wordings.standing import Several
from ..wordings.when import Party, StepBegins
from ..wordings.words import token_like
from .defining import keyword, meaning


class _Has(Gain, frozen=True):
    """Abilities that are printed on the card itself."""

    def bind(self, scope: Scope) -> Node:
        return _Has(tuple(map(scope.ability, self.abilities)))


@scanner("section line")
def _section_line(line: Line, at: int) -> Iterator[tuple[int, tuple[Ability, ...]]]:
    """One whole line under a level symbol."""
    if line.words[at] == NEXT_LINE:
        for end, abilities in line.phrases("line", at + 1):
            if line.words[end] in (NEXT_LINE, ""):
                text = line.text.split(NEXT_LINE)[line.words[: at + 1].count(NEXT_LINE)].strip()
                yield end, tuple(replace(one, text=one.text or text) for one in abilities)


phrase("section", "<section line*>", lambda lines: _Has(tuple(chain(*lines))))


def _with_counters(kind: str, least: int, most: int | None = None) -> Condition | None:
    count = CountersOn(kind, THIS)
    at_most = None if most is None else Compare(count, Comparison("<=", Number(most)))
    return both(Compare(count, Comparison(">=", Number(least))), at_most)


token_like("level range", r"([0-9]{1,3})-([0-9]{1,3})", lambda least, most: (int(least), int(most)))
phrase("level range", "<integer> +", lambda least: (least, None))


@wording("ability", "level <level range> ¶ <size> <section>")
@rule("107.8", "107.8a", "107.8b", "711.2", "711.2a", "711.2b")
def _level_symbol(levels: tuple[int, int | None], size: tuple[Amount, Amount], has: Change) -> Ability:
    return Static(THIS, (SetSize(*size), has), only_while=_with_counters("level", *levels))


@keyword("level up", "<keyword cost>")
def _level_up(price: Price) -> Sequence[Ability]:  # 702.87
    return [activated(price, unbound("effect", "Put a level counter on this permanent."), SorceryTiming())]


@wording("ability", "<integer> + [<size>] <section>")
@rule("721.2", "721.2a", "721.2b")
def _station_symbol(least: int, size: tuple[Amount, Amount] | None, has: Change) -> Ability:
    creature = (SetTypes(types=("Creature",), keeps="all"), SetSize(*size)) if size else ()
    return Static(THIS, (has, *creature), only_while=_with_counters("charge", least))


class _StationsByToughness(Modifier, frozen=True):
    pass


class _StationValue(Amount, frozen=True):
    of: Selector

    @rule("702.184a", "702.184c")
    def value(self, ctx: Context) -> int:
        def worth(creature: GameObject) -> int:
            by_toughness = modifiers.has(ctx.game, creature, _StationsByToughness)
            return values.toughness(creature) if by_toughness else values.power(creature)

        return sum(map(worth, influence.known_objects(ctx, self.of)))


@keyword("station")
def _station() -> Sequence[Ability]:  # 702.184
    ability = meaning(
        "Tap another untapped creature you control: Put a number of charge counters on this permanent "
        "equal to the tapped creature's power. Activate only as a sorcery."
    )
    return [rewritten(ability, lambda one: _StationValue(one.of) if isinstance(one, Measure) else None)]


vocabulary(
    "deed",
    {"station permanents using its toughness rather than its power": subject_to(_StationsByToughness())},
)


class _ClassLevel(Amount, frozen=True):
    @rule("716.2b", "716.2d", "716.4")
    def value(self, ctx: Context) -> int:
        return ctx.source.marks.get("level", 1)


class GainsLevel(Event):
    level: int


class _GainLevel(Instruction, frozen=True):
    level: int

    @rule("716.2a")
    async def do(self, ctx: Context) -> None:
        for permanent in influence.permanents(ctx, THIS):
            permanent.marks["level"] = self.level
            layers.refresh(ctx.game)
            triggers.notice(ctx.game, GainsLevel(permanent, self.level))


@wording("line", "<mana> : level <integer> <section>")
@rule("107.16", "107.16a", "716.2", "716.2a")
def _level_bar(mana: str, level: int, has: Change) -> tuple[Ability, ...]:
    is_next = Compare(_ClassLevel(), Comparison("=", Number(level - 1)))
    return (
        activated(
            Price(mana), _GainLevel(level), both(is_next, SorceryTiming()), text=f"{mana}: Level {level}"
        ),
        Static(THIS, (has,), only_while=Compare(_ClassLevel(), Comparison(">=", Number(level)))),
    )


class _BecomesLevel(Party, frozen=True):
    level: int

    def watches(self) -> tuple[type[Event], ...]:
        return (GainsLevel,)

    def match(self, ctx: Context, event: GainsLevel) -> About | None:
        return (
            About((event.subject,))
            if event.level == self.level and self.who.fits(ctx, event.subject)
            else None
        )


phrase("happening", "become level <integer>", _BecomesLevel)

_IS_SOLVED = Fits(THIS, state_word("solved", lambda game, obj: "solved" in obj.marks))


class _Solve(Instruction, frozen=True):
    @rule("719.3b")
    async def do(self, ctx: Context) -> None:
        for case in influence.permanents(ctx, THIS):
            case.marks["solved"] = 1


@wording("ability", "to solve — <condition> .")
@rule("719.3a")
def _to_solve(condition: Condition) -> Ability:
    return triggered(StepBegins(("end",), who=IS_YOU), _Solve(), both(condition, Not(_IS_SOLVED)))


class OnlyWhile(Ability, frozen=True):
    """An ability that works, triggers or can be activated only while the condition holds."""

    ability: Ability
    condition: Condition

    def bind(self, scope: Scope) -> Node:
        return self._limited(scope.bind(replace(self.ability, text=self.text)))

    def _limited(self, ability: Ability) -> Ability:
        if isinstance(ability, Several):
            return replace(ability, parts=tuple(map(self._limited, ability.parts)))
        return replace(ability, only_while=both(ability.only_while, self.condition))


phrase("ability", "solved — <ability>", lambda ability: OnlyWhile(ability, _IS_SOLVED))  # 702.169, 719.3c
