"""Matching what can pay to the symbols of a cost."""

from collections.abc import Sequence

Symbols = Sequence[frozenset[str]]
"""For each symbol, the types of mana that pay it; or for each supply, the types that it can be."""


def match(symbols: Symbols, supplies: Symbols) -> dict[int, int] | None:
    """Give each symbol a supply that can pay it, using the earliest supplies that will do.

    The result maps a supply's index to its symbol's; None if the cost can't be paid.
    """
    paid_by: dict[int, int] = {}
    for supply in range(len(supplies) if len(symbols) <= len(supplies) else 0):
        if len(paid_by) == len(symbols):
            break
        _place(supply, symbols, supplies, paid_by, set())
    return {supply: n for n, supply in paid_by.items()} if len(paid_by) == len(symbols) else None


def _place(
    supply: int, symbols: Symbols, supplies: Symbols, paid_by: dict[int, int], tried: set[int]
) -> bool:
    """Take a symbol that is still open, or else one whose supply can move to another."""
    for n, symbol in enumerate(symbols):
        if n not in paid_by and not symbol.isdisjoint(supplies[supply]):
            paid_by[n] = supply
            return True
    for n, symbol in enumerate(symbols):
        if n not in tried and not symbol.isdisjoint(supplies[supply]):
            tried.add(n)
            if _place(paid_by[n], symbols, supplies, paid_by, tried):
                paid_by[n] = supply
                return True
    return False
