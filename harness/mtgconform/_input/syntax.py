"""Saying what a YAML syntax error means to someone who typed card names and mana costs."""

import json
import re
from typing import Any

from .problems import Problem, quoted

_FOREIGN_LINES = (
    (re.compile(r"^ {0,3}(?:```|~~~)", re.MULTILINE), "a Markdown fence is not YAML; delete the fence lines"),
    (re.compile(r"^<{7} ", re.MULTILINE), "a merge conflict is marked here; resolve it"),
)
_MANA = re.compile(r"(?:\{[0-9WUBRGCXSTQP/]{1,5}\})+", re.IGNORECASE)
_TWO_COLONS = re.compile(r": +([^\s\[\]{},:\"'#][^\[\]{},:\"#]*: +[^\s\[\]{},:#][^\[\]{},:#]*)")
_QUOTE_IT = "quote it"
_UNCLOSED = "this quotation mark is never closed; close it"

DEEPEST = 32
TOO_DEEP = f"nested deeper than the limit of {DEEPEST} levels; flatten it"


def as_quoted(text: str) -> str:
    """The fix for text that YAML took apart."""
    return f"{_QUOTE_IT}: {json.dumps(text[:120], ensure_ascii=False)}"


def explain_syntax(error: Exception, text: str, path: str) -> Problem:
    for pattern, message in _FOREIGN_LINES:
        if found := pattern.search(text):
            return Problem(path, text.count("\n", 0, found.start()) + 1, 1, message)
    mark = getattr(error, "problem_mark", None)
    opened = getattr(error, "context_mark", None) or mark
    said, context = getattr(error, "problem", None) or str(error), getattr(error, "context", None) or ""
    if mark is None or opened is None:
        return Problem(path, 1, 1, f"not valid YAML: {said}")
    lines = [*text.split("\n"), "", ""]
    if "\t" in lines[mark.line][: mark.column + 1] and not lines[mark.line][: mark.column].strip(" \t-"):
        return Problem(path, mark.line + 1, mark.column + 1, "a tab is used to indent; indent with spaces")
    if "quoted scalar" in context and "escape" not in said and "hex" not in said:
        mark, message = opened, _UNCLOSED
    elif place := _runaway_quote(lines, mark.line, mark.column):
        return Problem(path, *place, _UNCLOSED)
    elif "nesting depth" in said:  # the parser reads ahead, so it can reach its own limit first
        message = TOO_DEEP
    elif "flow" in context and opened.line < mark.line:
        message = f"{said}; check the commas, and close the bracket that opens on line {opened.line + 1}"
    elif "simple key" in context:
        mark, message = opened, "a key needs a colon and a space after it: `key: value`"
    else:
        message = _guess(lines[mark.line], mark.column, said, context, opened.line + 1)
    return Problem(path, mark.line + 1, mark.column + 1, message)


def _runaway_quote(lines: list[str], line: int, column: int) -> tuple[int, int] | None:
    """Where a quotation opens that YAML took the next one's opening mark to close."""
    if lines[line][:column].count('"') == 1:
        for row in range(line - 1, -1, -1):
            if marks := lines[row].count('"'):
                return (row + 1, lines[row].rindex('"') + 1) if marks % 2 else None
    return None


def _guess(line: str, column: int, said: str, context: str, opened: int) -> str:
    start = max(0, column - 200)
    near, column = line[start : column + 200], column - start
    for mana in _MANA.finditer(near):
        if mana.start() <= column <= mana.end() + 1:
            return f"braces start a mapping in YAML; {as_quoted(mana[0])}"
    if near[column : column + 1] == ":":
        if colons := next((m for m in _TWO_COLONS.finditer(near) if m.start(1) < column < m.end(1)), None):
            return f"a colon starts a mapping in YAML; {as_quoted(colons[1].strip())}"
        if near.count(":", 0, column):
            return f"a second colon; if it is part of a name or a sentence, {_QUOTE_IT}"
        return "a key can't start here; line it up with its neighbours, and check the colon on the line above"
    if "anchor" in context or "alias" in context or "tag" in context or "cannot start any token" in said:
        return f"YAML gives a meaning to `*`, `&`, `!`, `@` and `%` at the start of text; {_QUOTE_IT}"
    if "flow" in context:
        return f"not valid YAML: {said}; check the commas and the bracket that opens on line {opened}"
    if "block" in context and not near[:column].strip():
        return f"this line is not in line with the one it belongs beside (line {opened}); fix its indent"
    return f"not valid YAML: {said}; check the indent, and quote text that has punctuation"


def key_without_value(text: str, event: Any, earlier: dict[str, Any]) -> str:
    """Why a mapping in braces has a bare key: it is a mana symbol, or half of a name with a comma."""
    key: str = event.value
    line = [*text.split("\n"), ""][event.start_mark.line]
    before, after = line[: event.start_mark.column], line[event.end_mark.column :]
    if not earlier and (mana := _MANA.match(line, max(0, len(before) - 1))):
        return f"braces start a mapping in YAML; {as_quoted(mana[0])}"
    if after.lstrip().startswith(":"):
        return f"{quoted(key)} has no value; give it one or remove it"
    if ":" in key:
        return f"put a space after the colon in {quoted(key)}"
    last = next(reversed(earlier.values()), None)
    rest = re.match(r", *([^\[\]{},:]+):", after)
    if isinstance(last, str):
        return f"{quoted(key)} has no value; if the comma is part of a name, {as_quoted(f'{last}, {key}')}"
    if rest:
        return f"{quoted(key)} has no value; if the comma is part of a name, {as_quoted(f'{key}, {rest[1]}')}"
    return f"{quoted(key)} has no value; write `key: value`, use [ ] for a list, or {_QUOTE_IT} if it is text"
