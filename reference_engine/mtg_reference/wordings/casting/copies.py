"""Copying spells, abilities and cards (707.10, 707.12)."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...asking import choices
from ...errors import UnreadError, UnsupportedError
from ...model.abilities import END_OF_TURN, ON_BATTLEFIELD, Body
from ...model.context import NOT_DONE, Context, Result
from ...model.events import Activates, Between, Casts, Event
from ...model.objects import GameObject
from ...model.references import ONE, OfEvent, ResultOf
from ...model.tree import Amount, Filter, Instruction, Node, Selector
from ...procedures import announcing, copying, retargeting
from ...queries import influence, targeting
from ...reader.grammar import include, phrase, scanner, vocabulary
from ...reader.parser import Line
from ...reader.scope import Mention, Scope
from ...table import rule
from ...tracking import triggers
from ..amounts import TWO
from ..changing.copies import NO_EXCEPTIONS, Exceptions
from ..conditions import Fits
from ..filters import ANYTHING, IS_YOU, OfKind, all_of
from ..lasting import Later
from ..pronouns import Pronoun
from ..selectors import Every
from ..sentences import Amendment, altered
from ..spell_qualities import Targeting
from ..when import Happens, Party
from .cost_changes import OfAbility


class CopyIt(Instruction, frozen=True):
    what: Selector
    amount: Amount = ONE
    new_targets: bool = False
    exceptions: Exceptions = NO_EXCEPTIONS
    aimed_at: Selector | None = None  # a copy is made for each of these that it could target

    def bind(self, scope: Scope) -> Node:
        what = scope.among(self.what, lambda one: one.places != ON_BATTLEFIELD and "copy" not in one.nouns)
        if (said := scope.about(what)) and said.places == ON_BATTLEFIELD:
            raise UnreadError("a permanent can't be copied in that way")
        bound = replace(self, what=what, amount=scope.bind(self.amount))
        bound = replace(bound, exceptions=scope.aside(self.exceptions), aimed_at=scope.aside(self.aimed_at))
        for many in (False, True):
            scope.mentions.append(Mention(ResultOf(self.key), frozenset({"copy"}), None, many, weak=True))
        return bound

    async def do(self, ctx: Context) -> Result:
        await self.what.choose(ctx)
        originals = [one for one in self.what.select(ctx) if isinstance(one, GameObject)]
        if self.aimed_at:
            return await self._aim(ctx, originals[0], self.aimed_at) if originals else NOT_DONE
        count = self.amount.count(ctx)
        if count > _MOST_COPIES:
            raise UnsupportedError(f"room for more than {_MOST_COPIES} copies at once")
        made = [copy for one in originals for _ in range(count) if (copy := await self._copy(ctx, one))]
        return Result(bool(made), tuple(made), len(made))

    @rule("707.10d", "707.10e")
    async def _aim(self, ctx: Context, original: GameObject, aimed_at: Selector) -> Result:
        assert original.announcement
        said, made = original.announcement, []
        as_theirs = replace(said.ctx, controller=ctx.actor)
        able = [
            one
            for one in influence.objects(ctx, aimed_at)
            if all(
                one is not old.entity and targeting.is_legal(as_theirs, old.wanted, one)
                for old in said.targets
            )
        ]
        if isinstance(aimed_at, Every):
            able = await choices.order(ctx.game, (ctx.actor,), ctx.source, None, able)  # 707.10d
        else:
            able = await choices.pick(ctx.game, ctx.actor, ctx, "Choose the target", able)  # 707.10e
        for entity in able:
            if (copy := copying.copy_on_stack(ctx, original, original.base)) and copy.announcement:
                for target in copy.announcement.targets:
                    target.entity = entity
                made.append(_noticed(ctx, copy))
        return Result(bool(made), tuple(made), len(made))

    async def _copy(self, ctx: Context, original: GameObject) -> GameObject | None:
        if original.zone != "stack":
            card = ctx.now(original)
            return copying.copy_card(ctx, card) if isinstance(card, GameObject) and card.present else None
        if copy := copying.copy_on_stack(ctx, original, self.exceptions.made_to(ctx, original.base)):  # 707.9
            if self.new_targets:
                await retargeting.choose_new_targets(ctx, copy, is_new=True)  # 707.10c
            return _noticed(ctx, copy)
        return None


def _noticed(ctx: Context, copy: GameObject) -> GameObject:
    triggers.notice(ctx.game, Copies(ctx.actor, copy))
    announcing.notice_targets(ctx.game, copy)
    return copy


class Copies(Between):
    """The other party is the copy."""


_MOST_COPIES = 1000


class _WithNewTargets(Amendment, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, CopyIt, lambda one: replace(one, new_targets=True))


vocabulary("how often", {"twice": TWO, "an additional time": ONE})
phrase("how often", "<several> times", lambda count: count)
phrase("copying", "copy <objects> [<how often>]", lambda what, count: CopyIt(what, count or ONE))
vocabulary(
    "new targets", {"may choose (new targets | a new target) for (the | that | their) (copy | copies)": True}
)
include("action", "copying")
phrase("action, of one", "copies <objects>", CopyIt)
phrase("action", "<copying> [,] and [you] <new targets>", lambda copy, _: replace(copy, new_targets=True))
phrase(
    "sentence",
    "(you | they | that player | each of those players) <new targets> .",
    lambda _: _WithNewTargets(),
)
phrase(
    "qualifier",
    "from (a | an) <noun>",
    lambda source: OfAbility(source) if "source" in source.nouns() else None,
)
phrase("happening", "copy <one>", lambda spell: Happens(Copies, spell))
phrase(
    "happening",
    "cast or copy <one>",
    lambda spell: _CastsOrCopies(Casts, spell),
)


class _CastsOrCopies(Happens, frozen=True):
    def watches(self) -> tuple[type[Event], ...]:
        return (Casts, Copies)


def _activates(ability: Filter) -> Party:
    return Happens(Activates, all_of(OfKind("ability"), ability))


phrase(
    "happening",
    "activate an ability [of <one>] [<(that isn't a mana ability)>]",
    lambda source, not_mana: _activates(OfAbility(source or ANYTHING, even_mana=not not_mana)),
)
phrase("happening", "activate (a | an) <keyword name> ability", lambda word: _activates(OfAbility(word=word)))
phrase("fact", "it isn't a mana ability", lambda: Fits(OfEvent("others"), OfAbility(even_mana=False)))


@scanner("exceptions to a spell")
def _exceptions(line: Line, at: int) -> Iterator[tuple[int, Exceptions]]:
    """An "if" after them would be about the exception, and not about the copying."""
    for end, exceptions in line.phrases("exceptions", at):
        if line.words[end - 2 : end + 5] == ["isn't", "legendary", "if", "the", "spell", "is", "legendary"]:
            yield end + 5, exceptions
        elif line.words[end] != "if":
            yield end, exceptions


phrase(
    "copying",
    "copy <singled out> <exceptions to a spell>",
    lambda what, exceptions: None if exceptions.counters else CopyIt(what, exceptions=exceptions),
)
phrase("aim", "target[s] only a single <noun>", lambda what: Targeting(what, only=True))
phrase(
    "action",
    "copy that spell for each other <noun> [that] (the | that) spell could target ."
    " each copy targets a different one of those <noun words>",
    lambda noun, _: CopyIt(Pronoun("spell"), aimed_at=Every(noun)),
)


class _Aimed(Amendment, frozen=True):
    at: Selector

    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, CopyIt, lambda one: replace(one, aimed_at=self.at))


phrase("sentence", "the copy targets <pronoun> .", _Aimed)
phrase(
    "sentence",
    "when you cast your next <noun> this turn , <statement> .",
    lambda spell, body: Later(
        Happens(Casts, spell, who=IS_YOU, next_only=True), Body.of(body), until=END_OF_TURN
    ),
)
