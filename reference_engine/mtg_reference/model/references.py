"""The selectors and amounts that every ability has, and that pronouns are bound to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from ..table import rule
from .context import NOT_DONE, Context
from .objects import Entity
from .tree import Amount, Selector


class This(Selector, frozen=True):
    @rule("201.5", "700.7", "707.11")
    def select(self, ctx: Context) -> Sequence[Entity]:
        return (ctx.source,)


class You(Selector, frozen=True):
    @rule("109.5")
    def select(self, ctx: Context) -> Sequence[Entity]:
        return (ctx.controller,)


class Actor(Selector, frozen=True):
    """The subject of the sentence."""

    def select(self, ctx: Context) -> Sequence[Entity]:
        return (ctx.actor,)


class Each(Selector, frozen=True):
    """The one that a continuous effect or "for each" is now at."""

    def select(self, ctx: Context) -> Sequence[Entity]:
        return (ctx.each,) if ctx.each else ()


class OfEvent(Selector, frozen=True):
    """A party to the event that triggered the ability, or that is being replaced."""

    part: Literal["subjects", "others"] = "subjects"

    @rule("608.2k")
    def select(self, ctx: Context) -> Sequence[Entity]:
        return ctx.about.subjects if self.part == "subjects" else ctx.about.others


class ResultOf(Selector, frozen=True):
    """What an earlier instruction made, moved or chose."""

    key: int

    def select(self, ctx: Context) -> Sequence[Entity]:
        return ctx.results.get(self.key, NOT_DONE).things


class Number(Amount, frozen=True):
    number: int

    def value(self, ctx: Context) -> int:
        return self.number


class EventSize(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return ctx.about.amount


class ResultSize(Amount, frozen=True):
    key: int

    def value(self, ctx: Context) -> int:
        return ctx.results.get(self.key, NOT_DONE).amount


THIS, YOU, ACTOR, EACH = This(), You(), Actor(), Each()
ZERO, ONE = Number(0), Number(1)


class ChosenX(Amount, frozen=True):
    """X as it was announced for this spell or ability (107.3a)."""

    @rule("107.3a", "107.3i")
    def value(self, ctx: Context) -> int:
        return ctx.x


class Known(Selector, frozen=True):
    """Particular players or objects. Effects hold these; no card's text does."""

    entities: tuple[Entity, ...]

    def select(self, ctx: Context) -> Sequence[Entity]:
        return self.entities
