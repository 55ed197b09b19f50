"""How permanents enter: tapped, with counters, and after a choice (614.1c-d, 614.12)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..asking import naming
from ..errors import UnreadError
from ..events import carrying_out
from ..model.abilities import FOREVER, ON_STACK, Replacement, Static
from ..model.context import Context, Effect
from ..model.events import Move, Proposed
from ..model.objects import Entity, GameObject
from ..model.references import ONE, THIS, Known
from ..model.tree import Amount, Change, Instruction, Node, Selector
from ..reader.grammar import phrase
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects, moves
from .flow import May
from .granting import Gain
from .lasting import Begin
from .markers.placing import SoMany, scaled_counters
from .pronouns import SELF, SUBJECT, Bound
from .selectors import Every, Together
from .standing import standing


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
    changes: tuple[Change, ...] = ()  # "with flying", "as a Mutant"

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
        if self.changes:
            effects.begin(ctx, Static(Known((move.result,)), self.changes), FOREVER, [move.result])


class AsItEnters(Entering, frozen=True):
    instruction: Instruction

    def bind(self, scope: Scope) -> Node:
        scope.notes["entering"] = True
        return Entering.bind(self, scope)

    @rule("614.1c", "614.12a", "614.13")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            await carrying_out.follow(replace(effect.ctx.fork(), event=move), self.instruction)
        return events


class Enter(Begin, frozen=True):
    """ "It enters tapped": a static ability, or part of what is done as it enters."""

    ability: EntersWith

    def scaled(self, each: Amount) -> Instruction | None:
        lots = scaled_counters(self.ability.lots, each)
        return replace(self, ability=replace(self.ability, lots=lots)) if lots else None

    def bind(self, scope: Scope) -> Node:
        if scope.notes.get("entering"):
            return replace(self, ability=scope.bind(replace(self.ability, who=THIS)))
        if self.until:
            return Begin.bind(self, scope)
        said = scope.about(scope.aside(self.ability.who))
        if not said or said.places != ON_STACK or said.selector == THIS:
            raise UnreadError("it does not say which permanent is yet to enter")
        return Begin.bind(replace(self, until=FOREVER), scope)  # it waits for that spell

    async def do(self, ctx: Context) -> None:
        if self.until:
            await Begin.do(
                self if self.until != FOREVER else replace(self, ability=self._as_of_now(ctx)), ctx
            )
        elif isinstance(ctx.event, Move):
            self.ability.alter(ctx, ctx.event)

    def _as_of_now(self, ctx: Context) -> EntersWith:
        return replace(
            self.ability, lots=tuple(effects.fixed(ctx, lot) for lot in self.ability.lots)
        )  # 608.2h


class EntersAtAPrice(Entering, frozen=True):
    """If the price is not paid, it goes to its owner's graveyard without entering."""

    price: Instruction

    def commutes(self) -> bool:
        return False

    @rule("614.1a", "614.6")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            if not (await carrying_out.follow(effect.ctx.fork(), self.price)).done:
                moves.send_elsewhere(effect.ctx.game, move, "graveyard")
        return events


class EntersWithChoice(Instruction, frozen=True):
    kinds: tuple[str, ...]

    async def do(self, ctx: Context) -> None:
        assert isinstance(ctx.event, Move)
        enters_with(ONE, await naming.word(ctx, "Which kind of counter?", self.kinds)).alter(ctx, ctx.event)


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
phrase("also entering", "with <granted,and>", lambda abilities: (Gain(abilities),))
phrase("also entering", "as <form>", lambda form: form)
phrase(
    "deed",
    "enter <with counters> [equal to <amount>] and <also entering>",
    lambda lots, amount, changes: Enter(
        EntersWith(SUBJECT, None, (replace(lots[0], amount=amount),) if amount else lots, changes)
    ),
)
phrase("standing", "as it enters , <effect>", lambda effect: (AsItEnters(SELF, effect),))
phrase(
    "ability",
    "<self> enters with your choice of <a counter,or> on it .",
    lambda _, kinds: AsItEnters(SELF, EntersWithChoice(kinds)),
)
phrase(
    "ability",
    "if <self> would enter , [<(you may)>] <do> instead . if you do , put <self> onto the battlefield ."
    " if you don't , put it into its owner 's graveyard .",
    lambda _, may, price, __: EntersAtAPrice(SELF, May(price) if may else price) if price.payable else None,
)
