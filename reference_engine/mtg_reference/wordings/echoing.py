"""Effects that make abilities trigger an additional time, or not at all (603.2d)."""

from functools import partial

from msgspec.structs import replace

from ..model.context import About, Context
from ..model.events import Event
from ..model.references import OfEvent
from ..model.tree import Filter, Node, Trigger
from ..reader.grammar import phrase, wording
from ..reader.scope import Scope
from ..tracking.triggers import IsTriggered, TriggersOtherwise, is_caused
from .filters import ANYTHING, OfKind
from .when import ATTACKS, DIES, ENTERS, EitherEvent, Party

_CAUSES = {"entering": ENTERS, "dying": DIES, "attacking": ATTACKS}


@wording("cause", "<one> <(entering | dying | attacking)> [the battlefield]", "<nouns> <(entering | dying)>")
def _cause(who: Filter, verb: str) -> Trigger:
    return replace(_CAUSES[verb], who=who)


phrase(
    "cause",
    "<nouns> entering or dying",
    lambda who: EitherEvent((_cause(who, "entering"), _cause(who, "dying"))),
)


class _Aside(TriggersOtherwise, frozen=True):
    def bind(self, scope: Scope) -> Node:
        return TriggersOtherwise(scope.aside(self.cause), scope.aside(self.whose), self.more, text=self.text)


_AGAIN = "(that ability | it) triggers an additional time ."
phrase("ability", f"if <cause> causes (a triggered | an) ability of <one> to trigger , {_AGAIN}", _Aside)
phrase("ability", f"if (a triggered | an) ability of <one> triggers , {_AGAIN}", partial(_Aside, None))
phrase(
    "ability",
    "<cause> don't cause abilities [of <nouns>] to trigger .",
    lambda cause, whose: _Aside(cause, whose or ANYTHING, more=False),
)


class _CausedToTrigger(Party, frozen=True):
    cause: Trigger

    def bind(self, scope: Scope) -> Node:
        bound = replace(self, cause=scope.aside(self.cause))
        scope.mention(OfEvent(), OfKind("ability"))
        return bound

    def watches(self) -> tuple[type[Event], ...]:
        return (IsTriggered,)

    def match(self, ctx: Context, event: IsTriggered) -> About | None:
        return About((event.subject,)) if is_caused(ctx, self.cause, event.awaited, event.by) else None


phrase("plain event", "<cause> causes a triggered ability to trigger", _CausedToTrigger)
