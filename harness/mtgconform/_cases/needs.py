"""Which of the protocol's optional words a game can't be played without."""

from collections.abc import Iterator, Sequence

from ..protocol import Chance, Position
from . import steps as s
from .expectations import Expect

_CHANCES: dict[type, Chance] = {s.Coin: "coin", s.Die: "die", s.Random: "random"}
_ALWAYS_CAST = ("morph", "flashback")  # every adapter takes these


def scripted(steps: Sequence[s.Step]) -> tuple[Chance, ...]:
    """The kinds of chance whose outcome the steps settle."""
    kinds = {type(choice.answer) for step in steps if not isinstance(step, Expect) for choice in step.choices}
    return tuple(chance for kind, chance in _CHANCES.items() if kind in kinds)


def needs(position: Position, listed: int, steps: Sequence[s.Step]) -> tuple[str, ...]:
    """`listed` says how many of the position's cards come before the default libraries."""
    words = list(_of_position(position, listed))
    for step in steps:
        if isinstance(step, s.Act):
            words += _of_deed(step.action)
        if not isinstance(step, Expect):
            words += [word for choice in step.choices for word in _of_deed(choice.answer)]
    return tuple(dict.fromkeys(words))


def untaken(needed: Sequence[str], takes: Sequence[str]) -> list[str]:
    """Those that an adapter has declared neither by themselves nor by their family."""
    return [word for word in needed if word not in takes and word.partition(":")[0] not in takes]


def _of_position(position: Position, listed: int) -> Iterator[str]:
    if position.variant == "commander":
        yield "commander"
    if position.decks == "commander":
        yield "decks:commander"
    yield from _set(position, "monarch", "daytime")
    yield from (f"scripted:{chance}" for chance in position.scripted)
    for player in position.players:
        yield from _set(player, "poison", "commander_damage")
        if player.counters:
            yield "player_counters"
    for card in position.cards[:listed]:
        yield from _set(card, "casts", "transformed", "face_down", "chosen", "protector")
        if card.token:
            yield "token" if card.facts else "token_copy"


def _set(record: object, *fields: str) -> list[str]:
    return [field for field in fields if getattr(record, field)]


def _of_deed(deed: s.Action | s.Answer | s.Pass | s.Declare) -> Iterator[str]:
    if getattr(deed, "face", None):
        yield "face"
    match deed:
        case s.Cast(using=str()) if deed.using not in _ALWAYS_CAST:
            yield f"using:{deed.using}"
        case s.Special():
            yield from [f"using:{deed.using}"] if deed.using else []
            yield from ["special:x"] if deed.x is not None else []
        case s.Activate() if deed.divide:
            yield "activate:divide"
        case s.TapForMana():
            yield from ["tap_for_mana:ability"] if deed.ability else []
            yield from ["tap_for_mana:pay"] if deed.pay is not None else []
        case s.Accept(pay=tuple()):
            yield "accept:pay"
        case s.Declare(pay=tuple()):
            yield "declare:pay"
    for payment in getattr(deed, "pay", None) or ():
        if isinstance(payment, s.PayWith):
            yield f"pay:{payment.keyword}"
        elif isinstance(payment, s.PayPool):
            yield "pay:pool"
