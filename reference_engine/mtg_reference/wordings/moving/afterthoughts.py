"""Sentences that say more of how the cards of the sentence before enter: "It's a black Zombie"."""

from msgspec.structs import replace

from ...model.abilities import FOREVER, Static
from ...model.context import Context
from ...model.events import Move
from ...model.references import Known
from ...model.tree import Change, Instruction, Selector, rewritten, walk
from ...reader.grammar import phrase, wording
from ...table import rule
from ...tracking import effects
from ..changing.becoming import Stated
from ..lasting import Apply
from ..pronouns import SELF, Pronoun, Subject
from ..sentences import Amendment
from .manners import ArrivesFaceDown, ArrivesWithCounters, Manner
from .putting import Put


class ArrivesAs(Manner, frozen=True):
    changes: tuple[Change, ...]

    @rule("611.2e")
    async def arrange(self, ctx: Context, move: Move) -> bool:
        changes = tuple(effects.fixed(ctx, change) for change in self.changes)
        effects.begin(ctx, Static(Known((move.result,)), changes), FOREVER, [move.result])
        return True


class _AlsoArrives(Amendment, frozen=True):
    manner: Manner

    def amend(self, previous: Instruction) -> Instruction | None:
        puts = [one for one in walk(previous) if isinstance(one, Put) and one.to == "battlefield"]
        if len(puts) != 1 or ArrivesFaceDown() in puts[0].manners:
            return None  # what a face-down permanent is said to be can be copied (708.2)
        amended = replace(puts[0], manners=(*puts[0].manners, self.manner))
        return rewritten(previous, lambda one: amended if one == puts[0] else None)


def _is_pronoun(subject: Selector) -> bool:
    return isinstance(subject, Subject) and (isinstance(subject.named, Pronoun) or subject.named == SELF)


@wording("sentence", "<clauses> .")
def _said_of_it(said: Instruction) -> Amendment | None:
    if isinstance(said, Apply) and _is_pronoun(said.affects) and Stated() in said.changes and not said.until:
        return _AlsoArrives(ArrivesAs(tuple(one for one in said.changes if one != Stated())))
    return None


phrase("sentence", "it enters <with counters> .", lambda lots: _AlsoArrives(ArrivesWithCounters(lots)))
