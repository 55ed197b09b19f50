"""The facts of a token that a case starts with."""

from ..protocol import CardFacts
from .mistakes import Mistake, Node

# 111.10: the common artifact tokens that need no describing.
_PREDEFINED = {
    "Blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
    "Clue": "{2}, Sacrifice this token: Draw a card.",
    "Food": "{2}, {T}, Sacrifice this token: You gain 3 life.",
    "Gold": "Sacrifice this token: Add one mana of any color.",
    "Treasure": "{T}, Sacrifice this token: Add one mana of any color.",
}
_PERMANENT_TYPES = ("Artifact", "Creature", "Enchantment", "Land")


def token_facts(typed: str, node: Node) -> CardFacts:
    """`typed` has its subtypes, which are also what the case calls it unless it has a `name`."""
    subtypes = tuple(_capitalized(word) for word in typed.split() if word.lower() != "token")
    if not subtypes:
        raise Mistake(node, "token", "give the token's subtypes, as in `token: Soldier`")
    predefined = [_PREDEFINED[subtype] for subtype in subtypes if subtype in _PREDEFINED]
    types = tuple(map(str.capitalize, node.get("types", ["Artifact" if predefined else "Creature"])))
    if not types or not set(types) <= set(_PERMANENT_TYPES):
        raise Mistake(node, "types", f"a token's types are one or more of {', '.join(_PERMANENT_TYPES)}")
    if ("power" in node) != ("toughness" in node) or ("Creature" in types and "power" not in node):
        message = (
            "a creature token needs `power` and `toughness`; add them. Any other needs `types`, "
            f"unless it is one of {', '.join(_PREDEFINED)}"
        )
        raise Mistake(node, "token", message)
    keywords = tuple(_capitalized(keyword.strip()) for keyword in node.get("keywords", ()))
    return CardFacts(
        name=node.get("name", " ".join(subtypes)),
        colors=tuple(node.get("colors", ())),
        supertypes=tuple(map(str.capitalize, node.get("supertypes", ()))),
        types=types,
        subtypes=subtypes,
        power=str(node["power"]) if "power" in node else None,
        toughness=str(node["toughness"]) if "toughness" in node else None,
        keywords=keywords,
        text="\n".join([*keywords, *(node["text"].strip().splitlines() if "text" in node else predefined)]),
        layout="token",
    )


def _capitalized(word: str) -> str:
    return word[:1].upper() + word[1:]
