"""The text under a level symbol, a class level bar or a station symbol is read as one line with it."""

import re
from collections.abc import Sequence

NEXT_LINE = "¶"
_HEADING = re.compile(r"LEVEL \d+(-\d+|\+)$|(\{[^}]*\})+: Level \d+$")
_STATION = re.compile(r"(\d+\+) \| (.*)")


def in_sections(lines: Sequence[str], size: str) -> list[str]:
    """`size` is the card's printed one, which on a station card belongs to the last symbol (721.2b)."""
    joined: list[str] = []
    is_open, last = False, next((line for line in reversed(lines) if _STATION.match(line)), None)
    for line in lines:
        if station := _STATION.match(line):
            joined.append(f"{station[1]} {size if line is last else ''} {NEXT_LINE} {station[2]}")
        elif is_open and not _HEADING.match(line):
            joined[-1] += f" {NEXT_LINE} {line}"
        else:
            joined.append(line)
        is_open = is_open or bool(station or _HEADING.match(line))
    return joined
