"""Whether a value that an engine reports is the one that a case expects."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import UNSET

from ..._spelling import fold
from ...protocol.examining import is_compared
from ..conversation import Conversation
from ..references import candidates, match, slots

_SETS = frozenset({"supertypes", "types", "subtypes", "colors", "visible_to"})


def holds(game: Conversation, field: str, expected: Any, actual: Any) -> bool | None:
    """None if the engine leaves the field out."""
    if actual is UNSET:
        return None
    if field in _SETS:
        return _folded(actual) == _folded(expected)
    match field:
        case "keywords":
            named = _folded(expected)
            return {word for word in _folded(actual) if word in named or is_compared(word)} == named
        case "counters" | "commander_damage":
            return all(actual.get(kind, 0) == count for kind, count in expected.items())
        case "attached_to" | "attacks" if expected is not None:
            return actual in candidates(game, expected)
        case "targets" | "blocks":
            wanted = [candidates(game, ref, former=True) for ref in slots(expected)]
            return len(wanted) == len(actual) and _each_has_one(
                [[place for place, id in enumerate(actual) if id in ids] for ids in wanted]
            )
        case "modes":
            return sorted(actual) == sorted(expected)
        case "mana":
            return sorted(actual.upper()) == sorted(expected)
        case "abilities":
            return _worded(expected, actual) if expected else not actual
        case "emblems" if isinstance(expected, int):
            return len(actual) == expected
        case "emblems":
            return len(actual) == len(expected) and _worded(expected, actual)
    return bool(actual == expected)


def _worded(expected: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether each of these wordings is in a text of its own."""
    return _each_has_one(
        [[place for place, text in enumerate(texts) if fold(words) in fold(text)] for words in expected]
    )


def _each_has_one(allowed: list[list[int]]) -> bool:
    wanted = [list(map(str, places)) for places in allowed]
    return match(wanted, (place for places in wanted for place in places)) is not None


def _folded(items: Iterable[str]) -> set[str]:
    return {item.casefold() for item in items}
