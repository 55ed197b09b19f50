"""The protocol's vocabulary, and the base of its types."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

VERSION = 1


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """A frozen value. A field that has its default is left out of the JSON."""


class Message(Record, frozen=True, kw_only=True, tag_field="type"):
    """A request or a reply: one line of JSON."""

    seq: Annotated[
        int, Meta(description="Set on each request and echoed by its reply. Python adapters leave it alone.")
    ] = 0


Id = Annotated[
    str,
    Meta(
        min_length=1,
        description="A player or an object. Ids given in `start` follow a card across zones. The adapter "
        "makes up the others (tokens, copies, abilities on the stack) and never reuses one in a game.",
    ),
]
Color = Literal["white", "blue", "black", "red", "green"]
Variant = Literal["free-for-all", "two-headed-giant", "emperor", "team-vs-team", "planechase", "commander"]
Daytime = Literal["day", "night"]
Status = Literal["playing", "lost", "won", "drew"]
Zone = Literal[
    "battlefield",
    "hand",
    "library",
    "graveyard",
    "exile",
    "stack",
    "command",
    "ante",
    "sideboard",
    "phased-out",  # a zone until July 2009, a status since
]
Step = Literal[
    "pregame",
    "untap",
    "upkeep",
    "draw",
    "main-1",
    "begin-combat",
    "attackers",
    "blockers",
    "first-strike-damage",
    "combat-damage",
    "end-combat",
    "main-2",
    "end",
    "cleanup",
]
