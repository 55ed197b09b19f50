"""Changing types (205.1, 613.1d) and colours (105.3, 613.1e)."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from ...model.characteristics import COLOR_OF, KINDRED, MANA_OF_LAND_TYPE
from ...model.context import Context
from ...model.objects import GameObject
from ...model.subtypes import CREATURE_TYPES, SUBTYPES, SUBTYPES_OF
from ...model.tree import Change, Instruction, Layer
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ..chosen import ChosenWord
from ..granting import LOSE_ALL
from ..lasting import Apply
from ..pronouns import SUBJECT


class SetTypes(Change, frozen=True):
    """`keeps` says which of its old ones stay: all, its card types, or only what the new ones leave alone."""

    layer = Layer.TYPE
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str | ChosenWord, ...] = ()
    keeps: Literal["all", "card types", ""] = ""

    @rule("205.1a", "205.1b", "613.1d")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        now, types = obj.now, frozenset(self.types)
        if self.keeps or not types:
            types |= now.types  # 205.1b
        types |= now.types & {"Instant", "Sorcery"}
        new = _suiting(_said(ctx, self.subtypes), types)  # 205.3d
        replaced = frozenset() if self.keeps == "all" else _of_the_same_kinds(new)
        obj.now = replace(
            now,
            supertypes=now.supertypes | set(self.supertypes),  # 205.4b
            types=types,
            subtypes=new | _suiting(now.subtypes - replaced, types),
            every_creature_type=now.every_creature_type
            and _can_be_of_creature_types(types)
            and not replaced & CREATURE_TYPES,
        )
        if replaced and new & MANA_OF_LAND_TYPE.keys():
            obj.now = replace(obj.now, abilities=())  # 305.7

    def defining(self) -> Change | None:
        return (
            None
            if self.types or self.supertypes or not all(isinstance(one, str) for one in self.subtypes)
            else self
        )


def _said(ctx: Context, words: Sequence[str | ChosenWord]) -> frozenset[str]:
    return frozenset(filter(None, (str(one) if isinstance(one, str) else one.said(ctx) for one in words)))


@rule("205.3c", "205.3d")
def _suiting(subtypes: frozenset[str], types: frozenset[str]) -> frozenset[str]:
    """Those that go with one of the card types."""
    return frozenset(
        one
        for one in subtypes
        if one not in SUBTYPES or any(one in SUBTYPES_OF.get(kind, ()) for kind in types)
    )


@rule("205.3c", "205.3g", "205.3h")
def _of_the_same_kinds(subtypes: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*(kind for kind in SUBTYPES_OF.values() if kind & subtypes))


def _can_be_of_creature_types(types: frozenset[str]) -> bool:
    return bool(types & {"Creature", *KINDRED})


class EveryCreatureType(Change, frozen=True):
    layer = Layer.TYPE

    @rule("205.3m", "702.73a")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, every_creature_type=_can_be_of_creature_types(obj.now.types))

    def defining(self) -> Change:
        return self


class LoseTypes(Change, frozen=True):
    """It loses these supertypes and card types, and all the subtypes of the card types in `subtypes_of`."""

    layer = Layer.TYPE
    words: tuple[str, ...] = ()
    subtypes_of: tuple[str, ...] = ()

    @rule("110.4c", "205.1a", "205.3g", "205.3h", "613.1d")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        now, types = obj.now, obj.now.types.difference(self.words)
        subtypes = now.subtypes.difference(self.words, *(SUBTYPES_OF[one] for one in self.subtypes_of))
        stays_every = _can_be_of_creature_types(types) and "Creature" not in self.subtypes_of
        obj.now = replace(
            now,
            supertypes=now.supertypes.difference(self.words),  # 205.4b
            types=types,
            subtypes=_suiting(subtypes, types),
            every_creature_type=now.every_creature_type and stays_every,
        )


class SetColors(Change, frozen=True):
    layer = Layer.COLOR
    colors: tuple[str | ChosenWord, ...]
    keeps: bool = False

    def apply(self, ctx: Context, obj: GameObject) -> None:
        colors = _said(ctx, self.colors)
        if colors or not self.colors:  # 105.3, 202.2f, 607.5a, 613.1e
            obj.now = replace(obj.now, colors=colors | obj.now.colors if self.keeps else colors)

    def defining(self) -> Change | None:
        return self if all(isinstance(one, str) for one in self.colors) else None


class SetName(Change, frozen=True):
    layer = Layer.TEXT
    name: str

    @rule("612.8")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, name=self.name)


def _changes(*changes: Change) -> Instruction:
    return Apply(SUBJECT, changes)


vocabulary(
    "deed",
    {
        "(are (every creature type | all creature types) | (gain | have) all creature types)": _changes(
            EveryCreatureType()
        ),
        "lose all creature types": _changes(LoseTypes(subtypes_of=("Creature",))),
        "lose all land types": _changes(LoseTypes(subtypes_of=("Land",))),
        "lose all land types and abilities": _changes(LoseTypes(subtypes_of=("Land",)), LOSE_ALL),
        "(are | become) all colors": _changes(SetColors(tuple(COLOR_OF.values()))),
        "are every basic land type in addition to (its | their) other types": _changes(
            SetTypes(subtypes=tuple(MANA_OF_LAND_TYPE), keeps="all")
        ),
    },
)
phrase(
    "deed",
    "(aren't | are (not | no longer)) ((a | an) <card type> | <card types> | <supertype>)",
    lambda one, many, supertype: _changes(LoseTypes((one or many or supertype,))),
)
