"""One part of a card, and what the search needs to know of it."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import asdict, replace

from mtgconform import protocol as p

from ..keywords.actions.offerings import CollectEvidence
from ..model.abilities import ON_STACK, Ability, Keyword, Modifier, Replacement, Resolving, Static, Triggered
from ..model.characteristics import PERMANENT_TYPES, Characteristics
from ..model.references import THIS
from ..model.tree import Condition, Filter, Joint, Target, walk
from ..procedures.bills import CostChange
from ..procedures.spell_costs import ExtraCost
from ..wordings.filters import In, Is
from . import crowds
from .understanding import written


class Role(Struct, frozen=True, dict=True):
    """One part of a card, for which games are wanted."""

    facts: p.CardFacts
    card: Characteristics
    face: int
    part: Ability
    mode: int = 0

    @property
    def shown(self) -> Characteristics:
        return self.card.faces[self.face] if self.card.faces else self.card

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.shown.types)

    @property
    def must_be_cast(self) -> bool:
        """A position can't say which doors of a Room are unlocked."""
        return self.is_permanent and self.card.layout == "split"

    @cached_property
    def tree(self) -> Ability:
        """The part, without its other modes."""
        part = self.part
        if not isinstance(part, Resolving) or len(part.body.modes) == 1:
            return part
        modes = (part.body.modes * 2)[self.mode : self.mode + max(part.body.least, 1)]
        return replace(part, body=replace(part.body, modes=modes))

    @cached_property
    def gist(self) -> str:
        """Its text and its tree, in which to look for cues."""
        return f"{self.part.text} {written(self.tree)}"

    @cached_property
    def shows_cards(self) -> bool:
        """Whether it is about who may see a card. Elsewhere that is not compared."""
        return isinstance(self.part, Static) and "InView(" in self.gist

    @cached_property
    def threshold(self) -> int:
        """The number that its conditions turn on."""
        conditions = tuple(one for one in walk(self.tree) if isinstance(one, Condition))
        return next(iter(crowds.numbers_in(conditions)), 3)

    @cached_property
    def kinds_of_counter(self) -> list[str]:
        kinds = (asdict(node).get("kind") for node in walk(self.tree))
        found = dict.fromkeys(kind for kind in kinds if isinstance(kind, str) and kind)
        return sorted(found, key=lambda kind: f"{self.part.text} {kind}".index(kind))

    @cached_property
    def offers_are_settled(self) -> bool:
        """Where one choice limits another, engines differ in what they ask and offer, and are all right."""
        nodes = list(walk(self.shown.abilities))
        modes = [mode for one in nodes if isinstance(one, Triggered) for mode in one.body.modes]
        limits = (
            isinstance(one, Joint | CollectEvidence) or (isinstance(one, Target) and one.for_each)
            for one in nodes
        )
        return not any(limits) and all(len(mode.targets) < 2 for mode in modes)

    @cached_property
    def concerns_others(self) -> bool:
        """Whether it may go otherwise when the same thing happens to another card or player."""
        part = self.part
        if isinstance(part, Keyword) or (isinstance(part, CostChange | ExtraCost) and part.zones == ON_STACK):
            return False
        if isinstance(part, Replacement) and part.itself:
            return False
        if isinstance(part, Triggered) and THIS not in walk(part.trigger):
            return True
        if isinstance(part, Triggered | Modifier):
            nodes = walk(part.trigger if isinstance(part, Triggered) else replace(part, only_while=None))
        elif isinstance(part, Static) and part.affects == THIS:
            nodes = walk(part.changes)
        else:
            return True
        filters = [one for one in nodes if isinstance(one, Filter) and not isinstance(one, In)]
        return any(not (isinstance(one, Is) and one.selector == THIS) for one in filters)
