"""The JSON Schemas of the results and of the protocol, made from their types.

After changing a type, write them again with `python -m mtgconform._results.schemas`.
"""

import inspect
import json
from typing import Any, get_args

import msgspec

from .. import protocol
from .._files import write_atomically
from .._paths import SCHEMAS
from .model import FORMAT, Results

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def file_schema(kind: type, title: str, version: int) -> dict[str, Any]:
    """For a file that holds one of that type."""
    definitions = _definitions(kind)
    top = definitions.pop(kind.__name__)
    top["properties"]["format"] = {"description": "The version of this layout.", "const": version}
    return {"$schema": _DIALECT, **top, "title": title, "$defs": definitions}


def results_schema() -> dict[str, Any]:
    return file_schema(Results, "mtgconform results", FORMAT)


def protocol_schema() -> dict[str, Any]:
    def one_of(messages: object, description: str) -> dict[str, Any]:
        choices = [{"$ref": f"#/$defs/{message.__name__}"} for message in get_args(messages)]
        return {"description": description, "type": "object", "required": ["type", "seq"], "anyOf": choices}

    return {
        "$schema": _DIALECT,
        "title": "mtgconform adapter protocol",
        "description": f"One line of JSON in version {protocol.VERSION} of the protocol. "
        "Unknown fields are ignored, so that both sides can grow.",
        "anyOf": [{"$ref": "#/$defs/Request"}, {"$ref": "#/$defs/Reply"}],
        "$defs": {
            "Request": one_of(protocol.Request, "What mtgconform writes to an adapter's stdin."),
            "Reply": one_of(protocol.Reply, "What an adapter writes to its stdout: one for each request."),
            **_definitions(protocol.Request, protocol.Reply),
        },
    }


def schema_files() -> dict[str, str]:
    """The text of each file, by name."""
    schemas = {"results.schema.json": results_schema(), "protocol.schema.json": protocol_schema()}
    return {name: json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}


def _definitions(*types: object) -> dict[str, Any]:
    _, definitions = msgspec.json.schema_components(types, ref_template="#/$defs/{name}")
    return {name: _tidied(definitions[name]) for name in sorted(definitions)}


def _tidied(node: Any) -> Any:
    """Without OpenAPI's `discriminator`, which strict validators reject, or a docstring's indentation."""
    if isinstance(node, list | tuple):
        return [_tidied(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: inspect.cleandoc(value) if key == "description" and isinstance(value, str) else _tidied(value)
        for key, value in node.items()
        if key != "discriminator"
    }


if __name__ == "__main__":
    for file, text in schema_files().items():
        write_atomically(SCHEMAS / file, text)
