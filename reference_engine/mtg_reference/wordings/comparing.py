"""Comparing players with each other, and objects with each other."""

from typing import Literal

from msgspec.structs import replace

from ..model.abilities import IN_HAND
from ..model.context import Context
from ..model.objects import Entity, GameObject, Player
from ..model.references import ACTOR, EACH, YOU
from ..model.tree import Amount, Condition, Filter, Selector, rewritten
from ..reader.grammar import phrase, vocabulary, wording
from .amounts import Comparison, Count, Measure, all_fitting, measured
from .conditions import Compare, Fits, Not, exists
from .filters import IS_ACTOR, OPPONENT, PLAYER, ControlledBy, In, Is, OfObjects, OwnedBy, all_of, any_of
from .pronouns import IT
from .qualifiers import Measuring, Sharing
from .selectors import Every


def _their(what: Filter | None, who: Selector) -> Amount:
    """Their life; or how many of those they control or, for cards, hold."""
    if what is None:
        return Measure(who, "life total")
    return Count(all_of(what, OwnedBy(Is(who)) if what.places() == IN_HAND else ControlledBy(Is(who))))


class Outdoes(Condition, frozen=True):
    """The sentence's subject has more, or fewer, than one such player or than `every` one."""

    sign: Literal["<", ">"]
    amount: Amount  # of EACH
    rivals: Filter
    every: bool
    by: int = 1

    def holds(self, ctx: Context) -> bool:
        rivals = [one for one in all_fitting(ctx, self.rivals) if one is not ctx.actor]
        leads = [self._of(ctx, ctx.actor) - self._of(ctx, one) for one in rivals]
        results = [(lead if self.sign == ">" else -lead) >= self.by for lead in leads]
        return all(results) if self.every else any(results)

    def compared(self) -> tuple[Amount, Amount] | None:
        if not isinstance(self.rivals, Is):
            return None
        return rewritten(self.amount, {EACH: ACTOR}.get), rewritten(
            self.amount, {EACH: self.rivals.selector}.get
        )

    def _of(self, ctx: Context, player: Entity) -> int:
        return self.amount.value(replace(ctx, each=player))


vocabulary("more or less", {"more": (">", 1), "(fewer | less)": ("<", 1)})
phrase("more or less", "at least <integer> more", lambda by: (">", by))


def _outdoes(
    way: tuple[Literal["<", ">"], int], what: Filter | None, rival: Selector | None, rivals: Filter | None
) -> Condition:
    every = isinstance(rival, Every)
    who = rivals or (rival.filter if isinstance(rival, Every) else Is(rival or YOU))
    return Outdoes(way[0], _their(what, EACH), who, every, way[1])


vocabulary("any rival", {"an opponent": OPPONENT})
_THAN = "than (<player> [do | does] | <any rival>)"
phrase("player state", f"control <more or less> <nouns> {_THAN}", _outdoes)
phrase("player state", f"have <more or less> life {_THAN}", lambda way, *rival: _outdoes(way, None, *rival))
phrase(
    "player state",
    f"have <more or less> cards in hand {_THAN}",
    lambda way, *rival: _outdoes(way, In("hand"), *rival),
)


class Who(Filter, frozen=True):
    """A player of whom that is true."""

    state: Condition

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return isinstance(entity, Player) and self.state.holds(replace(ctx, acting=entity))


phrase(
    "qualifier", "who (<player state> | <player state, of one>)", lambda state, of_one: Who(state or of_one)
)


class Extreme(OfObjects, frozen=True):
    """It is one of those, and none of them has more, or less."""

    greatest: bool
    measure: str
    among: Filter

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        if not self.among.fits(ctx, obj):
            return False
        measures = [measured(one, self.measure) for one in all_fitting(ctx, self.among)]
        return bool(measures) and measured(obj, self.measure) == (max if self.greatest else min)(measures)


vocabulary("extreme", {"(greatest | highest)": True, "(least | lowest)": False})
phrase("feature", "the <extreme> <measure> among <nouns>", Extreme)


@wording(
    "player state", "control the <noun> with the <extreme> <measure> or tied for the <extreme> <measure>"
)
def _controls_the_extreme(what: Filter, greatest: bool, measure: str, *again: object) -> Condition:
    return exists(all_of(what, ControlledBy(IS_ACTOR), Extreme(greatest, measure, what)))


@wording("feature", "<(lesser | greater | equal or lesser | the same)> <measure>")
def _than_it(way: str, measure: str) -> Filter:
    signs: dict[str, Literal["<", "<=", "=", ">"]] = {
        "lesser": "<",
        "greater": ">",
        "equal or lesser": "<=",
        "the same": "=",
    }
    return Measuring(measure, Comparison(signs[way], Measure(IT, measure)))


phrase(
    "feature",
    "the same <measure> as <singled out>",
    lambda measure, that: Measuring(measure, Comparison("=", Measure(that, measure))),
)
phrase(
    "feature",
    "power or toughness <comparison>",
    lambda how: any_of([Measuring("power", how), Measuring("toughness", how)]),
)
phrase(
    "fact",
    "<singled out> share[s] a <(color | creature type | card type)> with <object>",
    lambda one, what, two: Fits(one, Sharing(what, two)),
)
phrase(
    "fact",
    "<possessive> <measure> is <sign> <self> 's",
    lambda of, measure, sign, this: Compare(Measure(of, measure), Comparison(sign, Measure(this, measure))),
)
phrase(
    "fact",
    "<possessive> <(power | toughness)> was <comparison>",
    lambda of, measure, how: Compare(Measure(of, measure), how),
)
vocabulary(
    "player state",
    {"have the most life or are tied for most life": Not(Outdoes("<", _their(None, EACH), PLAYER, False))},
)
