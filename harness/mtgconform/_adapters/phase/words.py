"""phase's words for the protocol's."""

import re
from collections.abc import Iterator
from typing import Any

from ... import protocol as p

Json = dict[str, Any]  # the bindings hand over plain dicts, in the shape of the engine's Rust types

STEPS: dict[str, p.Step] = {
    "Untap": "untap",
    "Upkeep": "upkeep",
    "Draw": "draw",
    "PreCombatMain": "main-1",
    "BeginCombat": "begin-combat",
    "DeclareAttackers": "attackers",
    "DeclareBlockers": "blockers",
    "CombatDamage": "combat-damage",
    "EndCombat": "end-combat",
    "PostCombatMain": "main-2",
    "End": "end",
    "Cleanup": "cleanup",
}
ZONES: dict[str, p.Zone] = {
    "Battlefield": "battlefield",
    "Hand": "hand",
    "Library": "library",
    "Graveyard": "graveyard",
    "Exile": "exile",
    "Stack": "stack",
    "Command": "command",
}
MANA = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G", "Colorless": "C"}


def tagged(kind: str, /, **data: object) -> Json:
    """A variant of one of phase's enums, such as an action."""
    return {"type": kind, "data": data} if data else {"type": kind}


def counter_to_phase(kind: str) -> str:
    return {"+1/+1": "P1P1", "-1/-1": "M1M1"}.get(kind, kind)


def counter_from_phase(kind: str) -> str:
    return {"P1P1": "+1/+1", "M1M1": "-1/-1"}.get(kind, kind)


def keyword(word: str | Json) -> str:
    """`FirstStrike` is `first strike`, and `{Protection: {Color: Red}}` is `protection from red`."""
    if isinstance(word, str):
        return spaced(word)
    ((name, detail),) = word.items()
    if name == "Landwalk":
        return f"{detail}walk".lower()
    if name != "Protection":
        return spaced(name)
    if isinstance(detail, dict):
        ((quality, value),) = detail.items()
        detail = value if isinstance(value, str) else quality
    return f"protection from {spaced(detail)}"


def spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()


def has_keyword(thing: Json, word: str) -> bool:
    return word.replace("-", " ") in map(keyword, thing["keywords"])


def mana_symbols(cost: Json) -> str:
    """`{1}{G}`. A hybrid symbol is `{W/U}`."""
    shards = [re.findall("[A-Z][a-z]*", shard) for shard in cost.get("shards", ())]
    symbols = ["/".join(MANA.get(word, word) for word in shard) for shard in shards]
    generic = [str(cost.get("generic", 0))] if cost.get("generic") or not symbols else []
    return "".join(f"{{{symbol}}}" for symbol in generic + symbols)


def chain(ability: Json | None) -> Iterator[Json]:
    """The instructions of a spell or ability."""
    while ability:
        yield ability
        ability = ability.get("sub_ability")
