"""Putting a schema's objections into words that name the cause and the fix.

A schema can give its own words with `errorMessage` (beside `anyOf`, `oneOf` or `not`) and
`patternErrorMessage`, which editors show as well.
"""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import getitem
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from .document import Document, Route
from .problems import MOST_PER_FILE, Problem, nearest, quoted, suggestion
from .shapes import Schema, Shape
from .syntax import as_quoted

_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list in [ ]",
    "object": "a mapping (`key: value`)",
    "null": "null",
}


def explain(document: Document, schema: Schema, shape: Shape) -> list[Problem]:
    if problem := _wrong_kind_of_file(document, schema):
        return [problem]
    errors: list[Any] = list(
        islice(Draft202012Validator(schema).iter_errors(document.data), 3 * MOST_PER_FILE)
    )
    # One mistake breaks several keywords: a misspelt key is a missing one too, and a wrong type fits nothing.
    causes = {tuple(e.absolute_path): e for e in errors if e.validator == "additionalProperties"}
    causes |= {tuple(e.absolute_path): e for e in errors if e.validator == "type"}
    # Two steps run together each object to the other's keys, and the later one is the stray.
    for error in sorted(filter(_clash, errors), key=lambda error: _clash_order(error, document)):
        causes.setdefault(tuple(error.absolute_path), error)
    problems: dict[Problem, None] = {}
    for error in errors:
        if causes.get(tuple(error.absolute_path), error) is error:
            for route, at_key, message in _describe(error, shape):
                problems[document.problem_at(route, message, at_key=at_key)] = None
    return sorted(problems)[:MOST_PER_FILE]


def _clash(error: Any) -> str | None:
    """The key that rules out the one objected to, as `play` rules out `targets`."""
    words = list(error.absolute_schema_path)
    return (
        words[-3]
        if words[-4:-3] == ["dependentSchemas"] and words[-2:] == ["propertyNames", "enum"]
        else None
    )


def _clash_order(error: Any, document: Document) -> tuple[int, int]:
    keys = list(reduce(getitem, error.absolute_path, document.data))
    return keys.index(_clash(error)), keys.index(error.instance)


def _wrong_kind_of_file(document: Document, schema: Schema) -> Problem | None:
    known = schema.get("properties", {})
    data = document.data
    if not isinstance(data, dict):
        return None
    latest = known.get("format", {}).get("const")
    if isinstance(latest, int) and type(data.get("format")) is int and data["format"] > latest:
        message = f"format {data['format']} is newer than this version reads ({latest}); upgrade mtgconform"
        return document.problem_at(["format"], message)
    if known and schema.get("required") and not any(nearest(key, known, 0.8) for key in islice(data, 50)):
        keys = ", ".join(schema["required"])
        return document.problem_at([], f"this is some other kind of file: it has none of the keys {keys}")
    return None


def _describe(error: Any, shape: Shape) -> Iterator[tuple[Route, bool, str]]:
    """Each problem's route, whether it is in the key rather than the value, and its message."""
    route: Route = tuple(error.absolute_path)
    for key in route:
        shape = shape.item if isinstance(key, int) else shape.keys.get(key, shape.other)
    value = error.instance
    words = list(error.absolute_schema_path)
    if "string" in shape.types and (joined := _split_at_colon(value, shape)):
        yield route, False, f"a colon starts a mapping in YAML; {as_quoted(joined)}"
    elif error.validator == "additionalProperties":
        known = error.schema.get("properties", {})
        patterns = error.schema.get("patternProperties", {})
        unknown = (key for key in value if key not in known and not any(re.search(p, key) for p in patterns))
        for key in islice(unknown, MOST_PER_FILE):
            fix = suggestion(key, known) if known else f"it must look like {' or '.join(patterns)}"
            yield (*route, key), True, f"unknown key {quoted(key)}; {fix}"
    elif verb := _clash(error):
        others = ", ".join(key for key in error.validator_value if key != verb) or "nothing else"
        fix = "if it is meant to stand by itself, start it with `- `"
        yield (*route, value), True, f"`{value}` doesn't go with `{verb}`, which takes {others}; {fix}"
    elif "propertyNames" in words[-3:-1]:
        yield (*route, value), True, _message(error, f"the key {quoted(value)}")
    elif error.context and "errorMessage" not in error.schema and (inner := _closest(error)):
        yield from _describe(inner, Shape())
    else:
        yield route, value is None, _message(error, _subject(route))


def _split_at_colon(value: Any, shape: Shape) -> str | None:
    """`Circle of Protection: Red`, if YAML made a mapping of it."""
    if isinstance(value, dict) and len(value) == 1:
        [(key, rest)] = value.items()
        if (
            isinstance(rest, str)
            and key not in shape.keys
            and not (key.islower() and nearest(key, shape.keys))
        ):
            return f"{key}: {rest}"
    return None


def _closest(error: ValidationError) -> Any:
    """The objection of the alternative that has the value's type."""
    return best_match(inner for inner in error.context or () if inner.validator != "type" or inner.path)


def _subject(route: Route) -> str:
    names = [key for key in route if isinstance(key, str)]
    if not names:
        return "the file"
    return quoted(names[-1]) if isinstance(route[-1], str) else f"this item of {quoted(names[-1])}"


def _message(error: Any, subject: str) -> str:
    value, wanted = error.instance, error.validator_value
    if value is None:
        return f"{subject} has no value; give it one or remove it"
    shown = (
        "a mapping"
        if isinstance(value, dict)
        else "a list"
        if isinstance(value, list)
        else quoted(str(value))
    )
    match error.validator:
        case "type":
            types = [wanted] if isinstance(wanted, str) else wanted
            kinds = [
                _KINDS[name] for name in types if "string" not in types or name not in ("integer", "number")
            ]
            fix = f"; write [{value[:60]}]" if types == ["array"] and isinstance(value, str) else ""
            return f"{subject} must be {' or '.join(kinds)}, not {shown}{fix}"
        case "required":
            missing = " and ".join(f"`{key}`" for key in wanted if key not in value)
            return f"{subject} lacks {missing}; add it"
        case "dependentRequired":
            key = next(key for key in wanted if key in value and not set(wanted[key]) <= set(value))
            return f"`{key}` needs {' and '.join(f'`{other}`' for other in wanted[key])} beside it"
        case "enum":
            return f"{subject} can't be {shown}; {suggestion(str(value), map(str, wanted))}"
        case "const":
            return f"{subject} must be {wanted}, not {shown}"
        case "pattern":
            fix = error.schema.get("patternErrorMessage", f"it must match {wanted}")
            return f"{subject} can't be {shown}; {fix}"
        case "minItems" | "minProperties" | "minLength" if wanted == 1:
            return f"{subject} is empty; fill it in or remove it"
        case "minItems" | "minProperties":
            return f"{subject} needs at least {wanted} entries"
        case "maxItems" | "maxProperties":
            return f"{subject} has {len(value):,} entries, over the limit of {wanted:,}; remove some"
        case "maxLength":
            return f"{subject} is over the limit of {wanted:,} characters; shorten it"
        case "minimum":
            return f"{subject} must be at least {wanted:,}, not {value}"
        case "maximum":
            return f"{subject} must be at most {wanted:,}, not {value}"
        case "uniqueItems":
            return f"{subject} lists the same thing twice; remove one"
    return f"{subject}: {error.schema.get('errorMessage') or error.message[:200]}"
