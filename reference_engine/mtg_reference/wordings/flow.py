"""Instructions that govern other instructions: in order, by another player, if, may, unless, later."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, permutations, product, takewhile
from typing import Any, Literal

from msgspec.structs import replace

from ..asking import choices, naming
from ..errors import UnreadError
from ..events import carrying_out
from ..model.abilities import Price
from ..model.context import NOT_DONE, Context, Result
from ..model.references import ACTOR, ONE, YOU, ZERO, ResultOf, ResultSize
from ..model.tree import Amount, Condition, Instruction, Node, Proposing, Selector, Target, parts_of, walk
from ..procedures import offers, turns
from ..queries import influence, players
from ..reader.scope import PLAYERS, Mention, Scope
from ..table import rule
from .amounts import Count, Measure, X, bind_with_x
from .conditions import Compare, Fits, Joined, Not
from .selectors import Some, Top
from .side_by_side import add_up, for_each_of


class Steps(Instruction, frozen=True):
    steps: tuple[Instruction, ...]

    @property
    def payable(self) -> bool:  # type: ignore[override]
        return all(step.payable for step in self.steps)

    def bind(self, scope: Scope) -> Node:
        bound: list[Instruction] = []
        for step in self.steps:
            did = scope.notes.get("did")
            cases = takewhile(_is_a_case, reversed(bound)) if _is_a_case(step) else ()
            one = scope.among(
                step, partial(_is_not_of, Steps(tuple(case.then for case in cases if isinstance(case, If))))
            )
            scope.notes["did"] = _what_was_done(one, did)
            last = bound[-1] if bound else None
            if roll := next((may for may in bound if _needs_the_roll(one, may)), None):
                one = If(Did(roll.key), one, key=scope.new_key())
            if bound and (offer := _may_have_put_it_away(bound[-1], one)):
                one = If(Not(Did(offer.key)), one, key=scope.new_key())
            if last and _may_answer_both(last, one):
                raise UnreadError('it is not plain how many of the cases "otherwise" answers')
            if last and (whole := last.continued_by(one)):
                bound[-1] = whole
            elif isinstance(last, If) and not last.otherwise and _speaks_of(one, last):
                bound[-1] = replace(last, then=Steps((last.then, one), key=scope.new_key()))
            else:
                bound.append(one)
        return replace(self, steps=tuple(bound))

    @rule("608.2c")
    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        results = [await carrying_out.follow_together(contexts, step) for step in self.steps]
        return [Result(all(one.done for one in theirs)) for theirs in zip(*results, strict=True)]

    def is_possible(self, ctx: Context) -> bool:
        first = self.steps[0]  # "untap it and remove it from combat" can be chosen for an untapped creature
        return first.is_possible(ctx) or first.participle() == "untapped"

    def could_add(self, ctx: Context) -> Sequence[str]:
        adding = [lots for step in self.steps if (lots := step.could_add(ctx))]
        return ["".join(lots) for lots in product(*adding)] if adding else ()


def _needs_the_roll(step: Instruction, earlier: Instruction) -> bool:
    """A die that a player declines to roll has no result, neither that one nor any other."""
    is_optional_roll = isinstance(earlier, May) and earlier.body.participle() == "rolled"
    return isinstance(earlier, May) and is_optional_roll and ResultSize(earlier.body.key) in walk(step)


def _is_a_case(step: Instruction) -> bool:
    """In "If it's a creature card, ... If it's a land card, ...", the second "it" is still the card."""
    return isinstance(step, If) and step.first == "condition" and isinstance(step.condition, Fits)


def _may_have_put_it_away(case: Instruction, later: Instruction) -> Instruction | None:
    """The offer, in "If it's a Bison card, you may put it onto the battlefield. If it's a creature ..."."""
    match case, later:
        case If(Fits(card), May(put) as offer), If(Fits(again)) if card == again:
            return offer if put.participle() == "put" else None
    return None


def _may_answer_both(first: Instruction, second: Instruction) -> bool:
    """ "If it was a creature card, ... If it was a land card, ... Otherwise, ..." """
    return _is_a_case(first) and _is_a_case(second) and isinstance(second, If) and bool(second.otherwise)


def in_order(steps: Sequence[Instruction]) -> Instruction:
    return steps[0] if len(steps) == 1 else Steps(tuple(steps))


def _what_was_done(step: Instruction, before: Instruction | None) -> Instruction | None:
    """What "if you do" means after this step: its last "may", or else the step itself."""
    if any(isinstance(one, By) and one.who.is_plural() for one in walk(step)):
        return None
    optional = [one for one in walk(step) if isinstance(one, May)]
    if not optional and isinstance(offer := step.body if isinstance(step, By) else step, Unless):
        return offer.cost  # "... unless its controller pays {2}. If they do, ..."
    is_answer = isinstance(step, If) and any(isinstance(one, Did) for one in walk(step.condition))
    return optional[-1] if optional else before if is_answer else step.then if isinstance(step, If) else step


def _speaks_of(step: Instruction, conditional: "If") -> bool:
    """Whether it goes on about something that only that conditional brought up, and so belongs under it."""

    def keys(part: Node) -> set[int]:
        """What a sentence names before its "if" is there whether or not that holds."""
        named = (one for one in walk(part) if conditional.first != "then" or not isinstance(one, Target))
        found = {getattr(one, "key", 0) or getattr(one, "slot", 0) for one in named}
        return {key for key in found if key > conditional.key}

    if isinstance(step, If) and _is_another_case(conditional.condition, step.condition):
        return False
    if _ends_a_search(step, conditional.then):
        return True
    return bool((keys(conditional.then) - keys(conditional.condition)) & keys(step))


def _ends_a_search(step: Instruction, earlier: Instruction) -> bool:
    """In "If ..., search ... Then shuffle.", there is no shuffle without the search."""
    done = step.body if isinstance(step, By) else step
    return done.participle() == "shuffled a library" and any(
        isinstance(one, Instruction) and one.participle() == "found" for one in walk(earlier)
    )


def _is_another_case(first: Condition, second: Condition) -> bool:
    """Tails after heads; or "if you don't" after an offer that only some cards get."""
    if isinstance(first, Compare) and isinstance(second, Compare):
        return type(first.amount) is type(second.amount) and not isinstance(first.amount, Count | Measure)
    return isinstance(first, Fits) and isinstance(second, Not) and isinstance(second.condition, Did)


class By(Instruction, frozen=True):
    """Other players than the controller do it."""

    who: Selector
    body: Instruction

    def bind(self, scope: Scope) -> Node:
        who, start = scope.bind(self.who), len(scope.mentions)
        scope.mentions += [Mention(ACTOR, frozenset({"player"}), PLAYERS)] if who != YOU else []
        outer, scope.notes["doer"] = scope.notes.get("doer"), None if who.is_plural() else who
        body = scope.bind(self.body)
        scope.notes["doer"] = outer
        if who.is_plural() and any(one.participle() == "named" for one in scope.done if one.key > self.key):
            raise UnreadError("only one player's choice of a word can be kept")
        scope.mentions[start:] = [
            one._replace(plural=one.plural or who.is_plural())
            for one in scope.mentions[start:]
            if ACTOR not in walk(one.selector) or isinstance(one.selector, Some)
        ]
        return replace(self, who=who, body=body)

    def added_up(self, count: Amount) -> Instruction | None:
        body = self.body.added_up(count)
        return body and replace(self, body=body)

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        """ "For each creature, its controller ..." is done for all of them at once, if it can be (608.2f)."""
        if len(contexts) < 2 or not _can_overlap(self.body):
            return [await self.do(ctx) for ctx in contexts]
        turns_of = {ctx: self._turns(ctx) for ctx in contexts}
        order = players.in_turn_order(contexts[0].game)
        every = [one for player in order for one in chain(*turns_of.values()) if one.actor is player]
        results = dict(zip(every, await carrying_out.follow_together(every, self.body), strict=True))
        for ctx, theirs in turns_of.items():
            add_up(ctx, theirs, self.body)
        return [sum((results.get(one, NOT_DONE) for one in turns_of[ctx]), NOT_DONE) for ctx in contexts]

    async def do(self, ctx: Context) -> Result:
        theirs = self._turns(ctx)
        result = await for_each_of(ctx, theirs, self.body)
        holdouts = tuple(one.actor for one in theirs if not one.results[self.body.key].done)
        ctx.results[self.key_of_holdouts()] = Result(things=holdouts)
        return result

    def key_of_holdouts(self) -> int:
        """Under which later text finds those of the players who did not do it."""
        return -2 * self.key

    @rule("101.4", "121.2c", "121.2d", "608.2f")
    def _turns(self, ctx: Context) -> list[Context]:
        """A context for each of the players, in turn order."""
        named = influence.named_players(ctx, self.who)
        seated = [
            one
            for side in players.round_the_table(ctx.game, ctx.game.turn.side)
            for one in side
            if one in named
        ]
        if any(getattr(one, "once_for_a_team", False) for one in walk(self.body)):
            seated = turns.one_for_each_side(ctx.game, seated)
        return [replace(ctx, acting=one, results=dict(ctx.results)) for one in seated]

    def could_add(self, ctx: Context) -> Sequence[str]:
        return self.body.could_add(ctx) if ctx.actor in self.who.select(ctx) else ()


def _can_overlap(body: Instruction) -> bool:
    """Whether one player can do it several times at once. Not if each time takes the top of their library."""
    steps = [one for one in walk(body) if isinstance(one, Instruction)]
    return not parts_of(body, Top) and all(
        isinstance(one, Proposing | Steps | May | Unless | Pay) or one.payable or one.participle() == "found"
        for one in steps
    )


def _gives_leave(instruction: Instruction) -> bool:
    """Whether it lets a card be played later."""
    return any(isinstance(one, Instruction) and one.participle() == "allowed" for one in walk(instruction))


class If(Instruction, frozen=True):
    condition: Condition
    then: Instruction
    otherwise: Instruction | None = None
    #: Which part the text gives first, since pronouns go by that.
    first: Literal["condition", "then", "otherwise"] = "condition"
    falls_back: bool = False  # `then` is an offer, and `otherwise` is also followed if it is declined

    def bind(self, scope: Scope) -> Node:
        parts: dict[str, Any] = {}
        outer, has_targets = scope.only_if, any(isinstance(one, Target) for one in walk(self.then))
        for name in dict.fromkeys((self.first, "condition", "then", "otherwise")):
            if self.condition.announced and (name == "then" or (name == "otherwise" and has_targets)):
                scope.only_if = self.condition if name == "then" else Not(self.condition)  # 601.2c, 702.33g
            undone = self._undone(scope, name, parts)
            parts[name] = scope.among(getattr(self, name), partial(_is_not_of, undone))
            scope.only_if = outer
        if self.first == "then" and _gives_leave(self.then):
            raise UnreadError("the condition is for when the card is played")
        needed = _results_needed(parts["condition"])
        if self.first != "condition" and needed & _results_made(parts[self.first]):
            raise UnreadError("the condition speaks of what has not been done yet")
        for one, other in permutations((parts["then"], parts["otherwise"])):
            if _results_needed(one) & _results_made(other) - _results_made(one):
                raise UnreadError("it speaks of what is not done in that case")
        return replace(self, **parts)

    def _undone(self, scope: Scope, name: str, parts: dict[str, Any]) -> Instruction | None:
        """What was not done if that part is followed, and so has no results for its pronouns to mean."""
        replaces_tokens = (
            name == "then" and "otherwise" in parts and parts["otherwise"].participle() == "created"
        )
        if name == "condition" or replaces_tokens:
            return parts.get(self.first)
        if name == "otherwise" or self.first == "otherwise":
            return parts.get("then" if name == "otherwise" else "otherwise")
        return scope.notes.get("did") if name == "then" and self.condition == Not(Did()) else None

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        meeting = [ctx for ctx in contexts if self.condition.holds(ctx)]
        results = dict(zip(meeting, await carrying_out.follow_together(meeting, self.then), strict=True))
        if self.otherwise:
            meeting = [ctx for ctx in meeting if results[ctx].done or not self.falls_back]
            others = [ctx for ctx in contexts if ctx not in meeting]
            results |= zip(others, await carrying_out.follow_together(others, self.otherwise), strict=True)
            for ctx in meeting if self.first == "otherwise" else ():  # later text means whichever was done
                ctx.results[self.otherwise.key] = results[ctx]
            for ctx in others if self.first == "otherwise" else ():
                ctx.results[self.then.key] = results[ctx]
        return [results.get(ctx, NOT_DONE) for ctx in contexts]

    def could_add(self, ctx: Context) -> Sequence[str]:
        branch = self.then if self.condition.holds(ctx) else self.otherwise
        return branch.could_add(ctx) if branch else ()


def _results_made(part: Node | None) -> set[int]:
    return {one.key for one in walk(part) if isinstance(one, Instruction | Some)}


def _results_needed(part: Node | None) -> set[int]:
    return {one.key for one in walk(part) if isinstance(one, ResultOf | ResultSize)}


def _is_not_of(instruction: Instruction | None, said: Mention) -> bool:
    made = [one for one in walk(instruction) if isinstance(one, Instruction | Some)]
    return all(said.selector not in (one, ResultOf(one.key)) for one in made)


class Did(Condition, frozen=True):
    key: int = 0

    def bind(self, scope: Scope) -> Node:
        if not scope.notes.get("did"):
            raise UnreadError('nothing comes before "if you do"')
        if _gives_leave(scope.notes["did"]):
            raise UnreadError('"if you do" is for when the card is played')
        what = getattr(scope.notes["did"], "what", None)
        if isinstance(what, Some) and what.amount is None and not what.jointly:
            return Joined("and", ())  # it can't fail, since "any number" includes zero (107.1c)
        return Did(scope.notes["did"].key)

    @rule("118.12", "118.12b")
    def holds(self, ctx: Context) -> bool:
        return ctx.results.get(self.key, NOT_DONE).done


class Pay(Instruction, frozen=True):
    """A cost that is offered as something resolves. Nobody can be made to pay mana (118.3c)."""

    price: Price
    x: Amount | None = ZERO  # None where the payer chooses it
    amount: Amount = ONE  # how many times over

    def bind(self, scope: Scope) -> Node:
        has_x = "{X}" in self.price.mana
        if has_x and scope.x is None and scope.notes.get("may"):
            scope.x = ResultSize(self.key)
            return replace(self, x=None, price=scope.bind(self.price))
        x = scope.bind(X() if has_x else ZERO)
        return replace(self, x=x, price=scope.bind(self.price), amount=scope.bind(self.amount))

    async def do(self, ctx: Context) -> Result:
        x = self.x.count(ctx) if self.x else await naming.number(ctx, "Choose X", None)  # 107.3f
        paid = await offers.offer(replace(ctx, x=x or ctx.x), self.price * self.amount.count(ctx))
        return Result(paid, amount=x if paid else 0)


class May(Instruction, frozen=True):
    body: Instruction

    def bind(self, scope: Scope) -> Node:
        outer, scope.notes["may"] = scope.notes.get("may"), True
        bound = scope.bind_fields(self)
        scope.notes["may"] = outer
        return bound

    @rule("603.5", "608.2d")
    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        if isinstance(self.body, Pay) or getattr(self.body, "asks_for_itself", False):
            return await carrying_out.follow_together(contexts, self.body)
        willing = [ctx for ctx in contexts if await self._is_willing(ctx)]
        await carrying_out.follow_together(willing, self.body)
        steps = self.body.steps if isinstance(self.body, Steps) else ()
        costs = [one.key for one in steps if isinstance(one, Pay)]
        return [Result(ctx in willing and all(ctx.results[key].done for key in costs)) for ctx in contexts]

    async def _is_willing(self, ctx: Context) -> bool:
        if self.body.is_possible(ctx):
            return await choices.accept(ctx, ctx.actor, ctx.ability.text)
        return await offers.offer(ctx, Price("", (self.body,)))  # only no is legal


class Unless(Instruction, frozen=True):
    body: Instruction
    payer: Selector
    cost: Pay

    def bind(self, scope: Scope) -> Node:
        """The cost is offered first, so it can't speak of what the body makes or moves."""
        body = scope.bind(self.body)
        later = {ResultOf(one.key) for one in walk(body) if isinstance(one, Instruction)}
        payer, cost = scope.among((self.payer, self.cost), lambda one: one.selector not in later)
        return replace(self, body=body, payer=payer, cost=cost)

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        """Players who each give something up all choose first, and then do it at once (101.4)."""
        price = self.cost.price
        if len(contexts) < 2:
            return [await self.do(ctx) for ctx in contexts]
        each_once = self.payer == ACTOR and len({ctx.actor for ctx in contexts}) == len(contexts)
        if each_once and not price.mana and self.cost.amount == ONE:
            paid = await May(in_order(price.others)).do_together(contexts)
            unpaid = [ctx for ctx, result in zip(contexts, paid, strict=True) if not (result and result.done)]
        else:
            unpaid = [ctx for ctx in contexts if not await self._is_paid(ctx)]
        results = dict(zip(unpaid, await carrying_out.follow_together(unpaid, self.body), strict=True))
        return [results.get(ctx, NOT_DONE) for ctx in contexts]

    @rule("118.12a")
    async def do(self, ctx: Context) -> Result:
        if await self._is_paid(ctx):
            return NOT_DONE
        return await carrying_out.follow(ctx, self.body)

    @rule("118.12a")
    async def _is_paid(self, ctx: Context) -> bool:
        for player in influence.named_players(ctx, self.payer):
            if (await carrying_out.follow(replace(ctx, acting=player), self.cost)).done:
                return True
        return False


class Where(Instruction, frozen=True):
    body: Instruction
    x: Amount

    def bind(self, scope: Scope) -> Node:
        return bind_with_x(scope, self.body, self.x)


class OneOf(Instruction, frozen=True):
    """ "Tap or untap": the first if the player accepts it, or else the second."""

    first: Instruction
    second: Instruction

    async def do(self, ctx: Context) -> Result:
        able = [one for one in (self.first, self.second) if one.is_possible(ctx)] or [self.first]
        takes_first = len(able) == 1 or await choices.accept(
            ctx, ctx.actor, f"The first of the two? {ctx.ability.text}"
        )
        return await carrying_out.follow(ctx, able[0] if takes_first else able[1])

    def is_possible(self, ctx: Context) -> bool:
        return self.first.is_possible(ctx) or self.second.is_possible(ctx)
