"""An object's characteristics (109.3), and mana costs."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from mtgconform.protocol import Color

from ..table import rule
from .abilities import Ability, Keyword, standing_kind
from .subtypes import CREATURE_TYPES

_A = TypeVar("_A", bound=Ability)

COLOR_OF: dict[str, Color] = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
KINDRED = frozenset({"Kindred", "Tribal"})  # one card type, under its new name and its old
ANY_MANA = frozenset("WUBRGC")
MANA_OF_LAND_TYPE = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
PERMANENT_TYPES = frozenset({"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"})


class AbilityIndex(Struct):
    """Abilities with their keywords' parts, each with how many equal ones come before it (113.2c)."""

    working: list[tuple[Ability, int]] = []
    standing: list[tuple[type[Ability], Ability, int]] = []  # those that have a `standing_kind`, after it
    by_kind: dict[type, list[Any]] = {}


@lru_cache(maxsize=4096)  # the layers make new characteristics with the same abilities again and again
def indexed(abilities: tuple[Ability, ...]) -> AbilityIndex:
    index, seen = AbilityIndex(), Counter[Ability]()
    for ability in (part for whole in abilities for part in whole.working()):
        index.working.append((ability, seen[ability]))
        if standing := standing_kind(type(ability)):
            index.standing.append((standing, ability, seen[ability]))
        for kind in type(ability).__mro__:
            index.by_kind.setdefault(kind, []).append(ability)
        seen[ability] += 1
    return index


class Characteristics(Struct, frozen=True, kw_only=True, cache_hash=True, dict=True):
    name: str = ""
    other_names: frozenset[str] = frozenset()  # 612.7
    mana_cost: str | None = None
    colors: frozenset[str] = frozenset()
    supertypes: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    subtypes: frozenset[str] = frozenset()
    every_creature_type: bool = False  # besides those in `subtypes`
    power: int | None = None
    toughness: int | None = None
    base_size: tuple[int | None, int | None] | None = None  # once something has modified or switched them
    loyalty: int | None = None
    defense: int | None = None
    abilities: tuple[Ability, ...] = ()
    lost_land_abilities: bool = False  # those that its basic land types give it (305.6)
    symbol_colors: frozenset[str] = frozenset()  # of the mana symbols printed on it (903.4)
    layout: str = "normal"
    faces: tuple[Characteristics, ...] = ()  # of a whole card that has two
    cost_for_mana_value: str | None = None  # a back face goes by its front's (712.8e)

    @cached_property
    def index(self) -> AbilityIndex:
        return indexed(self.abilities)

    @property
    def working(self) -> list[tuple[Ability, int]]:
        return self.index.working

    def having(self, kind: type[_A]) -> Sequence[_A]:
        """Its abilities of that kind."""
        return self.index.by_kind.get(kind, ()) if self.abilities else ()

    @cached_property
    def keywords(self) -> frozenset[str]:
        return frozenset(name for keyword in self.having(Keyword) for name in keyword.names)

    @property
    @rule("201.2a", "201.4b", "709.4a")
    def names(self) -> frozenset[str]:
        return frozenset(filter(None, self.name.split(" // "))) | self.other_names

    @property
    def unmodified(self) -> tuple[int | None, int | None]:
        """Its base power and toughness (208.4b)."""
        return self.base_size or (self.power, self.toughness)

    @property
    def creature_types(self) -> frozenset[str]:
        return CREATURE_TYPES if self.every_creature_type else self.subtypes & CREATURE_TYPES

    def has_subtype(self, subtype: str) -> bool:
        return subtype in self.subtypes or (self.every_creature_type and subtype in CREATURE_TYPES)


FACE_DOWN = Characteristics(types=frozenset({"Creature"}), power=2, toughness=2)  # 708.2a


class ManaCost(NamedTuple):
    generic: int
    symbols: tuple[frozenset[str], ...]  # what can pay each of the others; P is 2 life, 2 is two mana
    xs: int

    @property
    def total(self) -> int:
        return self.generic + sum([2 if "2" in symbol else 1 for symbol in self.symbols])  # 202.3f, 202.3g


@cache
def read_mana_cost(text: str) -> ManaCost:
    symbols = re.findall(r"\{([^}]+)\}", text)
    return ManaCost(
        sum(int(symbol) for symbol in symbols if symbol.isdigit()),
        tuple(frozenset(symbol.split("/")) for symbol in symbols if not symbol.isdigit() and symbol != "X"),
        symbols.count("X"),
    )
