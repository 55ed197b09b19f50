"""A card database for one game, parsed by phase from the facts of its cards."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import phase

from ... import protocol as p
from ...kit import LackingError
from .words import MANA, Json


def database(cards: Iterable[p.CardFacts]) -> phase.Engine:
    faces: dict[str, Json] = {}
    for card in cards:
        faces |= _faces(card)
    return phase.Engine.from_json(json.dumps(faces))


@lru_cache(maxsize=2048)
def _faces(card: p.CardFacts) -> dict[str, Json]:
    faces = {}
    for index, side in enumerate((card, card.back) if card.back else (card,)):
        # phase pairs the faces of a card by their Oracle id, for which any shared text will do.
        face = phase.build_oracle_face(_as_mtgjson(side, card.layout), card.name if card.back else None)
        # An unimplemented spell is cast and does nothing, with no error, so this is the only warning.
        if gap := next(_gaps(face), None):
            raise LackingError(f"phase's parser does not understand {side.name}: {gap}")
        faces[side.name.lower()] = face | ({"layout": card.layout, "face_index": index} if card.back else {})
    return faces


def _as_mtgjson(card: p.CardFacts, layout: str) -> Json:
    colors = [MANA[color.capitalize()] for color in card.colors]
    symbols = re.findall(r"\{(\d+|[^XYZ}])[^}]*\}", card.mana_cost or "")
    return {
        "name": card.name,
        "manaCost": card.mana_cost,
        "manaValue": sum(int(symbol) if symbol.isdigit() else 1 for symbol in symbols),
        "colors": colors,
        "colorIdentity": colors,
        "supertypes": list(card.supertypes),
        "types": list(card.types),
        "subtypes": list(card.subtypes),
        "power": card.power,
        "toughness": card.toughness,
        "loyalty": card.loyalty,
        "defense": card.defense,
        "keywords": list(card.keywords),
        "text": card.text,
        "layout": layout,
        "identifiers": {},
    }


def _gaps(parsed: object) -> Iterator[str]:
    """What the parser itself marks as beyond it."""
    if isinstance(parsed, list):
        for item in parsed:
            yield from _gaps(item)
    elif isinstance(parsed, dict):
        if parsed.get("type") in ("Unimplemented", "Unrecognized"):
            words = parsed.get("description") or parsed.get("text") or parsed.get("name") or "an ability"
            yield f'"{words.rpartition(" parser: ")[2]}"'
        if isinstance(parsed.get("Unknown"), str):
            yield f'"{parsed["Unknown"]}"'
        for warning in parsed.get("parse_warnings") or ():
            yield f"it warns of {warning.get('type') if isinstance(warning, dict) else warning}"
        yield from _gaps(list(parsed.values()))
