"""How a loaded case names players and objects.

Whatever is there at the start is already an id (`p1`, `c7`). The rest is a description that only the
running game can settle.
"""

from msgspec import Struct


class Value(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True, tag_field="_", gc=False):
    """The base of a case's parts: frozen, picklable and encodable by msgspec."""


class Token(Value, frozen=True, kw_only=True):
    """The token with this subtype or name. `nth` counts from 1, oldest first; without it only one may fit."""

    name: str
    controller: str | None = None
    owner: str | None = None
    nth: int | None = None


class Copy(Value, frozen=True, kw_only=True):
    """The copy of a spell, on the stack."""

    of: "Ref"
    controller: str | None = None
    nth: int | None = None


class Ability(Value, frozen=True, kw_only=True):
    """A source's ability on the stack, or its effect or trigger among a question's options."""

    source: "Ref"
    text: str | None = None  # words of its text, to be matched in any case
    controller: str | None = None
    nth: int | None = None


class Several(Value, frozen=True, kw_only=True):
    """`4 Island`: `count` cards out of `among`, whichever fit. In a list, or as `1 Island` in an action."""

    count: int
    among: tuple[str, ...]
    name: str  # as the case would say it, without the number: `Bianca's Island`


class Word(Value, frozen=True, kw_only=True):
    """An offered option that is no object: a mode's number, a colour or a name."""

    text: str


Ref = str | Token | Copy | Ability
Refs = tuple[Ref | Several, ...]
