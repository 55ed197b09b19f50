"""From the faces of a card in published data to its facts."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..protocol import CardFacts, Color

_COLORS: dict[str, Color] = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_SUPERTYPES = ("Basic", "Legendary", "Ongoing", "Snow", "World", "Elite", "Host")
_REMINDER = re.compile(r" ?\([^()]*\)")
_LOYALTY_COST = re.compile(r"^\[?([+−-]?[0-9X]+)\]?:", re.MULTILINE)
# The halves of these are printed on one side, and a publisher may give both the whole card's colors.
_ONE_SIDED = ("split", "aftermath", "adventure", "flip")


class Face(Struct, kw_only=True, gc=False):
    """A face as a publisher gives it."""

    name: str
    type_line: str
    mana_cost: str | None
    #: None if the publisher gives them only for the whole card.
    colors: list[str] | None
    color_indicator: list[str]
    power: str | None
    toughness: str | None
    loyalty: str | None
    #: These may be the whole card's.
    keywords: list[str]
    text: str
    defense: str | None = None


def card_facts(faces: Sequence[Face], layout: str) -> CardFacts:
    """The front face's facts, with the second face as `back`."""
    front, *others = (_face_facts(face, layout, shared=len(faces) > 1) for face in faces[:2])
    back = others[0] if others else None
    if back and layout == "flip":  # 710.1c: flipping changes neither color nor mana cost
        back = replace(back, mana_cost=front.mana_cost, colors=front.colors)
    return replace(front, layout=layout, back=back)


def rules_text(text: str) -> str:
    """Oracle text without reminder text, and with loyalty costs as they are typed: `-7:`."""
    while (shorter := _REMINDER.sub("", text)) != text:
        text = shorter
    text = _LOYALTY_COST.sub(lambda cost: cost[1].replace("−", "-") + ":", text)
    return "\n".join(filter(None, map(str.strip, text.splitlines())))


def _face_facts(face: Face, layout: str, *, shared: bool) -> CardFacts:
    text = rules_text(face.text)
    left, _, right = face.type_line.partition("—")
    types = tuple(word for word in left.split() if word not in _SUPERTYPES)
    return CardFacts(
        name=face.name,
        mana_cost=face.mana_cost,
        colors=_colors(face, layout, text),
        supertypes=tuple(word for word in left.split() if word in _SUPERTYPES),
        types=types,
        subtypes=_subtypes(right.strip(), types),
        power=face.power,
        toughness=face.toughness,
        loyalty=face.loyalty,
        defense=face.defense,
        keywords=tuple(sorted(word for word in face.keywords if not shared or _mentions(text, word))),
        text=text,
    )


def _subtypes(words: str, types: tuple[str, ...]) -> tuple[str, ...]:
    """205.3b: each word is a subtype, but for Time Lord and the planes."""
    if "Plane" in types and words:
        return (words,)
    return tuple(re.findall(r"Time Lord|\S+", words))


def _colors(face: Face, layout: str, text: str) -> tuple[Color, ...]:
    letters = face.colors
    if letters is None or layout in _ONE_SIDED:  # 202.2: from the mana cost and the color indicator
        letters = [] if "Devoid" in text.splitlines() else [*(face.mana_cost or ""), *face.color_indicator]
    return tuple(color for letter, color in _COLORS.items() if letter in letters)


def _mentions(text: str, keyword: str) -> bool:
    # Landwalk and the cycling families are listed beside the word that is printed: Swampwalk, Plainscycling.
    stem = {"Landwalk": "walk", "Landcycling": "cycling", "Typecycling": "cycling"}.get(keyword, keyword)
    return stem.lower() in text.lower()
