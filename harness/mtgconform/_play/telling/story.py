"""A game in plain words, made from the case alone."""

from collections.abc import Iterator

from msgspec import Struct

from ..._cases import steps as s
from ..._cases.expectations import Expect
from ..._cases.model import Case, Game
from ..._cases.names import Names
from ...protocol import Position
from ..outcome import Table
from .deeds import Display, listed, tell_choice, tell_step
from .expectations import tell_expected
from .table import starting_table
from .words import STEPS, sentence, series

_VARIANTS = {
    "two-headed-giant": "Two-Headed Giant",
    "emperor": "Emperor",
    "team-vs-team": "Team vs. Team",
    "planechase": "Planechase",
    "commander": "Commander",
}


class ToldStep(Struct, frozen=True):
    number: int
    line: int
    text: str
    details: tuple[str, ...] = ()  # its choices, or what it expects


class Story(Struct, frozen=True):
    setting: tuple[str, ...]
    table: Table
    steps: tuple[ToldStep, ...]


def tell(case: Case, game: Game) -> Story:
    names = Names(case)
    name = names.display
    steps = tuple(
        ToldStep(number, step.line, tell_step(name, step), tuple(_details(name, step)))
        for number, step in enumerate(game.steps, 1)
    )
    return Story(
        tuple(map(sentence, _setting(name, game.position))), starting_table(case, game, names), steps
    )


def _setting(name: Display, position: Position) -> Iterator[str]:
    kind = f"a game of {_VARIANTS[position.variant]}" if position.variant in _VARIANTS else "a game"
    yield f"{kind} between {series(player.name for player in position.players)}, in that turn order"
    if position.teams:
        yield f"the teams are {'; '.join(listed(name, team) for team in position.teams)}"
    ranges = {player.range for player in position.players}
    if len(ranges) == 1 and None not in ranges:
        yield f"everyone's range of influence is {ranges.pop()}"
    if position.monarch:
        yield f"{name(position.monarch)} is the monarch"
    if position.daytime:
        yield f"it is {position.daytime}"
    for card in position.cards:
        if chosen := card.chosen:
            values = (
                chosen.name,
                chosen.type,
                chosen.color,
                chosen.player and name(chosen.player),
                chosen.number,
            )
            yield f"for {name(card.id)}, the choice was {series(str(v) for v in values if v is not None)}"
    if position.decks:
        yield f"the decks are {position.decks}"
    if not position.shuffle:
        yield "the decks are not shuffled"
    if previous := position.previous_game:
        result = f"{name(previous.loser)} lost it" if previous.loser else "it was a draw"
        yield f"{name(previous.chooser)} chose who started the last game, and {result}"
    elif position.step == "pregame":
        yield f"{name(position.turn)} goes first"
    else:
        yield f"it is {name(position.turn)}'s {STEPS[position.step]}"


def _details(name: Display, step: s.Step) -> Iterator[str]:
    if isinstance(step, Expect):
        yield from map(sentence, tell_expected(name, step))
        return
    for choice in step.choices:
        yield sentence(tell_choice(name, choice))
        if choice.offered is not None:
            yield f"The options are exactly {listed(name, choice.offered)}."
        if choice.expect:
            yield from (
                f"While that is being decided, {fact}." for fact in tell_expected(name, choice.expect)
            )
