"""Gaining and exchanging control of objects (613.1b, 701.12)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...model.abilities import FOREVER, Replacement, Static, Tier
from ...model.context import NOT_DONE, About, Context, Effect, Result
from ...model.events import ChangesControl, Event, Move, Proposed
from ...model.objects import Entity, GameObject
from ...model.tree import Change, Instruction, Layer, Node, Selector, Target
from ...queries import influence
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import control
from ...tracking.control import Controlled
from ..arriving import Entering
from ..chosen import ByAnOpponent, Choose
from ..filters import OPPONENT, Is, OfObjects, all_of
from ..flow import Steps
from ..lasting import Apply, Lasting
from ..pronouns import Pronoun
from ..selectors import Attached, Some, Together, acted_on
from ..when import Party


class GainControl(Lasting, frozen=True):
    what: Selector

    def bind(self, scope: Scope) -> Node:
        what = scope.bind(self.what)
        bound = replace(self, what=what, until=scope.aside(self.until))
        acted_on(scope, what, self.key)
        return bound

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result]:
        taken = [
            [one for one in await choices.objects(ctx, self.what) if one.zone in _CONTROLLED]
            for ctx in contexts
        ]
        for ctx, objects in zip(contexts, taken, strict=True):
            control.give(ctx, ctx.actor, objects, self.until or FOREVER)
        return [Result(bool(objects), tuple(objects), len(objects)) for objects in taken]


_CONTROLLED = ("battlefield", "stack")


class ExchangeControl(Instruction, frozen=True):
    what: Selector

    @rule("701.12a")
    def is_possible(self, ctx: Context) -> bool:
        return len(influence.objects(ctx, self.what)) == 2

    @rule("701.12a", "701.12b")
    async def do(self, ctx: Context) -> Result:
        pair = await choices.objects(ctx, self.what)
        if len(pair) != 2:
            return NOT_DONE  # 701.12a
        controllers = [one.controller for one in pair]
        if controllers[0] is controllers[1]:
            return NOT_DONE  # 701.12b
        for obj, player in zip(pair, reversed(controllers), strict=True):
            control.give(ctx, player, [obj], FOREVER)
        return Result()


@wording("action", "exchange control of <objects>")
def _exchange(what: Selector) -> Instruction | None:
    is_pair = (
        len(what.parts) == 2
        if isinstance(what, Together)
        else isinstance(what, Target | Pronoun) and what.is_plural()
    )
    return ExchangeControl(what) if is_pair else None


phrase("action", "gain control of <objects>", GainControl)
phrase(
    "clause",
    "you control <named>",
    lambda host: Apply(host, (Controlled(),)) if isinstance(host, Attached) else None,
)


class _ControlledByThem(Change, frozen=True):
    layer = Layer.CONTROL
    player: Selector

    def apply(self, ctx: Context, obj: GameObject) -> None:
        for player in influence.players(ctx, self.player)[:1]:
            obj.controller = player


phrase(
    "ability",
    "<player> controls <named> .",
    lambda who, host: Static(host, (_ControlledByThem(who),)) if isinstance(host, Attached) else None,
)


class LosesControl(Party, frozen=True):
    """Of this permanent, which its controller also does when it leaves the battlefield."""

    def watches(self) -> tuple[type[Event], ...]:
        return (ChangesControl, Move)

    def looks_back(self, event: Event) -> bool:
        return isinstance(event, Move)

    def match(self, ctx: Context, event: ChangesControl | Move) -> About | None:
        return About((event.subject,)) if event.subject is ctx.source else None

    @rule("603.10d")
    def controller_at(self, event: Event) -> Entity | None:
        return event.other if isinstance(event, ChangesControl) else None


phrase("trigger", "when you lose control of <self>", lambda this: LosesControl(who=Is(this)))


class _EntersUnderOpponent(Entering, frozen=True):
    def commutes(self) -> bool:
        return False

    @rule("616.1b")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            move.result.controller = move.result.default_controller = await choices.an_opponent(effect.ctx)
        return events


phrase(
    "ability",
    "<self> enters under the control of an opponent of your choice .",
    lambda this: _EntersUnderOpponent(this, tier=Tier.CONTROL),
)
phrase("clause", "an opponent of your choice <does>", ByAnOpponent)


class _OfThePicker(OfObjects, frozen=True):
    """Controlled by the opponent who chooses it; until there is one, by any opponent."""

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.controller is ctx.picker if ctx.picker else OPPONENT.fits(ctx, obj.controller)


phrase(
    "named",
    "target <noun> of an opponent 's choice they control",
    lambda noun: Target(all_of(noun, _OfThePicker()), picked_by_opponent=True),
)
phrase("action", "choose <some> and an opponent", lambda some: Steps((Choose(some), Choose(Some(OPPONENT)))))
