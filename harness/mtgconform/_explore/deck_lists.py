"""The names in a list of cards, as people type one and as deck builders export it."""

import csv
import html
import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from .._errors import CommandError
from .._files import MB
from .._input.text import decode, read_bytes

_LARGEST_LIST = 16 * MB
_LONGEST_ENTRY = 300
_MOST_TITLE_ROWS = 10
_NOT_A_CARD = re.compile(
    r"(#|//|\[|name[ =]|layout ).*"
    r"|(deck|main ?(deck|board)?|(side|maybe)board|about|commander|companion|sorcer(y|ies)|other"
    r"|(creature|instant|artifact|enchantment|planeswalker|battle|land|spell|token)s?)?:? ?(\(\d+\)|\d+)?:?",
    re.IGNORECASE,
)
# Before the name, as in `SB: 2x [M10:146] Shock`, and after it, as in `Shock (M10) 146 *F*` or `Shock|M10`.
_BEFORE = re.compile(r"(?:[-*•] )?(?:SB: *)?(?:\d+ ?[x×]?\s+)?(?:\[[^]]*\] *)?", re.IGNORECASE)
_AFTER = re.compile(r"\||\s[(\[<*#^]|\s[x×] ?\d+$|\t")
_IN_XML = re.compile(r'<cards?\s[^<>]*\bname="([^"]*)"', re.IGNORECASE)  # Magic Online and Cockatrice
_NAME_COLUMNS = ("name", "card name", "card")


def names_in(path: Path, is_known: Callable[[str], bool]) -> list[str]:
    text = decode(read_bytes(path, _LARGEST_LIST), str(path), _LARGEST_LIST).strip()
    if text.startswith("<"):
        entries = [html.unescape(name) for name in _IN_XML.findall(text)]
    else:
        try:
            entries = _name_column(text.split("\n"))
        except csv.Error as error:
            raise CommandError(f"{path} is not a list of cards: {error}") from error
    lines = (entry.strip()[:_LONGEST_ENTRY] for entry in entries)
    return [_name(line, is_known) for line in lines if is_known(line) or not _NOT_A_CARD.fullmatch(line)]


def _name_column(lines: list[str]) -> list[str]:
    """Of a spreadsheet in which an early row names the columns. Other lines come back as they are."""
    for delimiter in ",;\t":
        rows = csv.reader(lines, delimiter=delimiter)
        for heads in islice(rows, _MOST_TITLE_ROWS):
            for column, head in enumerate(heads):
                if head.strip().lower() in _NAME_COLUMNS:
                    return [row[column] for row in rows if column < len(row)]
    return lines


def _name(line: str, is_known: Callable[[str], bool]) -> str:
    """The longest reading that is a card, since a name may have a number or brackets. Else the shortest."""
    entry = _BEFORE.sub("", line, count=1).strip('"')
    cuts = [entry, *reversed([entry[: found.start()].strip() for found in _AFTER.finditer(entry)])]
    readings = [line, *cuts, *(re.sub(r" ?/+ ?", " // ", cut) for cut in cuts)]
    return next(filter(is_known, readings), cuts[-1] or line)
