"""Reading the Comprehensive Rules as Wizards of the Coast publishes them, as a text file."""

import codecs
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from .._errors import CommandError
from .._files import MB, read_at_most
from .numbers import parent_of, section_of

# Older editions were published in Windows-1252.
codecs.register_error("or-cp1252", lambda error: _as_cp1252(cast(UnicodeDecodeError, error)))

_MONTHS = "january february march april may june july august september october november december"
_DATE = re.compile(r"(?:effective|current)\s+as\s+of\s+([a-z]+)\s+([0-9]{1,2}),?\s+([0-9]{4})", re.IGNORECASE)
_CHAPTER = re.compile(r"[0-9]\. \S.*")
_SECTION = re.compile(r"([0-9]{3})\.\s+(\S.*)")
# The published files misprint a few numbers: `606.5 If`, `119.1d. In`, `901.4.All`, and `306.b` for 306.3b.
_RULE = re.compile(r"([0-9]{3})\.([0-9]{1,4}[a-z]{0,2}|[a-z])(?:\.?\s+|\.(?=[A-Z]))(\S.*)")


@dataclass(frozen=True, slots=True)
class Rulebook:
    """An official text. It is compared and then dropped, never stored."""

    #: `YYYY-MM-DD`; empty if the file doesn't say.
    effective: str
    sections: dict[str, str]
    #: Number to text, further paragraphs included and examples left out, in the file's order.
    rules: dict[str, str]
    #: Misprints that were worked around.
    notes: tuple[str, ...] = ()
    #: Number to the examples printed under it.
    examples: dict[str, str] = field(default_factory=dict)

    def in_full(self, number: str) -> str:
        """A rule with its examples, which are sometimes the only sign that it now works differently."""
        return f"{self.rules[number]} {self.examples.get(number, '')}"


def read_rulebook(path: Path) -> Rulebook:
    data = read_at_most(path, 16 * MB)
    fix = "give the TXT version of the Comprehensive Rules"
    if data.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise CommandError(f"{path} is a PDF, Word or RTF file; {fix}")
    book = parse_rulebook(data.decode(json.detect_encoding(data), errors="or-cp1252"))
    if not book.rules:
        raise CommandError(f"{path} has no numbered rules, such as `100.1.` under `100. General`; {fix}")
    # The contents list every section, and the rules that a broken download lacks would count as removed.
    if (reached := section_of(next(reversed(book.rules)))) < (last := max(book.sections)):
        raise CommandError(
            f"{path} is cut short: its rules stop in section {reached}, and its contents go on to {last}; "
            "download it again"
        )
    return book


def parse_rulebook(text: str) -> Rulebook:
    sections: dict[str, str] = {}
    rules: dict[str, str] = {}
    notes: list[str] = []
    examples: dict[str, str] = {}
    last = ""
    continued: dict[str, str] | None = None  # where a further paragraph belongs
    for row, line in enumerate(map(str.strip, re.split("\r\n?|\n", text)), 1):
        if line in ("Glossary", "Credits") and rules:
            break
        if (rule := _RULE.fullmatch(line)) and rule[1] in sections:
            number = f"{rule[1]}.{rule[2]}"
            if rule[2].isalpha():
                number = (parent_of(last) if section_of(last) == rule[1] else f"{rule[1]}.1") + rule[2]
                notes.append(f"line {row}: read {rule[1]}.{rule[2]} as {number}")
            if number in rules:
                notes.append(f"line {row}: {number} is used twice; both count as one rule")
            rules[number] = f"{rules.get(number, '')} {rule[3]}".lstrip()
            last, continued = number, rules
        elif section := _SECTION.fullmatch(line):
            sections[section[1]] = section[2].replace("_", "")
            continued = None
        elif _CHAPTER.fullmatch(line):
            continued = None
        elif line and continued is not None:
            continued = examples if line.startswith("Example:") else continued
            continued[last] = f"{continued.get(last, '')} {line}".lstrip()
    return Rulebook(_effective(text), sections, rules, tuple(notes), examples)


def _as_cp1252(error: UnicodeDecodeError) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


def _effective(text: str) -> str:
    date = _DATE.search(text[:2000])
    months = _MONTHS.split()
    if not date or date[1].lower() not in months:
        return ""
    return f"{date[3]}-{months.index(date[1].lower()) + 1:02}-{int(date[2]):02}"
