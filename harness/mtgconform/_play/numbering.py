"""Between the rule numbers that an engine reports and those of the edition being played."""

from .._rules import Catalogue


def reported_as(catalogue: Catalogue, number: str, edition: str) -> tuple[str, ...]:
    """What a rule of this catalogue is in `edition`; nothing if the catalogue doesn't say."""
    if catalogue.edition == edition:
        return (number,)
    if catalogue.previous and catalogue.previous.edition == edition:
        return tuple(filter(None, [catalogue.previous.predecessor(number)]))
    return catalogue.rule(number).current if catalogue.current_edition == edition else ()


def known_as(catalogue: Catalogue, number: str, edition: str) -> tuple[str, ...]:
    """The other way round: what a rule of `edition` is in this catalogue."""
    if catalogue.edition == edition:
        return (number,)
    if catalogue.previous and catalogue.previous.edition == edition:
        return tuple(filter(None, [catalogue.previous.successor(number)]))
    rules = catalogue.described.values() if catalogue.current_edition == edition else ()
    # Several rules may touch on it. Those that became it are the answer, if there are any.
    became = tuple(rule.number for rule in rules if rule.current[:1] == (number,))
    return became or tuple(rule.number for rule in rules if number in rule.current)
