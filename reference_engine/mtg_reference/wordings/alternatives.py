"""Sentences with a choice or a limit of their own: "... or ...", "only once each turn"."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..asking import naming
from ..errors import UnreadError
from ..events import carrying_out
from ..model.abilities import Ability, Price
from ..model.context import Context, Result
from ..model.events import Event
from ..model.objects import Entity
from ..model.references import ONE, THIS, YOU
from ..model.tree import (
    Amount,
    Condition,
    Filter,
    Instruction,
    Node,
    Selector,
    SettledOnAnnouncing,
    Target,
    Trigger,
    walk,
)
from ..queries import finding
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import Scope
from ..table import rule
from .amounts import SOME, Arithmetic, Count
from .conditions import CastUsing, Compare, Fits, Joined
from .filters import OPPONENT, YOURS, Is, all_of
from .flow import By, If, May, OneOf, Pay, Steps
from .for_each import ForEach
from .lasting import Apply
from .lines import triggered
from .moving.putting import Put
from .selectors import Every, Some, Together
from .sentences import Amendment, Proviso, scaled_by
from .spell_qualities import CastFrom


class _Either(OneOf, frozen=True):
    """Of two costs. Which is paid is a choice of mode."""

    payable = True

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        chosen = {ctx: await self._choose(ctx) for ctx in contexts}
        for option in (self.first, self.second):
            await carrying_out.follow_together([ctx for ctx in contexts if chosen[ctx] is option], option)
        return [ctx.results[chosen[ctx].key] for ctx in contexts]

    async def do(self, ctx: Context) -> Result:
        return await carrying_out.follow(ctx, await self._choose(ctx))

    async def _choose(self, ctx: Context) -> Instruction:
        able = [one for one in (self.first, self.second) if one.is_possible(ctx)] or [self.first]
        return able[(await naming.modes(ctx, ctx.actor, (0, 1), 1, 1))[0] if able[1:] else 0]


def _either(first: Instruction, second: Instruction) -> Instruction | None:
    return _Either(first, second) if first.payable and second.payable else None


phrase(
    "proviso",
    "unless <player> (<do> or <do> | <does> or <does>)",
    lambda who, a, b, c, d: (cost := _either(a or c, b or d)) and Proviso(None, who, Pay(Price("", (cost,)))),
)
phrase("clause", "you may <do> or <do>", lambda first, second: (cost := _either(first, second)) and May(cost))
phrase("statement", "for each of <pronoun> , <statement>", lambda those, body: ForEach(Is(those), body))
phrase("statement", "for each <tally> , <clauses>", lambda each, body: scaled_by(body, each))
phrase(
    "clause",
    "<player> and <player> each <do>",
    lambda one, two, do: None if isinstance(do, Apply) else By(Together((one, two)), do),
)


class _IsUnspent(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return not any(
            one.subject is ctx.source and one.ability == ctx.ability
            for one in finding.this_turn(ctx.game, _DoesIt)
        )


class _DoesIt(Event):
    ability: Ability


class _Spend(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        ctx.game.turn.log.append(_DoesIt(ctx.source, ctx.ability))


@wording("ability", "<trigger> , [if <condition> ,] <effect> do this only once each turn .")
@rule("603.2h")
def _only_once(trigger: Trigger, provided: Condition | None, effect: Instruction) -> Ability | None:
    """It triggers only until its controller has chosen to do it."""
    if not isinstance(effect, May):
        return None
    body = If(_IsUnspent(), May(Steps((effect.body, _Spend()))))
    return triggered(trigger, body, provided, only_while=_IsUnspent())


class _Difference(Amount, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if "compared" not in scope.notes:
            raise UnreadError("no two numbers have been compared")
        one, two = scope.notes["compared"]
        return Arithmetic(Arithmetic(one, "minus", two), "or at least", Arithmetic(two, "minus", one))


vocabulary("term", {"the difference": _Difference()})


class AsAnnounced(Amount, SettledOnAnnouncing, frozen=True):
    amount: Amount
    key: int = 0
    of_the_spell: bool = False

    def bind(self, scope: Scope) -> Node:
        if self.of_the_spell and (scope.targets is None or not scope.own_nouns & {"instant", "sorcery"}):
            raise UnreadError("only a spell's own instructions can look back at its casting")
        return AsAnnounced(scope.bind(self.amount), scope.new_key())

    def settle(self, ctx: Context) -> None:
        ctx.results[self.key] = Result(amount=self.amount.value(ctx))

    def value(self, ctx: Context) -> int:
        return ctx.results[self.key].amount if self.key in ctx.results else self.amount.value(ctx)


phrase(
    "amount",
    "<term> as you (<(cast this spell)> | activate this ability)",
    lambda amount, cast: AsAnnounced(amount, of_the_spell=bool(cast)),
)


@wording("fact", "you (control | controlled) (a | an) <noun> as you cast this spell")
def _controlled_on_casting(noun: Filter) -> Condition:
    was_cast = Fits(THIS, CastFrom())  # a copy was not (707.10)
    return Joined(
        "and", (was_cast, Compare(AsAnnounced(Count(all_of(noun, YOURS)), of_the_spell=True), SOME))
    )


@wording("fact", "you revealed (a | an) <noun> or controlled (a | an) <noun> as you cast this spell")
def _revealed_or_controlled(_: Filter, noun: Filter) -> Condition:
    return Joined("or", (CastUsing("additional"), _controlled_on_casting(noun)))


class _TheSame(Amendment, frozen=True):
    who: Selector

    def amend(self, previous: Instruction) -> Instruction | None:
        is_anyones = YOU not in walk(previous) and not any(
            isinstance(one, By | Target) for one in walk(previous)
        )
        return Steps((previous, By(self.who, previous))) if is_anyones else None


class _Attacking(Filter, frozen=True):
    whom: Filter

    @rule("508.6")
    def fits(self, ctx: Context, entity: Entity) -> bool:
        attacks = ctx.game.combat.attacking.items()
        return any(one.controller is entity and whom and self.whom.fits(ctx, whom) for one, whom in attacks)


phrase("player", "each opponent attacking <whoever>", lambda whom: Every(all_of(OPPONENT, _Attacking(whom))))
phrase("sentence", "<player> does the same .", _TheSame)


class _Whichever(Amount, frozen=True):
    condition: Condition
    then: Amount
    otherwise: Amount

    def value(self, ctx: Context) -> int:
        return (self.then if self.condition.holds(ctx) else self.otherwise).value(ctx)


class _InsteadOfOne(Amendment, frozen=True):
    """ "If ..., you may put two ... instead of one" alters the choice that an earlier sentence gave."""

    condition: Condition
    amount: Amount

    def amend(self, previous: Instruction) -> Instruction | None:
        if (
            not isinstance(previous, May)
            or not isinstance(put := previous.body, Put)
            or not isinstance(put.what, Some)
        ):
            return None
        return May(
            replace(
                put, what=replace(put.what, amount=_Whichever(self.condition, self.amount, ONE), up_to=True)
            )
        )

    def reaches_back(self) -> int:
        return 2


phrase(
    "sentence",
    "if <condition> , you may put <number> creature cards onto the battlefield instead of one .",
    _InsteadOfOne,
)
