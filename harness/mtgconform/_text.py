"""Text for messages: keeping what comes from cases and engines as text, and counting things."""

import re

# Controls (newline and tab aside), direction overrides, surrogates, and what XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# What GitHub, Azure and TeamCity take for a command.
_CI_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|##(?=\[|vso\[|teamcity\[)", re.MULTILINE)


def inert(text: str) -> str:
    """Break up what a CI runner would obey if it were printed."""
    return _CI_COMMAND.sub(r"\g<0> ", text)


def printable(text: str) -> str:
    """Spell out the characters that a terminal or a parser would act on."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """`printable`, with line breaks and tabs turned into spaces."""
    return re.sub(r"(?<!\s)[^\S\n\t]*+[\n\t]\s*", " ", printable(text))


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"


def counted(count: int, noun: str) -> str:
    """`1 game`, `2 games`."""
    return f"{count} {plural(noun, count)}"
