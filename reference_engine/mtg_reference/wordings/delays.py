"""Sentences that set up a delayed triggered ability (603.7)."""

from functools import partial

from ..model.abilities import Body, Until
from ..model.events import ChangesControl
from ..model.tree import Amount, Filter, Instruction, Node, Trigger, walk
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import Scope
from .amounts import SOME, Count
from .conditions import Compare
from .filters import IS_YOU, PLAYER, Is, all_of
from .flow import If
from .lasting import Later
from .pronouns import Pronoun, Self, Treated
from .when import Happens, Party, StepBegins


def _waits_for_it(event: Trigger) -> Trigger | None:
    """ "When that creature dies", inside an effect, is about something that the effect knows."""
    parties = [one for one in walk(event) if isinstance(one, Party)]
    is_known = all(
        isinstance(one.who, Is) and isinstance(one.who.selector, Self | Pronoun) for one in parties
    )
    return event if parties and is_known and not event.works_in() else None


phrase("delay", "when <plain event>", _waits_for_it)
phrase("delay", "when you lose control of <self>", lambda this: Happens(ChangesControl, IS_YOU, who=Is(this)))
vocabulary("delay", {"at the beginning of the next combat": StepBegins(("begin-combat",), who=PLAYER)})


@wording("sentence", "<duration> , whenever <event> , <statement> .")
def _for_a_while(until: Until, event: Trigger, body: Instruction) -> Instruction:  # 603.7b
    return Later(event, Body.of(body), until=until)


phrase(
    "sentence", "whenever <event> this combat , <statement> .", partial(_for_a_while, Until("end of combat"))
)


class _ThisWay(Instruction, frozen=True):
    """ "When one or more cards are exiled this way": a reflexive trigger. "That many" is their number."""

    count: Amount
    body: Body

    def bind(self, scope: Scope) -> Node:
        scope.that_much = count = scope.bind(self.count)
        return If(Compare(count, SOME), scope.bind(Later(None, self.body)), key=self.key)


@wording("sentence", "when one or more <nouns> are <participle> this way , <body>")
def _reflexive(those: Filter, participle: str, body: Body) -> Instruction:  # 603.12
    return _ThisWay(Count(all_of(those, Is(Treated(participle)))), body)
