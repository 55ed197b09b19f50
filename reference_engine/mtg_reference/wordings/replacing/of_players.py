"""Replacing what players would do: draw, gain or lose life, lose the game."""

from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import Step

from ...events.drawing import DrawLimit, DrawSeveral
from ...model.abilities import Under
from ...model.context import About, Context
from ...model.events import (
    BeginCombat,
    BeginStep,
    BeginTurn,
    Destroy,
    Draw,
    Event,
    GainLife,
    Lose,
    LoseLife,
    Proposed,
    Untap,
)
from ...model.tree import Condition
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ..amounts import Arithmetic, Comparison, ThatMuch
from ..lasting import Apply
from ..life_totals import ChangeLife
from ..pronouns import SUBJECT
from ..when import Happens, Party
from .awaiting_events import Outcome
from .instead import DoNothing


class FirstOfDrawStep(Condition, frozen=True):
    """The draw is the first that its player makes in a draw step of their own."""

    def holds(self, ctx: Context) -> bool:
        game, player = ctx.game, ctx.about.subjects[0]
        in_step = takewhile(lambda event: not isinstance(event, BeginStep), reversed(game.turn.log))
        has_drawn = any(isinstance(event, Draw) and event.subject is player for event in in_step)
        return game.step == "draw" and player in game.turn.side and not has_drawn


class WouldDraw(Party, frozen=True):
    but_the_first: bool = False

    def watches(self) -> tuple[type[Event], ...]:
        return (Draw,)

    @rule("121.6", "614.11")
    def match(self, ctx: Context, event: Draw) -> About | None:
        about = About((event.subject,), amount=1)
        is_spared = self.but_the_first and FirstOfDrawStep().holds(replace(ctx, about=about))
        return about if self.who.fits(ctx, event.subject) and not is_spared else None


class WouldBegin(Party, frozen=True):
    """A step, a combat phase or a turn. A team that shares turns begins those together."""

    kind: type[Proposed]
    steps: tuple[Step, ...] = ()
    only_extra: bool = False

    def watches(self) -> tuple[type[Event], ...]:
        return (self.kind,)

    def match(self, ctx: Context, event: BeginTurn | BeginCombat | BeginStep) -> About | None:
        if isinstance(event, BeginStep) and event.step not in self.steps:
            return None
        if isinstance(event, BeginTurn) and self.only_extra and not event.is_extra:
            return None
        whose = tuple(one for one in event.subject.side if self.who.fits(ctx, one))  # 805.8
        return About(whose) if whose else None


class WouldPayLife(Happens, frozen=True):
    def match(self, ctx: Context, event: Any) -> About | None:
        return Happens.match(self, ctx, event) if event.how == "paid" else None


vocabulary(
    "would do",
    {
        "draw a card": WouldDraw(),
        "draw a card except the first one (you | they) draw in each of (your | their) draw steps": WouldDraw(
            True
        ),
        "gain life": Happens(GainLife),
        "lose life": Happens(LoseLife),
        "pay life": WouldPayLife(LoseLife),
        "lose the game": Happens(Lose),
        "begin (your | their) turn": WouldBegin(BeginTurn),
        "begin an extra turn": WouldBegin(BeginTurn, only_extra=True),
        "be destroyed": Happens(Destroy),
        "untap": Happens(Untap),
    },
)
phrase("would do", "begin (your | their) <step>", lambda steps: WouldBegin(BeginStep, steps))
phrase(
    "action",
    "<(gain | lose)> that much life plus <number>",
    lambda verb, more: ChangeLife(Arithmetic(ThatMuch(), "plus", more), verb == "gain"),
)
vocabulary("would do", {"draw two or more cards": Happens(DrawSeveral)})
phrase("bound", "at least that many", lambda: Comparison(">=", ThatMuch()))
phrase(
    "deed",
    "can't draw (cards | more than <integer> card[s] each turn)",
    lambda most: Apply(SUBJECT, (Under(DrawLimit(Draw, most or 0)),)),
)
vocabulary("outcome", {"that player gains no life instead": Outcome(None, DoNothing())})
