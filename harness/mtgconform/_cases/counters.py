"""Reading `counters`, in a position or an expectation."""

import re

from .._input import quoted
from .mistakes import Mistake, Node

_CHANGES_SIZE = re.compile(r"[-+][0-9]+/[-+][0-9]+")


def read_counters(node: Node) -> dict[str, int]:
    counters: dict[str, int] = {}
    for typed, number in node.items():
        kind = typed.lower().replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-").replace(" /", "/")
        kind = kind.replace("/ ", "/").strip()
        if kind in counters or not kind or (kind[0] in "+-0123456789" and not _CHANGES_SIZE.fullmatch(kind)):
            message = f"{quoted(typed)} is no kind of counter, or is repeated; write one like +1/+1"
            raise Mistake(node, typed, message, at_key=True)
        counters[kind] = number
    return counters


def read_player_counters(node: Node) -> dict[str, int]:
    counters = read_counters(node)
    if "poison" in counters:
        raise Mistake(node, None, f"poison has a key of its own; write `poison: {counters['poison']}`")
    return counters
