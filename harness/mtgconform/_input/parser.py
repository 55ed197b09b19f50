"""Building plain data from the C parser's events, with limits counted before their cost is paid."""

import re
from typing import Any, NamedTuple

import yaml
from yaml import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from .problems import InvalidInput, Problem, quoted
from .shapes import Shape
from .syntax import DEEPEST, TOO_DEEP, explain_syntax, key_without_value

MOST_DIGITS = 15

# A PyYAML built without libyaml gives the same events, only slower.
EventSource: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_INTEGER = re.compile(r"[-+]?[0-9]+")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NULLS = ("null", "Null", "NULL", "~")


class Limits(NamedTuple):
    """How large a file may be: in bytes, and in keys, values, lists and mappings."""

    size: int = 256 * 1024
    nodes: int = 50_000


class _Unreadable(Exception):
    """What is wrong with the latest event."""


def parse(text: str, path: str, shape: Shape, most_nodes: int) -> tuple[Any, dict[int, int]]:
    """The document, and the line that each of its mappings starts on, by the mapping's `id`."""
    root: list[Any] = []
    lines: dict[int, int] = {}
    outer: list[tuple[Any, Shape, bool]] = []
    # What is being filled, its shape, whether it is in braces, and the key that awaits its value.
    into: Any = root
    within = Shape()
    within.item = shape
    flow = False
    key: str | None = None
    nodes = 0
    event: Any = None
    key_event: Any = None
    try:
        for event in iter(EventSource(text).get_event, None):
            kind = type(event)
            if kind is MappingEndEvent or kind is SequenceEndEvent:
                into, within, flow = outer.pop()
                continue
            if kind is not ScalarEvent and kind is not MappingStartEvent and kind is not SequenceStartEvent:
                if kind is AliasEvent:
                    raise _Unreadable(
                        "aliases (`*`) are not allowed; write the value out, or quote it if it is text"
                    )
                if kind is DocumentStartEvent and root:
                    raise _Unreadable(
                        "a second document starts here; remove this `---`, or move it to its own file"
                    )
                continue
            nodes += 1
            if event.anchor is not None or event.tag is not None or nodes > most_nodes:
                raise _Unreadable(_forbidden(event, most_nodes))
            if type(into) is list:
                wanted = within.item
            elif key is not None:
                wanted = within.keys.get(key) or within.other
            elif kind is not ScalarEvent:
                raise _Unreadable("a key must be plain text, not a list or a mapping; quote it if it is text")
            else:
                key, key_event = event.value, event
                if key in into:
                    raise _Unreadable(f"duplicate key {quoted(event.value)}; keep one, or merge the two")
                continue

            if kind is ScalarEvent:
                value = event.value
                if not value and not event.style:
                    if flow and key is not None:
                        event = key_event
                        raise _Unreadable(key_without_value(text, key_event, into))
                    value = None
                elif not wanted.only_text:
                    value = _typed(value, wanted.types, plain=not event.style)
            elif kind is MappingStartEvent:
                value = {}
                lines[id(value)] = event.start_mark.line + 1
            else:
                value = []
            if key is None:
                into.append(value)
            else:
                into[key], key = value, None
            if kind is not ScalarEvent:
                if len(outer) == DEEPEST:
                    raise _Unreadable(TOO_DEEP)
                outer.append((into, within, flow))
                into, within, flow = value, wanted, event.flow_style
    except _Unreadable as unreadable:
        mark = event.start_mark
        raise InvalidInput([Problem(path, mark.line + 1, mark.column + 1, str(unreadable))]) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise InvalidInput([explain_syntax(error, text, path)]) from None
    if not root or root[0] is None:
        raise InvalidInput([Problem(path, 1, 1, "the file is empty; fill it in or delete it")])
    return root[0], lines


def _forbidden(event: Any, most_nodes: int) -> str:
    if event.anchor is not None:
        return "anchors (`&`) are not allowed; write the value out, or quote it if it is text"
    if event.tag is not None:
        return "tags (`!`) are not allowed; remove it, or quote the value if it is text"
    return f"over the limit of {most_nodes:,} nodes (keys and values); split the file"


def _typed(text: str, types: frozenset[str], *, plain: bool) -> object:
    """The scalar as the schema wants it. One that doesn't fit stays text, for the schema to report."""
    if plain and text in _NULLS and "null" in types:
        return None
    if "string" in types:
        return text
    word = text.strip().replace("\N{MINUS SIGN}", "-")
    if ("integer" in types or "number" in types) and _DECIMAL.fullmatch(word):
        if len(word) > MOST_DIGITS and sum(map(str.isdigit, word)) > MOST_DIGITS:
            raise _Unreadable(f"a number of over {MOST_DIGITS} digits; use a smaller one")
        if _INTEGER.fullmatch(word):
            return int(word)
        if "number" in types:
            return float(word)
    return _BOOLEANS.get(word.lower(), text) if "boolean" in types else text
