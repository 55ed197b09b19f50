"""Effects that keep objects from moving: "can't enter the battlefield", "can't sacrifice"."""

from ...model.abilities import Ability, Under
from ...model.references import YOU
from ...model.tree import Filter
from ...reader.grammar import phrase, wording
from ...tracking.moves import BarsEntry
from ..filters import In, all_of, any_of
from ..lasting import Apply
from ..pronouns import SUBJECT
from .removal import CantBeSacrificed, CantSacrifice


@wording("ability", "<nouns> [in <(graveyards and libraries)>] can't enter the battlefield .")
def _cant_enter(those: Filter, zones: str | None) -> Ability | None:
    description = all_of(those, any_of([In("graveyard"), In("library")]) if zones else None)
    return BarsEntry(description) if description.places() else None


phrase("deed", "can't sacrifice <nouns>", lambda those: Apply(SUBJECT, (Under(CantSacrifice(those)),)))
phrase("deed", "can't be sacrificed", lambda: Apply(SUBJECT, (Under(CantBeSacrificed()),)))
phrase(
    "clause",
    "spells and abilities <whoever> control can't cause you to sacrifice <nouns>",
    lambda whose, those: Apply(YOU, (Under(CantSacrifice(those, whose)),)),
)
