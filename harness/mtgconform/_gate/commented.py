"""Giving a YAML file new data, with each comment still beside what it was written about."""

import io
import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, ScalarString
from ruamel.yaml.tokens import CommentToken

# What every version of YAML reads as text.
_PLAIN = re.compile(r"(?!(?:true|false|yes|no|on|off|null|y|n)$)[a-z][\w./-]*|\d{4}-\d\d", re.I | re.ASCII)
# The places in ruamel's record of a key's comments.
_ABOVE, _BESIDE, _BELOW = 1, 2, 3


def rewritten(text: str, data: dict[str, Any]) -> str:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 2**20
    yaml.indent(mapping=2, sequence=4, offset=2)
    start = re.match(r"(?:[ \t]*(?:#.*)?\n)*(?:---.*\n)?", text)  # ruamel drops what is above a `---`
    top = start[0] if start else ""
    document = yaml.load(text.removeprefix(top))
    end = _hand_down(document, "")
    left_over: list[str] = []
    _update(document, data, left_over)
    stream = io.StringIO()
    yaml.dump(document, stream)
    return top + stream.getvalue() + "".join(left_over) + end


def _hand_down(mapping: CommentedMap, waiting: str) -> str:
    """Ruamel files a line of comment under the value above it, though it speaks of the key below."""
    for key, value in mapping.items():
        if waiting:
            _record(mapping, key)[_ABOVE] = [CommentToken(waiting, CommentMark(0))]
        waiting = ""
        if record := mapping.ca.items.get(key):
            if isinstance(value, CommentedMap) and not value.fa.flow_style():
                value.ca.comment = None  # the same tokens again
                waiting = "".join(" " * one.column + one.value for one in record[_BELOW] or ())
                record[_BELOW] = None
            if (token := record[_BESIDE]) and not isinstance(value, CommentedSeq):
                if getattr(value, "style", "") in ("|", ">"):
                    beside, waiting = "", " " * token.column + token.value
                else:
                    beside, _, below = token.value.partition("\n")
                    waiting = below + waiting
                token.value = f"{beside}\n"
                record[_BESIDE] = token if beside else None
        if isinstance(value, CommentedMap) and not value.fa.flow_style():
            waiting = _hand_down(value, waiting)
    return waiting


def _update(mapping: CommentedMap, data: dict[str, Any], left_over: list[str]) -> None:
    """The comments of what is removed go to `left_over`."""
    for key in [key for key in mapping if key not in data]:
        left_over += _comments([mapping.ca.items.pop(key, None), mapping[key]])
        del mapping[key]
    for key, value in data.items():
        old = mapping.get(key)
        if isinstance(old, CommentedMap) and isinstance(value, dict):
            _update(old, value, left_over)
        elif (old.strip() if isinstance(old, str) else old) != value:
            if inner := "".join(_comments(old)):
                record = _record(mapping, key)
                record[_ABOVE] = [*(record[_ABOVE] or ()), CommentToken(inner, CommentMark(0))]
            if isinstance(old, CommentedSeq):  # its own record has had them too
                _record(mapping, key)[_BESIDE:] = None, None
            mapping[_styled(key)] = _styled(value)
        mapping.move_to_end(key)


def _record(mapping: CommentedMap, key: object) -> Any:
    return mapping.ca.items.setdefault(key, [None] * 4)


def _comments(node: object) -> Iterator[str]:
    """Each comment within a node, as a line."""
    if isinstance(node, CommentToken):
        yield from (f"{line.strip()}\n" for line in node.value.splitlines() if line.strip())
    if isinstance(node, ScalarString) and (beside := getattr(node, "comment", None)):  # after `>` or `|`
        yield f"{beside.strip()}\n"
    if isinstance(node, CommentedMap | CommentedSeq):
        own = node.ca.comment if isinstance(node, CommentedSeq) else None
        yield from _comments([own, *node.ca.items.values()])
    if isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            yield from _comments(part)


def _styled(value: Any) -> Any:
    if isinstance(value, dict):
        return CommentedMap((_styled(key), _styled(inner)) for key, inner in value.items())
    if isinstance(value, list):
        return list(map(_styled, value))
    is_quoted = isinstance(value, str) and not _PLAIN.fullmatch(value)
    return DoubleQuotedScalarString(value) if is_quoted else value
