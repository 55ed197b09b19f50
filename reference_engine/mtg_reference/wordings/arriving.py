"""How permanents enter: tapped, with counters, and after a choice (614.1c-d, 614.12)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..events import happening
from ..model.abilities import Replacement
from ..model.context import Context, Effect
from ..model.events import Move, Proposed
from ..model.objects import Entity, GameObject
from ..model.references import THIS
from ..model.tree import Amount, Instruction, Node, Selector
from ..reader.grammar import phrase
from ..reader.scope import Scope
from ..table import rule
from .lasting import Begin
from .lines import standing
from .markers.placing import SoMany, scaled_counters
from .pronouns import SELF, SUBJECT, Bound
from .selectors import Every, Together


def covers(ctx: Context, selector: Selector, entity: Entity) -> bool:
    """Whether the words take it in, even if it is not yet or no longer where they would find it."""
    if isinstance(selector, Every):
        return selector.filter.fits(ctx, entity)
    if isinstance(selector, Together):
        return any(covers(ctx, part, entity) for part in selector.parts)
    spell = entity.was_spell if isinstance(entity, GameObject) else None
    return any(entity in (one, ctx.now(one)) or one is spell for one in selector.select(ctx))


class Entering(Replacement, frozen=True):
    """Something about how those permanents enter."""

    who: Selector

    def bind(self, scope: Scope) -> Node:
        who = scope.bind(self.who)
        with scope.each(who):
            return replace(
                scope.bind_fields(replace(self, who=Bound(who))), itself=who == THIS and not self.once
            )

    def watches(self) -> tuple[type, ...]:
        return (Move,)

    def applies(self, ctx: Context, event: Move) -> bool:
        return event.to == "battlefield" and covers(ctx, self.who, event.result)

    def commutes(self) -> bool:
        return True


class EntersWith(Entering, frozen=True):
    tapped: bool | None = None
    lots: tuple[SoMany, ...] = ()

    def commutes(self) -> bool:
        return self.tapped is not False

    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            self.alter(effect.ctx, move)
        return events

    @rule("614.1c", "614.1d", "614.12")
    def alter(self, ctx: Context, move: Move) -> None:
        if self.tapped is not None:
            move.result.tapped = self.tapped  # 110.5b
        for lot in self.lots:
            more = lot.amount.count(replace(ctx, each=move.result))
            move.counters[lot.kind] = move.counters.get(lot.kind, 0) + more  # 122.6


class AsItEnters(Entering, frozen=True):
    instruction: Instruction

    def bind(self, scope: Scope) -> Node:
        scope.notes["entering"] = True
        return Entering.bind(self, scope)

    @rule("614.1c", "614.12a")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            await happening.follow(replace(effect.ctx.fork(), event=move), self.instruction)
        return events


class Enter(Begin, frozen=True):
    """ "It enters tapped": a static ability, or part of what is done as it enters."""

    ability: EntersWith

    def scaled(self, each: Amount) -> Instruction | None:
        lots = scaled_counters(self.ability.lots, each)
        return replace(self, ability=replace(self.ability, lots=lots)) if lots else None

    def bind(self, scope: Scope) -> Node:
        if not scope.notes.get("entering"):
            return Begin.bind(self, scope)
        return replace(self, ability=scope.bind(replace(self.ability, who=THIS)))

    async def do(self, ctx: Context) -> None:
        if self.until:
            await Begin.do(self, ctx)
        elif isinstance(ctx.event, Move):
            self.ability.alter(ctx, ctx.event)


def enters_with(amount: Amount, kind: str = "+1/+1") -> EntersWith:
    """For a keyword."""
    return EntersWith(SELF, lots=(SoMany(amount, kind),))


phrase("with counters", "with <counters,and> on (it | them | him | her)", lambda lots: lots)
phrase(
    "with counters",
    "with an additional <several> <counter kind> counters on (it | them)",
    lambda amount, kind: (SoMany(amount, kind),),
)
phrase(
    "deed",
    "enter [the battlefield] <(tapped | untapped)>",
    lambda how: Enter(EntersWith(SUBJECT, how == "tapped")),
)
phrase(
    "deed",
    "enter [the battlefield] [<(tapped | tapped and)>] <with counters>",
    lambda tapped, lots: Enter(EntersWith(SUBJECT, True if tapped else None, lots)),
)
phrase("ability", "as <self> enters [the battlefield] , <effect>", lambda _, effect: AsItEnters(SELF, effect))
phrase(
    "standing",
    "if <condition> , <clauses> [, where x is <amount>] .",
    lambda condition, what, x: standing(condition, what, None, x) if isinstance(what, Begin) else None,
)
