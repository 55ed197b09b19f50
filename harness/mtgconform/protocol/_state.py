"""A game's state in rules terms. A field that is left out is unknown; null means that there is none."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from ._pending import Pending
from ._words import Color, Daytime, Id, Message, Record, Status, Variant, Zone


class PlayerState(Record, frozen=True, kw_only=True):
    """A player, whether still in the game or not."""

    id: Id
    life: Annotated[int, Meta(description="In Two-Headed Giant, the team's.")] | UnsetType = UNSET
    status: Status | UnsetType = UNSET
    range: Annotated[int | None, Meta(description="Null if unlimited.")] | UnsetType = UNSET
    mana: Annotated[str, Meta(description="The mana pool, in any order: `RRC`.")] | UnsetType = UNSET
    poison: int | UnsetType = UNSET
    decided_by: Annotated[Id, Meta(description="Who makes this player's decisions now.")] | UnsetType = UNSET
    shuffled: (
        Annotated[bool, Meta(description="Whether their library has been shuffled since `start`.")]
        | UnsetType
    ) = UNSET
    deck_legal: Annotated[bool, Meta(description="If the position has `decks`.")] | UnsetType = UNSET
    counters: (
        Annotated[dict[str, int], Meta(description="By kind, besides poison: `energy`.")] | UnsetType
    ) = UNSET
    commander_damage: (
        Annotated[dict[str, int], Meta(description="Combat damage taken, by the id of the commander.")]
        | UnsetType
    ) = UNSET
    emblems: (
        Annotated[tuple[str, ...], Meta(description="The text of each of their emblems.")] | UnsetType
    ) = UNSET
    library_size: (
        Annotated[int, Meta(description="For a state that does not list `libraries`.")] | UnsetType
    ) = UNSET


class ObjectState(Record, frozen=True, kw_only=True):
    """A card, a token, or a copy or an ability on the stack, with all effects applied."""

    id: Id
    zone: Zone
    owner: Id
    kind: Literal["card", "token", "copy", "ability"] = "card"
    source: Annotated[
        Id | None, Meta(description="An ability's source, or what a copy copies; null if unknown.")
    ] = None
    name: Annotated[str, Meta(description="Empty if it has none, as when face down.")] | UnsetType = UNSET
    controller: Id | UnsetType | None = UNSET
    supertypes: tuple[str, ...] | UnsetType = UNSET
    types: tuple[str, ...] | UnsetType = UNSET
    subtypes: tuple[str, ...] | UnsetType = UNSET
    colors: tuple[Color, ...] | UnsetType = UNSET
    keywords: (
        Annotated[tuple[str, ...], Meta(description="Lower case: `first strike`, `protection from red`.")]
        | UnsetType
    ) = UNSET
    power: int | UnsetType | None = UNSET
    toughness: int | UnsetType | None = UNSET
    loyalty: int | UnsetType | None = UNSET
    tapped: bool | UnsetType = UNSET
    flipped: bool | UnsetType = UNSET
    face_down: bool | UnsetType = UNSET
    phased_out: bool | UnsetType = UNSET
    summoning_sick: (
        Annotated[bool, Meta(description="Not under its controller's control since their turn began.")]
        | UnsetType
    ) = UNSET
    damage: int | UnsetType = UNSET
    counters: Annotated[dict[str, int], Meta(description="By kind: `+1/+1`, `loyalty`.")] | UnsetType = UNSET
    attached_to: Id | UnsetType | None = UNSET
    attacking: bool | UnsetType = UNSET
    blocking: bool | UnsetType = UNSET
    visible_to: (
        Annotated[tuple[Id, ...], Meta(description="Exactly who, of those playing, may look at it now.")]
        | UnsetType
    ) = UNSET
    mana_value: int | UnsetType = UNSET
    commander: bool | UnsetType = UNSET
    casts: (
        Annotated[int, Meta(description="How often it has been cast from the command zone.")] | UnsetType
    ) = UNSET
    transformed: Annotated[bool, Meta(description="A permanent with its back face up.")] | UnsetType = UNSET
    abilities: (
        Annotated[tuple[str, ...], Meta(description="The text of each ability that is not a keyword.")]
        | UnsetType
    ) = UNSET
    blocked: (
        Annotated[bool, Meta(description="An attacking creature that has become blocked.")] | UnsetType
    ) = UNSET
    attacks: (
        Annotated[Id | None, Meta(description="The player or permanent that it is attacking.")] | UnsetType
    ) = UNSET
    blocks: Annotated[tuple[Id, ...], Meta(description="The creatures that it is blocking.")] | UnsetType = (
        UNSET
    )
    targets: (
        Annotated[tuple[Id, ...], Meta(description="On the stack: in the order of the text.")] | UnsetType
    ) = UNSET
    modes: Annotated[tuple[int, ...], Meta(description="On the stack: counted from 1.")] | UnsetType = UNSET
    x: Annotated[int | None, Meta(description="On the stack: the value of X.")] | UnsetType = UNSET
    defense: int | UnsetType | None = UNSET
    protector: Id | UnsetType | None = UNSET


class State(Message, frozen=True, kw_only=True, tag="state"):
    """The reply to `observe`."""

    pending: Pending
    players: Annotated[tuple[PlayerState, ...], Meta(description="In turn order.")]
    objects: Annotated[
        tuple[ObjectState, ...],
        Meta(
            description="Every object, hidden or not, with each library top first. One that is not listed "
            "has left the game or ceased to exist."
        ),
    ]
    variant: Variant | UnsetType = UNSET
    teams: tuple[tuple[Id, ...], ...] | UnsetType = UNSET
    monarch: Id | UnsetType | None = UNSET
    daytime: Daytime | UnsetType | None = UNSET
    libraries: Annotated[
        bool, Meta(description="False if `objects` leaves out cards in libraries that it can't see.")
    ] = True
