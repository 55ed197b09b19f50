"""Keeping the values of engine options out of what an engine says and prints, since they can be secrets."""

import json
import re
from collections.abc import Mapping
from urllib.parse import quote, quote_plus

# A shorter value is hidden only as a whole word, and a very short one, such as `1` or `yes`, not at all.
_LONG, _SHORT = 8, 4


def masked(text: str, options: Mapping[str, str]) -> str:
    parts = {
        spelling: key
        for key, value in options.items()
        for part in value.splitlines()
        if len(part) >= _SHORT
        for spelling in _spellings(part)
    }
    if not text or not parts:
        return text
    patterns = [
        re.escape(part) if len(part) >= _LONG else rf"(?<![^\W_]){re.escape(part)}(?![^\W_])"
        for part in sorted(parts, key=len, reverse=True)
    ]
    return re.sub("|".join(patterns), lambda found: f"<{parts[found[0]]}>", text)


def _spellings(value: str) -> list[str]:
    """An engine seldom prints a value bare: it is in a dump of its options, or in an address."""
    quoted = repr(value), json.dumps(value), json.dumps(value, ensure_ascii=False)
    return [value, *(text[1:-1] for text in quoted), quote(value), quote(value, safe=""), quote_plus(value)]
