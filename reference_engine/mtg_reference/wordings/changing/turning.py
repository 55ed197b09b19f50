"""Transforming, flipping, turning face up or down, and phasing."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from ...asking import choices
from ...errors import UnreadError
from ...events import carrying_out, permanents, transforming
from ...events.replacement import Cannot
from ...events.transforming import AsItTransforms
from ...model.abilities import Replacement
from ...model.context import Context, Effect, Result
from ...model.events import Proposed, Transforms, TurnFaceUp
from ...model.objects import GameObject
from ...model.tree import Change, Instruction, Node, Selector
from ...queries import modifiers
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...tracking import faces, phasing
from ...tracking.faces import DOUBLE_FACED, CantTransform
from ...tracking.phasing import CantPhaseOut, PhasesIn, PhasesOut
from ..arriving import AsItEnters
from ..combat.parties import subject_to
from ..filters import state_word
from ..pronouns import SELF, SUBJECT
from ..selectors import acted_on
from ..when import Happens


class Turning(Instruction, frozen=True):
    """An instruction that changes the status of permanents."""

    what: Selector

    def bind(self, scope: Scope) -> Node:
        what = scope.permanent(self.what)
        acted_on(scope, what, self.key)
        return replace(self, what=what)

    async def do(self, ctx: Context) -> Result:
        turned = await self.turn(ctx, await choices.permanents(ctx, self.what))
        return Result(bool(turned), tuple(turned), len(turned))

    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        raise NotImplementedError


class Transform(Turning, frozen=True):
    @rule("701.27a", "701.28a")
    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        if 0 < ctx.begun < ctx.source.marks.get("transformed at", 0):
            those = [one for one in those if one is not ctx.source]  # 701.27f
        able = [one for one in those if not modifiers.has(ctx.game, one, CantTransform)]
        return await transforming.transform(ctx.game, able)


class FlipOver(Turning, frozen=True):
    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        for permanent in those:
            faces.flip(ctx.game, permanent)
        return those


class TurnDown(Turning, frozen=True):
    listed: tuple[Change, ...] = ()  # "It's a 2/2 Horror creature"

    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        turned = [one for one in those if faces.turn_face_down(ctx.game, one)]
        for permanent in turned:
            faces.list_characteristics(ctx, permanent, self.listed)
        return turned


class TurnUp(Turning, frozen=True):
    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        return [one for one in those if one.face_down and await permanents.turn_face_up(ctx.game, one)]

    def bind(self, scope: Scope) -> Node:
        bound = cast(TurnUp, Turning.bind(self, scope))
        said = scope.about(bound.what)
        if said and said.places and "battlefield" not in said.places:
            raise UnreadError("only permanents are turned face up")
        return bound


class PhaseOut(Turning, frozen=True):
    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        return phasing.phase_out(ctx.game, those)


class AsItTurnsUp(Replacement, frozen=True):
    instruction: Instruction

    def watches(self) -> tuple[type, ...]:
        return (TurnFaceUp,)

    def applies(self, ctx: Context, event: TurnFaceUp) -> bool:
        return event.subject is ctx.source

    def commutes(self) -> bool:
        return True

    def bind(self, scope: Scope) -> Node:
        scope.bind(SELF)
        return replace(scope.bind_fields(self), itself=True)

    @rule("614.1e", "708.11")
    async def replace(self, effect: Effect[Replacement], events: list[TurnFaceUp]) -> Sequence[Proposed]:
        await carrying_out.follow(effect.ctx.fork(), self.instruction)
        return events


class _AfterThis(Instruction, frozen=True):
    """So that "it" can mean this object."""

    body: Instruction

    def bind(self, scope: Scope) -> Node:
        scope.bind(SELF)
        return scope.bind(self.body)


phrase("action", "(transform | convert) <objects>", Transform)
phrase("action", "flip <singled out>", FlipOver)
phrase("action", "turn <objects> face down", TurnDown)
phrase("action", "turn <objects> face up", TurnUp)
vocabulary(
    "deed",
    {
        "phase out": PhaseOut(SUBJECT),
        "can't transform": subject_to(CantTransform()),
        "can't phase out": subject_to(CantPhaseOut()),
        "can't be turned face up": subject_to(Cannot(TurnFaceUp)),
    },
)
vocabulary(
    "happening",
    {"phase out": Happens(PhasesOut), "phase in": Happens(PhasesIn), "transform": Happens(Transforms)},
)
phrase("ability", "as <self> is turned face up , <effect>", lambda _, effect: AsItTurnsUp(effect))
phrase(
    "line",
    "as <self> enters or is turned face up , <effect>",
    lambda _, effect: (AsItEnters(SELF, effect), AsItTurnsUp(effect)),
)
phrase(
    "ability",
    "as <self> transforms into <own name> , <effect>",
    lambda _, __, effect: AsItTransforms(_AfterThis(effect)),
)
# Only the face that has this ability has that name (701.27e).
phrase("happening", "transform into <own name>", lambda _: Happens(Transforms))
state_word(
    "transformed", lambda game, obj: obj.is_permanent and obj.face and obj.printed.layout in DOUBLE_FACED
)  # 701.27g
state_word("double-faced", lambda game, obj: obj.printed.layout in DOUBLE_FACED)
