"""Reading and writing card files (schemas/card.schema.json)."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from .._input import InvalidInput, parse_yaml, read_yaml
from .._rules import Catalogues
from ..protocol import CardFacts
from .model import Card

_LARGEST_FILE = 256 * 1024
_KEY = re.compile(r"""^["']?(\w+)["']? *:""", re.MULTILINE)
_TYPE_LINE = ("supertypes", "types", "subtypes")
_NAME = re.compile(r"""^["']?name["']? *: *(?:"(.+?)"|'(.+)'|([^\s>|].*?))\s*(?: #.*)?$""", re.MULTILINE)
_PLAIN = re.compile(r"[A-Za-z][A-Za-z' _-]*[A-Za-z]")
_YAML_WORDS = ("null", "true", "false", "yes", "no", "on", "off")
_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_SAYS_COLORLESS = re.compile(r"^devoid\b|^[^:,.]* is colorless\.", re.MULTILINE | re.IGNORECASE)


def read_card(path: Path, catalogues: Catalogues) -> Card:
    document = read_yaml(path, "card")
    today = _as_printed({key: document.data[key] for key in document.data.keys() - {"format", "editions"}})
    overrides = document.data.get("editions", {})
    if unknown := [edition for edition in overrides if edition not in catalogues]:
        raise InvalidInput(
            document.problem(overrides, key, catalogues.missing_edition(key)) for key in unknown
        )
    editions = {edition: msgspec.convert(today | facts, CardFacts) for edition, facts in overrides.items()}
    return Card(msgspec.convert(today, CardFacts), editions, path, overrides)


def _as_printed(typed: dict[str, Any]) -> dict[str, Any]:
    """A face with the capitals and the colors that a person may leave out."""
    face = dict(typed)
    for key in face.keys() & _TYPE_LINE:
        face[key] = [word.title() if word.islower() else word for word in face[key]]
    if face.get("mana_cost"):
        face["mana_cost"] = face["mana_cost"].upper()
    if face.get("back"):
        face["back"] = _as_printed(face["back"])
    return {"colors": _colors_of_cost(face)} | face


def _colors_of_cost(face: dict[str, Any]) -> list[str]:
    """202.2, unless the text takes them away."""
    cost = "" if _SAYS_COLORLESS.search(face.get("text", "")) else face.get("mana_cost") or ""
    return [color for letter, color in _COLORS.items() if letter in cost]


def peek_name(path: Path) -> str | None:
    """The name in a card file, without the cost of checking it; None if it doesn't look like one."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE)
    except OSError:
        return None
    text = data.decode(json.detect_encoding(data), errors="replace").replace("\r", "\n")
    keys = set(_KEY.findall(text))
    # An engine's own card files have keys of their own. One of ours may lack `format`, and must be told so.
    if "format" not in keys and not {"name", "types"} <= keys <= set(CardFacts.__struct_fields__):
        return None
    name = _NAME.search(text)
    if name and "\\" not in name[0]:
        return name[1] or name[2] or name[3]
    try:
        return str(read_yaml(path, "card").data["name"])
    except InvalidInput:
        return path.stem


def card_text(facts: CardFacts, overrides: Mapping[str, Any]) -> str:
    """The YAML of a card file with these facts. Raises `InvalidInput` if they could not be read back."""
    data = {"format": 1, **msgspec.to_builtins(facts)} | ({"editions": dict(overrides)} if overrides else {})
    if facts.layout == "normal":  # msgspec knows a default by identity, which text from a file lacks
        data.pop("layout", None)
    data.get("back", {}).pop("layout", None)  # only the whole card has one
    for face in (data, data.get("back", {})):
        if not face.get("colors") and _colors_of_cost(face):
            face["colors"] = []
    text = "\n".join(_lines(data, "")) + "\n"
    parse_yaml(text, facts.name, "card")
    return text


def _lines(facts: dict[str, object], indent: str) -> Iterator[str]:
    for key, value in facts.items():
        if isinstance(value, dict):
            yield f"{indent}{key}:{'' if value else ' {}'}"
            yield from _lines(value, f"{indent}  ")
        elif isinstance(value, list | tuple):
            yield f"{indent}{key}: [{', '.join(map(_scalar, value))}]"
        elif key == "text" and isinstance(value, str) and _fits_a_block(value):
            yield f"{indent}{key}: |-"
            yield from (f"{indent}  {line}" for line in value.split("\n"))
        else:
            yield f"{indent}{key}: {_scalar(value)}"


def _fits_a_block(text: str) -> bool:
    return all(line and line == line.strip() and line.isprintable() for line in text.split("\n"))


def _scalar(value: object) -> str:
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _YAML_WORDS:
        return value
    return json.dumps(value, ensure_ascii=not str(value).isprintable())
