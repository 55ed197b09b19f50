"""Finding the index by which phase knows an activated ability."""

import re

from ...kit import LackingError, RefusedError
from .words import Json, has_keyword, keyword

_SELF = r"\bthis (creature|land|artifact|enchantment|permanent|card|aura|equipment|token)\b"


def ability_index(thing: Json, words: str | None) -> int:
    activated = _activated(thing)
    found = [index for index in activated if words is None or fits(thing, thing["abilities"][index], words)]
    if found:
        for is_meant in (_is_likely, _has_the_keywords_cost, _works_here):
            found = [index for index in found if is_meant(thing, thing["abilities"][index], words)] or found
        first = thing["abilities"][found[0]]
        if any(thing["abilities"][index] != first for index in found):
            raise LackingError(f"it has {len(found)} abilities that could be meant")
        return found[0]
    lost = words is not None and any(fits(thing, each, words) for each in thing.get("base_abilities", ()))
    if activated and not lost:  # the words may be at fault, and that must not count as a refusal
        raise LackingError(f"no ability of {thing['name']} in phase has the words {words!r}")
    raise RefusedError(f"in phase, {thing['name'] or 'it'} has no such ability")


def fits(thing: Json, ability: Json, words: str) -> bool:
    words = words.replace("−", "-").casefold()
    cost = ability.get("cost") or {}
    if re.fullmatch(r"[+-]?\d+", words) and cost.get("type") == "Loyalty":
        return bool(cost["amount"] == int(words))
    if text := ability.get("description"):
        return _plain(words, thing) in _plain(text, thing)
    # The ability that a keyword stands for has no text.
    tag = (ability.get("ability_tag") or {}).get("type")
    if tag and tag.casefold() in words.replace("-", "").replace(" ", ""):
        return True
    return any(words.startswith(keyword(word)) for word in thing["keywords"])


def _is_likely(thing: Json, ability: Json, words: str | None) -> bool:
    """Tells abilities apart that phase gives no text of their own, or lists at every level (711.2)."""
    level = thing["counters"].get("level", 0)
    for limit in ability.get("activation_restrictions") or ():
        if limit["type"] == "LevelCounterRange":
            least, most = limit["data"].get("minimum"), limit["data"].get("maximum")
            return bool((least or 0) <= level and (most is None or level <= most))
    if words and (kind := re.match(r"(\w+)cycling", words)) and not ability.get("description"):
        return kind[1].casefold() in str(ability["effect"].get("filter")).casefold()
    return True


def _has_the_keywords_cost(thing: Json, ability: Json, words: str | None) -> bool:
    """Of two keywords on a card, as reinforce and scavenge, only the cost says whose ability this is."""
    cost = ability.get("cost") or {}
    mana = [str(part["cost"]) for part in cost.get("costs", [cost]) if part.get("type") == "Mana"]
    named = [word for word in thing["keywords"] if words and words.casefold().startswith(keyword(word))]
    return not named or any(each in str(named) for each in mana)


def _works_here(thing: Json, ability: Json, words: str | None) -> bool:
    """Words that fit abilities of several zones mean the one that works here. phase also lists suspend."""
    return bool((ability.get("activation_zone") or "Battlefield") == thing["zone"])


def _plain(text: str, thing: Json) -> str:
    """phase writes `~` wherever a card speaks of itself."""
    text = re.sub(_SELF, "~", text.replace("−", "-").casefold())
    return text.replace(thing["name"].casefold(), "~") if thing["name"] else text


def keyword_meant(thing: Json, words: str | None) -> str | None:
    """Crew, saddle or station, if that is what is to be activated. phase lists no ability for them."""
    for word in ("crew", "saddle", "station"):
        if has_keyword(thing, word) and (word in words.casefold() if words else not _activated(thing)):
            return word
    return None


def _activated(thing: Json) -> list[int]:
    return [
        index
        for index, ability in enumerate(thing["abilities"])
        if ability["kind"] == "Activated" and not ability.get("is_mana_ability")
    ]
