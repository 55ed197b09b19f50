"""A sentence that says more of how the card of the sentence before enters."""

from msgspec.structs import replace

from ...model.tree import Instruction, rewritten, walk
from ...reader.grammar import phrase
from ..sentences import Amendment
from .manners import ArrivesWithCounters, Manner
from .putting import Put


class _AlsoArrives(Amendment, frozen=True):
    manner: Manner

    def amend(self, previous: Instruction) -> Instruction | None:
        puts = [one for one in walk(previous) if isinstance(one, Put) and one.to == "battlefield"]
        if len(puts) != 1:
            return None
        amended = replace(puts[0], manners=(*puts[0].manners, self.manner))
        return rewritten(previous, lambda one: amended if one == puts[0] else None)


phrase("sentence", "it enters <with counters> .", lambda lots: _AlsoArrives(ArrivesWithCounters(lots)))
