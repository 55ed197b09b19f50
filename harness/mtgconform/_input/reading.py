"""Reading a YAML file and checking it against its schema."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jsonschema_rs

from .._paths import SCHEMAS
from .document import Document
from .parser import Limits, parse
from .problems import InvalidInput
from .shapes import Schema, Shape, shape_of
from .text import decode, read_bytes

_USUAL = Limits()


class _Checker(NamedTuple):
    schema: Schema
    shape: Shape
    validator: jsonschema_rs.Draft202012Validator


@cache
def _checker(name: str) -> _Checker:
    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    return _Checker(schema, shape_of(schema), jsonschema_rs.Draft202012Validator(schema))


def read_yaml(path: Path, schema: str, *, limits: Limits = _USUAL) -> Document:
    """Read a file that must fit `schemas/<schema>.schema.json`, or raise `InvalidInput`."""
    return parse_yaml(read_bytes(path, limits.size), path, schema, limits=limits)


def parse_yaml(content: bytes | str, path: Path | str, schema: str, *, limits: Limits = _USUAL) -> Document:
    """`read_yaml` for content that is already at hand; `path` is only for messages."""
    checker = _checker(schema)
    name = str(path)
    text = decode(content, name, limits.size)
    document = Document(name, text, *parse(text, name, checker.shape, limits.nodes))
    if not checker.validator.is_valid(document.data):
        # jsonschema is a hundred times slower, even to import, but its errors can be put into words.
        from .explain import explain

        problems = explain(document, checker.schema, checker.shape)
        if not problems:  # the two differ over a few regular expressions
            error = next(checker.validator.iter_errors(document.data))
            problems = [document.problem_at(error.instance_path, error.message[:200])]
        raise InvalidInput(problems)
    return document
