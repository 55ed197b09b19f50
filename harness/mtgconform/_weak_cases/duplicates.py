"""Cases that play the same game as an earlier one, whatever they call the players and however many lands."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from msgspec import msgpack, to_builtins
from msgspec.structs import replace

from .._cases.expectations import Expect
from .._cases.model import Case, Game
from .._cases.references import Several
from ..protocol import Position
from .weakness import Weakness

_BASIC_LANDS = frozenset({"Plains", "Island", "Swamp", "Mountain", "Forest"})
_WORDING = frozenset({"line", "no_control", "if_asked"})


def near_duplicates(cases: Sequence[Case]) -> Iterator[Weakness]:
    """One that expects the same in a shared edition, or anything at all for a shared rule."""
    similar: defaultdict[Hashable, list[Case]] = defaultdict(list)
    for case in cases:  # cheap, and enough to set nearly every case apart
        first = case.games[0]
        cards = frozenset(card.name for card in first.position.cards[: case.listed])
        similar[cards, len(first.position.players), len(case.games)].append(case)
    for group in similar.values():
        earlier: dict[Hashable, Case] = {}
        known: dict[bytes, tuple[Hashable, Hashable]] = {}  # outright copies have their shape worked out once
        for case in group if len(group) > 1 else ():
            content = msgpack.encode([(_as_listed(case, game), game.steps) for game in case.games])
            if content not in known:
                shapes = [_shape(case, game) for game in case.games]
                known[content] = frozenset(shape[0] for shape in shapes), frozenset(shapes)
            played, checked = known[content]
            keys: list[Hashable] = [(checked, edition) for edition in case.rules]
            keys += [(played, edition, number) for edition, cited in case.rules.items() for number in cited]
            if other := next((earlier[key] for key in keys if key in earlier), None):
                yield Weakness(
                    case.path,
                    case.line,
                    "near-duplicate",
                    f"this plays the same game as `{other.id}` ({other.path}); add its rules and "
                    "expectations to that case, or change what it tests",
                )
            for key in keys:
                earlier.setdefault(key, case)


def _as_listed(case: Case, game: Game) -> Position:
    """Without the default libraries, which come last."""
    return replace(game.position, cards=game.position.cards[: case.listed])


def _shape(case: Case, game: Game) -> tuple[Hashable, Hashable]:
    """What is played, and what is expected, with each card's id replaced by what and where it is."""
    position = _as_listed(case, game)
    cards = position.cards
    copies: defaultdict[tuple[str, str, str], int] = defaultdict(int)
    marks: dict[str, Hashable] = {}
    for card in cards:
        kind = card.name, card.owner, card.zone
        copies[kind] += not (card.name in _BASIC_LANDS and card.zone == "battlefield")
        marks[card.id] = (*kind, copies[kind])

    def plain(record: object) -> Hashable:
        return marked(to_builtins(record))  # which leaves out the many fields that have their default

    def marked(value: object) -> Hashable:
        if isinstance(value, str):
            return marks.get(value, value)
        if isinstance(value, dict):
            if value.get("_") == Several.__name__:
                return value.get("count"), frozenset(map(marked, value["among"]))
            return frozenset([(key, marked(item)) for key, item in value.items() if key not in _WORDING])
        return tuple(map(marked, value)) if isinstance(value, tuple) else value

    placed = frozenset(plain(card) for card in cards)
    # The order of a library matters, and so does that of permanents, which is their age.
    order = tuple(
        marks[c.id] for c in cards if c.zone in ("library", "battlefield") and copies[c.name, c.owner, c.zone]
    )
    seats = tuple(plain(replace(player, name="")) for player in position.players)
    setting = plain(replace(position, players=(), cards=()))
    steps = tuple(plain(step) for step in game.steps if not isinstance(step, Expect))
    expected = tuple(plain(step) for step in game.steps if isinstance(step, Expect))
    return (setting, seats, placed, order, steps), expected
