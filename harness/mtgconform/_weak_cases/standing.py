"""Cases whose steps lead to nothing that was not so at the start: an engine could pass by doing nothing."""

from collections.abc import Iterator
from typing import Any

from .._cases.expectations import Expect
from .._cases.model import Case, Game
from .._cases.references import Several
from .._cases.steps import Act
from ..protocol import CardSetup, Position
from .weakness import Weakness

_ZONES = frozenset({"hand", "graveyard", "exile", "library", "sideboard", "ante", "command", "battlefield"})
_AS_SET_UP = frozenset(
    {"zone", "owner", "tapped", "damage", "attached_to", "summoning_sick"}
    | {"commander", "casts", "transformed", "face_down", "protector"}
)


def later_expectations(game: Game) -> tuple[Expect, ...]:
    """Those that come after something has been played."""
    first = next((n for n, step in enumerate(game.steps) if not isinstance(step, Expect)), len(game.steps))
    return tuple(step for step in game.steps[first:] if isinstance(step, Expect))


def standing_still(case: Case) -> Weakness:
    line = next(expect.line for game in case.games for expect in later_expectations(game))
    return Weakness(
        case.path,
        line,
        "already-holds",
        "all that the case expects already holds in its start position; also expect something that its "
        "steps change, such as where the spell ends up, or add a branch in which the effect does happen",
    )


def already_holds(case: Case) -> bool | None:
    """None if it takes an engine to tell, as with a power or a type."""
    verdicts: set[bool | None] = set()
    for game in case.games:
        if game.position.step == "pregame" or _checks_in_other_ways(game):
            return False
        for expect in later_expectations(game):
            for verdict in _at_start(game.position, expect):
                if verdict is False:
                    return False
                verdicts.add(verdict)
    return None if None in verdicts else bool(verdicts)


def _checks_in_other_ways(game: Game) -> bool:
    """A refusal is a check, and so is a question that must be asked."""
    for step in game.steps:
        if isinstance(step, Act) and step.refused:
            return True
        if not isinstance(step, Expect) and any(c.refused or c.offered or c.expect for c in step.choices):
            return True
    return False


def _at_start(position: Position, expect: Expect) -> Iterator[bool | None]:
    for field, value in expect.game.named():
        if field in ("turn", "priority"):
            yield True if value == position.turn else None if position.teams else False
        elif field in ("step", "monarch", "daytime"):
            yield value == getattr(position, field)
        else:
            yield not value
    for card in expect.cards:
        setup = next((each for each in position.cards if each.id == card.card), None)
        for field, value in card.fields.named():
            if setup:
                yield _card(position, setup, field, value)
            else:
                yield None if any(each.token for each in position.cards) else False
    for player in expect.players:
        for field, value in player.fields.named():
            yield _player(position, player.player, field, value)
    for count in expect.counts:
        no_tokens = count.token and not any(card.token for card in position.cards)
        yield count.number == 0 if no_tokens or count.fields.zone == "stack" else None


def _card(position: Position, card: CardSetup, field: str, value: Any) -> bool | None:
    if field in _AS_SET_UP:
        return bool(getattr(card, field) == value)
    if field in ("attacking", "attacks", "blocking", "blocks", "blocked", "flipped", "phased_out"):
        return not value
    if field == "counters":
        return all(card.counters.get(kind, 0) == count for kind, count in value.items())
    if field == "controller" and card.zone == "battlefield":
        enchanted = any(other.attached_to == card.id for other in position.cards)
        return None if enchanted else bool(value == (card.controller or card.owner))
    return None


def _player(position: Position, player: str, field: str, value: Any) -> bool | None:
    setup = next(setup for setup in position.players if setup.id == player)
    if field in ("life", "poison"):
        return bool(getattr(setup, field) == value)
    if field in ("counters", "commander_damage"):
        return all(getattr(setup, field).get(key, 0) == amount for key, amount in value.items())
    if field in ("status", "decided_by"):
        return value in ("playing", player)
    if field not in _ZONES:
        return not value
    if field == "battlefield" and any(card.attached_to for card in position.cards):
        return None
    held = [c.id for c in position.cards if c.zone == field and (c.controller or c.owner) == player]
    if isinstance(value, int):
        return value == len(held)
    if any(isinstance(ref, Several) for ref in value):
        return (
            None if sum(ref.count if isinstance(ref, Several) else 1 for ref in value) == len(held) else False
        )
    return list(value) == held if field == "library" else set(value) == set(held)
