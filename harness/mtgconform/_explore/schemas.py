"""The JSON Schemas of `cards check` and `explore`, made from their types.

After changing a type, write them again with `python -m mtgconform._explore.schemas`.
"""

import json

from .._files import write_atomically
from .._paths import SCHEMAS
from .._results.schemas import file_schema
from .checking import CardCheck
from .model import Exploration


def schema_files() -> dict[str, str]:
    schemas = {
        "card-check.schema.json": file_schema(CardCheck, "mtgconform cards check", 1),
        "exploration.schema.json": file_schema(Exploration, "mtgconform explore", 1),
    }
    return {name: json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}


if __name__ == "__main__":
    for file, text in schema_files().items():
        write_atomically(SCHEMAS / file, text)
