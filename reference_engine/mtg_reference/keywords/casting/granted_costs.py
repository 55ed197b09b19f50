"""Giving a card a keyword whose cost is its own mana cost: "The flashback cost is equal to its mana cost"."""

from functools import cache

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.abilities import Ability, Keyword, Price
from ...model.context import Context
from ...model.objects import GameObject
from ...model.references import ONE, YOU
from ...model.tree import Change, Condition, Instruction, Layer, Node, rewritten, walk
from ...procedures.permissions import FREE, WayToCast
from ...reader.grammar import include, lexicon, phrase, wording
from ...reader.parser import unbound
from ...reader.scope import Scope
from ...wordings.filters import all_of
from ...wordings.lasting import Apply
from ...wordings.pronouns import SUBJECT
from ...wordings.qualifiers import Named
from ...wordings.selectors import Top
from ...wordings.sentences import Amendment
from ...wordings.standing import standing

_WAYS = ("flashback", "escape", "harmonize", "disturb")
_OTHERS = (
    "scavenge",
    "unearth",
    "embalm",
    "eternalize",
    "encore",
    "madness",
    "replicate",
    "ninjutsu",
    "plot",
)


class _GainForItsCost(Change, frozen=True):
    layer = Layer.ABILITY
    word: str
    also: Price = FREE

    def bind(self, scope: Scope) -> Node:
        return self

    def apply(self, ctx: Context, obj: GameObject) -> None:
        """A card that can be cast as either of two spells has a cost for each."""
        has_two = self.word in _WAYS and obj.now.layout in ("split", "aftermath", "adventure", "modal_dfc")
        for face in obj.now.faces if has_two else (obj.now,):
            if face.mana_cost is not None:  # 118.6
                gained = _with_cost(self.word, face.mana_cost, self.also, face.name)
                obj.now = replace(obj.now, abilities=(*obj.now.abilities, gained))


@cache
def _with_cost(word: str, mana: str, also: Price, name: str) -> Ability:
    def for_that_face(part: Node) -> Node | None:
        if isinstance(part, WayToCast):
            return replace(part, price=Price(mana) + also, those=all_of(part.those, Named(name)))
        return None

    named: Keyword = unbound("keyword", f"{word} {mana if word in _WAYS else mana.replace('{X}', '{0}')}")
    return Scope(frozenset(), False).ability(rewritten(named, for_that_face))


class _CostUnsaid(Change, frozen=True):
    layer = Layer.ABILITY
    word: str

    def bind(self, scope: Scope) -> Node:
        raise UnreadError(f"it does not say what the {self.word} cost is")


class _CostIs(Amendment, frozen=True):
    change: _GainForItsCost

    def amend(self, previous: Instruction) -> Instruction | None:
        unsaid = _CostUnsaid(self.change.word)
        return rewritten(previous, {unsaid: self.change}.get) if unsaid in walk(previous) else None


@wording("standing", "[<while> ,] <clauses> . <what the cost is>")
def _standing_grant(
    before: Condition | None, grant: Instruction, cost: _CostIs
) -> tuple[Ability, ...] | None:
    amended = cost.amend(grant)
    return standing(before, amended, None, None) if amended else None


@wording(
    "what the cost is",
    "(the | its) <keyword with a cost> cost is equal to (its | that card 's | the card 's) mana cost"
    " [plus <price>] .",
)
def _cost_is(word: str, also: Price | None) -> _CostIs | None:
    return None if also and word not in _WAYS else _CostIs(_GainForItsCost(word, also or FREE))


lexicon("keyword with a cost", {word: word for word in (*_WAYS, *_OTHERS)})
phrase("deed", "(gain | have) <keyword with a cost>", lambda word: Apply(SUBJECT, (_CostUnsaid(word),)))
include("sentence", "what the cost is")
phrase(
    "standing",
    "the top card of your library has <keyword with a cost> . <what the cost is>",
    lambda word, cost: _standing_grant(None, Apply(Top(ONE, YOU), (_CostUnsaid(word),)), cost),
)
