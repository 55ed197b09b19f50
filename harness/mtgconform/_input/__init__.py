"""Reading the YAML files that people type: strictly, within limits, and with located errors.

    document = read_yaml(path, "card")       # checked against schemas/card.schema.json
    card = document.data                     # plain dicts, lists, text, numbers, booleans and None
    raise InvalidInput([document.problem(card, "name", "cause; fix")])

The schema decides what a scalar is. Wherever it allows text, the scalar is the text that was typed,
quoted or not (`801.10`, `+2`, `No`); elsewhere it becomes the number or boolean that the schema asks for.
Mapping keys are always text.
"""

from .document import Document
from .parser import Limits
from .problems import InvalidInput, Problem, nearest, quoted, suggestion
from .reading import parse_yaml, read_yaml

__all__ = [
    "Document",
    "InvalidInput",
    "Limits",
    "Problem",
    "nearest",
    "parse_yaml",
    "quoted",
    "read_yaml",
    "suggestion",
]
