"""Daybound and nightbound (702.145), and the wordings of day and night (731)."""

from collections.abc import Sequence
from typing import Literal

from ..events import transforming
from ..model.abilities import AsSoonAs, Replacement, Tier
from ..model.context import Context, Effect
from ..model.events import Move, Proposed
from ..model.game import Game
from ..model.objects import GameObject
from ..model.references import THIS
from ..model.tree import Condition, Instruction
from ..reader.grammar import phrase, vocabulary
from ..table import rule
from ..tracking import daytime, faces, moves
from ..tracking.daytime import DayOrNightTurns
from ..tracking.faces import DOUBLE_FACED, CantTransform
from ..wordings.arriving import AsItEnters, Entering
from ..wordings.filters import PLAYER
from ..wordings.flow import If
from ..wordings.when import Happens
from .defining import plain


class ItIs(Condition, frozen=True):
    time: Literal["day", "night"] | None

    def holds(self, ctx: Context) -> bool:
        return daytime.now(ctx.game) == self.time


class ItBecomes(Instruction, frozen=True):
    time: Literal["day", "night"]

    async def do(self, ctx: Context) -> None:
        daytime.become(ctx.game, self.time)


def _out_of_time(game: Game) -> list[GameObject]:
    keyword, face = ("daybound", 0) if daytime.now(game) == "night" else ("nightbound", 1)
    return [
        one
        for one in game.battlefield
        if keyword in one.now.keywords and (one.face or 0) == face and faces.can_transform(one)
    ]


class _IsOutOfTime(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return daytime.now(ctx.game) is None or bool(_out_of_time(ctx.game))


class _KeepTime(Instruction, frozen=True):
    @rule("702.145b", "702.145c", "702.145e", "702.145f")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        if daytime.now(game) is None:
            is_day = any("daybound" in one.now.keywords for one in game.battlefield)
            daytime.become(game, "day" if is_day else "night")  # 702.145d, 702.145g
        await transforming.transform(game, _out_of_time(game))


class _EntersTransformed(Entering, frozen=True):
    @rule("702.145b")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in (one for one in events if not one.result.face):
            if faces.can_transform(move.result):
                move.result.face = 1
                faces.show_face(move.result)
            elif move.result.printed.layout in DOUBLE_FACED and move.subject.zone == "stack":
                moves.send_elsewhere(effect.ctx.game, move, "graveyard")  # 712.13a
        return events


_BOUND = AsSoonAs(_KeepTime(), only_while=_IsOutOfTime()), CantTransform()
plain("daybound", *_BOUND, _EntersTransformed(THIS, only_while=ItIs("night"), tier=Tier.FACE))  # 702.145b
plain("nightbound", *_BOUND)  # 702.145e

phrase("fact", "it 's <(day | night)>", ItIs)
vocabulary("fact", {"it 's neither day nor night": ItIs(None)})
phrase("clause", "it becomes <(day | night)>", ItBecomes)
phrase(
    "ability",
    "if it 's neither day nor night , it becomes day as <self> enters .",
    lambda this: AsItEnters(this, If(ItIs(None), ItBecomes("day"))),
)
vocabulary("event", {"day becomes night or night becomes day": Happens(DayOrNightTurns, who=PLAYER)})
