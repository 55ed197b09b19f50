"""Sagas (714)."""

from collections.abc import Iterator, Sequence

from ..asking import naming
from ..events import carrying_out
from ..events.replacement import rule_effects
from ..model.abilities import Ability, Body, Replacement, Triggered
from ..model.context import About, Context, Effect
from ..model.events import Event, Move, Proposed, PutCounters
from ..model.game import Game
from ..model.objects import GameObject
from ..model.references import THIS
from ..model.tree import Filter, Node, Trigger
from ..procedures.resolving import HasResolved
from ..procedures.state_based import FURTHER
from ..procedures.turn_based import FURTHER_ACTIONS
from ..queries import finding
from ..reader.grammar import lexicon, phrase, wording
from ..reader.scope import Scope
from ..table import rule
from ..tracking import moves
from ..tracking.triggers import IsTriggered
from ..wordings.arriving import Entering
from ..wordings.when import Party
from .defining import plain


class ChapterReached(Trigger, frozen=True):
    number: int

    def watches(self) -> tuple[type[Event], ...]:
        return (PutCounters,)

    def bind(self, scope: Scope) -> Node:
        return self

    @rule("107.15", "107.15a", "714.2b")
    def match(self, ctx: Context, event: PutCounters) -> About | None:
        saga, lore = ctx.source, ctx.source.counters.get("lore", 0)
        if event.subject is not saga or event.kind != "lore" or not lore - event.amount < self.number <= lore:
            return None
        if lore != self.number and "read ahead" in saga.now.keywords and _is_new(ctx.game, saga):
            return None  # 702.155a
        return About((saga,))


def _is_new(game: Game, permanent: GameObject) -> bool:
    return any(move.result is permanent for move in finding.this_turn(game, Move))


def _chapter(ability: Ability) -> int:
    trigger = ability.trigger if isinstance(ability, Triggered) else None
    return trigger.number if isinstance(trigger, ChapterReached) else 0


@rule("714.2d")
def final_chapter(saga: GameObject) -> int:
    return max(map(_chapter, saga.now.having(Triggered)), default=0) if "Saga" in saga.now.subtypes else 0


lexicon("chapter", {numeral: n for n, numeral in enumerate(("I", "II", "III", "IV", "V", "VI"), 1)})  # 714.2a
phrase("further chapter", ", <chapter>", int)


@wording("line", "<chapter> <further chapter*> — [<label>] <body>")
@rule("107.15", "107.15b", "714.2", "714.2c")
def _chapters(first: int, rest: tuple[int, ...], _: str | None, body: Body) -> tuple[Ability, ...]:
    return tuple(Triggered(body, ChapterReached(number)) for number in (first, *rest))


class _EntersWithLore(Entering, frozen=True):
    @rule("714.3a")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            lore = 1
            if "read ahead" in move.result.now.keywords:
                lore = await naming.number(
                    effect.ctx, "Start at which chapter?", final_chapter(move.result), 1
                )  # 714.3b, 702.155b
            move.counters["lore"] = move.counters.get("lore", 0) + lore
        return events


@rule_effects(Move)
def _as_a_saga_enters(game: Game, move: Move) -> Iterator[Effect[Replacement]]:
    if move.to == "battlefield" and "Saga" in move.result.now.subtypes:
        ability = _EntersWithLore(THIS, text="This Saga enters with a lore counter on it.")
        yield Effect(ability, Context(game, move.result, move.result.controller, ability))


@rule("505.4", "703.4f", "714.3c")
async def _add_lore(game: Game) -> None:
    theirs = [one for one in game.battlefield if one.controller in game.turn.side and final_chapter(one)]
    await carrying_out.happen(game, *(PutCounters(saga, 1, "lore", by_effect=False) for saga in theirs))


@rule("704.5s", "714.4")
async def _sacrifice_finished(game: Game) -> list[Proposed]:
    counted = [one for one in game.battlefield if "lore" in one.counters]
    finished = [one for one in counted if 0 < final_chapter(one) <= one.counters["lore"]]
    waiting = [obj.announcement for obj in (*game.triggered, *game.stack) if obj.announcement]
    unfinished = {one.ctx.source for one in waiting if _chapter(one.ability)}
    return [
        moves.proposal(game, saga, "graveyard", verb="sacrifice")
        for saga in finished
        if saga not in unfinished
    ]


FURTHER_ACTIONS.setdefault("main-1", []).append(_add_lore)
FURTHER.append(_sacrifice_finished)
plain("read ahead")  # 702.155


class _FinalChapter(Trigger, frozen=True):
    """A Saga's final chapter ability triggers."""

    saga: Filter

    def watches(self) -> tuple[type[Event], ...]:
        return (IsTriggered,)

    @rule("714.2e")
    def match(self, ctx: Context, event: IsTriggered) -> About | None:
        waiting = event.subject.announcement if isinstance(event.subject, GameObject) else None
        return _if_final(ctx, self.saga, waiting.ctx) if waiting else None


@rule("714.2e")
def _if_final(ctx: Context, whose: Filter, chapter: Context) -> About | None:
    saga = chapter.source
    is_final = 0 < _chapter(chapter.ability) == final_chapter(saga)
    return About((saga,)) if is_final and whose.fits(ctx, saga) else None


phrase("event", "the final chapter ability of <one> triggers", _FinalChapter)


class _FinalChapterResolves(Party, frozen=True):
    def watches(self) -> tuple[type[Event], ...]:
        return (HasResolved,)

    @rule("714.2e")
    def match(self, ctx: Context, event: HasResolved) -> About | None:
        return _if_final(ctx, self.who, event.ctx)


phrase("event", "the final chapter ability of <one> resolves", lambda saga: _FinalChapterResolves(who=saga))
