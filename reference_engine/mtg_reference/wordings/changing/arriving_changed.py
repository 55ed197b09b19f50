"""Permanents that are already something else as they enter."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import naming
from ...errors import UnreadError
from ...events import carrying_out
from ...model.abilities import FOREVER, Replacement, Static, Tier
from ...model.context import Context, Effect, Result
from ...model.events import Move, Proposed
from ...model.references import THIS, ResultOf
from ...model.tree import Change, Instruction, Node, walk
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects, faces
from ..amounts import Measure
from ..creating.creating import Create
from ..flow import If
from ..lasting import Apply, Later
from ..moving.putting import Put
from ..sentences import Amendment
from ..sizes import SetSize
from .becoming import Stated
from .copies import Exceptions
from .retyping import SetTypes
from .turning import TurnDown


class _AsItArrives(Replacement, frozen=True):
    """What the resolving spell or ability puts onto the battlefield is changed before it gets there."""

    effect: Apply

    def watches(self) -> tuple[type, ...]:
        return (Move,)

    def applies(self, ctx: Context, event: Move) -> bool:
        return event.to == "battlefield" and event.cause is not None and event.cause.on_stack is ctx.on_stack

    @rule("611.2e")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        ctx, arriving = effect.ctx, [move.result for move in events]
        changes = tuple(effects.fixed(ctx, one) for one in self.effect.changes)
        for permanent in (one for one in arriving if one.face_down):
            faces.list_characteristics(ctx, permanent, changes)
        face_up = [one for one in arriving if not one.face_down]
        effects.begin(ctx, Static(self.effect.affects, changes), self.effect.until or FOREVER, face_up)
        return events


class _Arriving(Instruction, frozen=True):
    bring: Instruction
    effect: Apply

    def bind(self, scope: Scope) -> Node:
        bring = scope.bind(self.bring)
        effect = scope.bind(
            replace(self.effect, changes=tuple(one for one in self.effect.changes if one != Stated()))
        )
        brought = {THIS, *(ResultOf(one.key) for one in walk(bring) if isinstance(one, Put | Create))}
        if effect.affects not in brought or any(isinstance(one, Measure) for one in walk(effect.changes)):
            raise UnreadError("it is not plain what it is as it enters")
        return replace(self, bring=bring, effect=effect)

    async def do(self, ctx: Context) -> Result:
        changing = _AsItArrives(self.effect, tier=Tier.SELF, text=ctx.ability.text)
        effects.begin(ctx, changing, FOREVER)
        result = await carrying_out.follow(ctx, self.bring)
        effects.end(ctx.game, lambda one: one.ability == changing)
        return result


class _SoItIs(Amendment, frozen=True):
    effect: Apply

    def amend(self, previous: Instruction) -> Instruction | None:
        if isinstance(previous, TurnDown):
            listed = tuple(one for one in self.effect.changes if one != Stated())
            is_plain = all(isinstance(one, SetTypes | SetSize) for one in listed)
            return replace(previous, listed=listed) if is_plain else None
        parts = list(walk(previous))
        if any(isinstance(one, Later) for one in parts) or not any(
            isinstance(one, Put | Create) for one in parts
        ):
            return None
        if isinstance(previous, If) and not previous.otherwise:
            return replace(previous, then=_Arriving(previous.then, self.effect))
        return _Arriving(previous, self.effect)


phrase(
    "sentence",
    "<clauses> .",
    lambda said: _SoItIs(said) if isinstance(said, Apply) and Stated() in said.changes else None,
)


class ChooseForm(Instruction, frozen=True):
    """As it enters or is turned face up. What is chosen is part of its copiable values."""

    forms: tuple[Exceptions, ...]

    @rule("208.2b", "707.2")
    async def do(self, ctx: Context) -> None:
        (chosen,) = await naming.modes(ctx, ctx.controller, range(len(self.forms)), 1, 1)
        faces.enter_as(ctx.source, self.forms[chosen].made_to(ctx, ctx.source.copiable))


@wording("clause", "it becomes your choice of <form,or>")
def _choice_of_forms(forms: tuple[tuple[Change, ...], ...]) -> Instruction | None:
    if not all(any(isinstance(one, SetSize) for one in form) for form in forms):
        return None
    return ChooseForm(
        tuple(
            Exceptions(tuple(replace(one, keeps="all") if isinstance(one, SetTypes) else one for one in form))
            for form in forms
        )
    )
