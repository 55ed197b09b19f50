"""What a case expects. A field that is `UNSET` was not named, and is not compared."""

import copyreg
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from ..protocol import Color, Daytime, Status, Step
from .references import Ref, Refs, Value

Contents = int | Refs


def _unset() -> UnsetType:
    return UNSET


# Left alone, pickle credits UNSET to the first module that imports it, which a worker may not have.
copyreg.pickle(UnsetType, lambda _: (_unset, ()))


class Fields(Value, frozen=True, kw_only=True):
    """Some expected values, each under the name that the case format and the protocol give it."""

    def named(self) -> list[tuple[str, Any]]:
        """The fields that the case names, with their values."""
        return [pair for pair in asdict(self).items() if pair[1] is not UNSET]


class GameFields(Fields, frozen=True, kw_only=True):
    turn: str | UnsetType = UNSET  # a player
    step: Step | UnsetType = UNSET
    priority: str | UnsetType = UNSET  # a player
    stack: Contents | UnsetType = UNSET  # a count, or the sources top first
    over: bool | UnsetType = UNSET
    monarch: str | UnsetType | None = UNSET
    daytime: Daytime | UnsetType | None = UNSET


class PlayerFields(Fields, frozen=True, kw_only=True):
    life: int | UnsetType = UNSET
    status: Status | UnsetType = UNSET
    mana: str | UnsetType = UNSET  # capital letters, in any order
    poison: int | UnsetType = UNSET
    decided_by: str | UnsetType = UNSET
    shuffled: bool | UnsetType = UNSET
    deck_legal: bool | UnsetType = UNSET
    hand: Contents | UnsetType = UNSET
    battlefield: Contents | UnsetType = UNSET
    graveyard: Contents | UnsetType = UNSET
    exile: Contents | UnsetType = UNSET
    library: Contents | UnsetType = UNSET
    sideboard: Contents | UnsetType = UNSET
    ante: Contents | UnsetType = UNSET
    command: Contents | UnsetType = UNSET
    counters: dict[str, int] | UnsetType = UNSET
    commander_damage: dict[str, int] | UnsetType = UNSET  # by the commander's id
    emblems: int | tuple[str, ...] | UnsetType = UNSET  # a count, or words of each


class CardFields(Fields, frozen=True, kw_only=True):
    zone: str | UnsetType = UNSET  # a zone of the protocol, or `gone`
    name: str | UnsetType = UNSET
    owner: str | UnsetType = UNSET
    controller: str | UnsetType = UNSET
    supertypes: tuple[str, ...] | UnsetType = UNSET
    types: tuple[str, ...] | UnsetType = UNSET
    subtypes: tuple[str, ...] | UnsetType = UNSET
    colors: tuple[Color, ...] | UnsetType = UNSET
    keywords: tuple[str, ...] | UnsetType = UNSET  # lower case
    power: int | UnsetType | None = UNSET
    toughness: int | UnsetType | None = UNSET
    loyalty: int | UnsetType | None = UNSET
    tapped: bool | UnsetType = UNSET
    flipped: bool | UnsetType = UNSET
    face_down: bool | UnsetType = UNSET
    phased_out: bool | UnsetType = UNSET
    summoning_sick: bool | UnsetType = UNSET
    damage: int | UnsetType = UNSET
    counters: dict[str, int] | UnsetType = UNSET
    attached_to: Ref | UnsetType | None = UNSET
    attacking: bool | UnsetType = UNSET
    blocking: bool | UnsetType = UNSET
    visible_to: tuple[str, ...] | UnsetType = UNSET
    mana_value: int | UnsetType = UNSET
    commander: bool | UnsetType = UNSET
    casts: int | UnsetType = UNSET
    transformed: bool | UnsetType = UNSET
    abilities: tuple[str, ...] | UnsetType = UNSET  # words of each; empty for none at all
    blocked: bool | UnsetType = UNSET
    attacks: Ref | UnsetType | None = UNSET
    blocks: Refs | UnsetType = UNSET
    targets: Refs | UnsetType = UNSET
    modes: tuple[int, ...] | UnsetType = UNSET
    x: int | UnsetType | None = UNSET
    defense: int | UnsetType | None = UNSET
    protector: str | UnsetType | None = UNSET


class PlayerExpectation(Value, frozen=True, kw_only=True):
    line: int
    player: str
    fields: PlayerFields


class CardExpectation(Value, frozen=True, kw_only=True):
    line: int
    card: Ref
    fields: CardFields


class Count(Value, frozen=True, kw_only=True):
    """Exactly `number` objects fit. `fields.zone` is always set; `name` is among the fields."""

    line: int
    number: int
    fields: CardFields
    token: str | None = None  # only tokens with this subtype or name
    ability: Ref | None = None  # only this source's abilities, on the stack
    copy: Ref | None = None  # only this spell's copies, on the stack


class Expect(Value, frozen=True, kw_only=True):
    """An `expect`, as a step or inside a choice. It names at least one value."""

    line: int
    game: GameFields = GameFields()
    players: tuple[PlayerExpectation, ...] = ()
    cards: tuple[CardExpectation, ...] = ()
    counts: tuple[Count, ...] = ()
