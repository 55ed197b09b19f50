"""Rule numbers. They are text: `801.10` is never `801.1`."""

import re
import unicodedata

_NUMBER = re.compile(r"(?:(MTR) )?([0-9]{1,3})(?:\.([0-9]{1,4})([a-z]{0,2}))?")
_TYPED = re.compile(r"(?:(?:cr|rule|§) ?|(mtr) ?)?([0-9].*?)\.?")
_CYRILLIC_LOOK_ALIKES = str.maketrans("асеорхукмтіјѕ", "aceopxykmtijs")


def normalize(text: str) -> str | None:
    """The number meant by `CR 800.4a.`, `801` or `mtr 3.15`; None if the text is no rule number."""
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    typed = _TYPED.fullmatch(plain.translate(_CYRILLIC_LOOK_ALIKES))
    if not typed:
        return None
    number = f"MTR {typed[2]}" if typed[1] else typed[2]
    return number if _NUMBER.fullmatch(number) else None


def sort_key(number: str) -> tuple[str, int, int, int, str]:
    """The rulebook's order: 801.2, 801.2a, 801.10, and tournament rules last."""
    parts = _NUMBER.fullmatch(number)
    if not parts:
        return (f"~{number}", 0, 0, 0, "")
    letters = parts[4] or ""
    return (parts[1] or "", int(parts[2]), int(parts[3] or -1), len(letters), letters)


def section_of(number: str) -> str:
    """`801` for `801.13a`, and `MTR` for a tournament rule."""
    return re.split("[. ]", number, maxsplit=1)[0]


def parent_of(number: str) -> str:
    """`801.13` for `801.13a`; a rule with no letter is its own parent."""
    return number.rstrip("abcdefghijklmnopqrstuvwxyz")


def takes_in(selector: str, number: str) -> bool:
    """Whether `--rule SELECTOR` selects `number`. Both are normalized.

    800.4 takes in 800.4a, and 801 and the chapter 8 take in 801.10, but 801.1 does not.
    """
    return selector in (number, parent_of(number), number.partition(".")[0], number[:1])
