"""One warning."""

from typing import Literal, NamedTuple


class Weakness(NamedTuple):
    path: str
    line: int
    kind: Literal["no-control", "already-holds", "forced-choice", "near-duplicate", "not-played"]
    message: str
