"""A game in plain words, made from the case alone."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from ..._cases import steps as s
from ..._cases.expectations import Count, Expect
from ..._cases.model import Case, Game
from ..._cases.names import Names
from ..._text import counted
from ...protocol import Position
from ..outcome import Table
from ..references import Listed
from .table import starting_table
from .words import STEPS, sentence, series

_VARIANTS = {
    "two-headed-giant": "Two-Headed Giant",
    "emperor": "Emperor",
    "team-vs-team": "Team vs. Team",
    "planechase": "Planechase",
    "commander": "Commander",
}
_PLACES = {
    "battlefield": "on the battlefield",
    "stack": "on the stack",
    "exile": "in exile",
    "command": "in the command zone",
    "ante": "in the ante",
    "phased-out": "in the phased-out zone",
    "gone": "gone from the game",
}
_STATUSES = {"playing": "is still playing", "lost": "has lost", "won": "has won", "drew": "has drawn"}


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
    teller = Teller(names)
    steps = tuple(
        ToldStep(number, step.line, teller.step(step), tuple(teller.details(step)))
        for number, step in enumerate(game.steps, 1)
    )
    return Story(
        tuple(map(sentence, teller.setting(game.position))), starting_table(case, game, names), steps
    )


class Teller:
    """Puts the parts of a case into words."""

    def __init__(self, names: Names) -> None:
        self._name = names.display

    def setting(self, position: Position) -> Iterator[str]:
        name = self._name
        kind = f"a game of {_VARIANTS[position.variant]}" if position.variant in _VARIANTS else "a game"
        yield f"{kind} between {series(player.name for player in position.players)}, in that turn order"
        if position.teams:
            yield f"the teams are {'; '.join(self._all(team) for team in position.teams)}"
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

    def step(self, step: s.Step) -> str:
        match step:
            case s.Act():
                return sentence(self._attempt(self.deed(step.by, step.decided_by, step.action), step.refused))
            case s.Resolve():
                until = "the top of the stack has resolved" if step.what == "top" else "the stack is empty"
                return f"Everyone passes until {until}."
            case s.Advance():
                return f"Everyone passes until {self.goal(step)}."
            case Expect():
                return "Check the game."

    def details(self, step: s.Step) -> Iterator[str]:
        if isinstance(step, Expect):
            yield from map(sentence, self.expected(step))
            return
        for choice in step.choices:
            yield sentence(self.choice(choice))
            if choice.offered is not None:
                yield f"The options are exactly {self._all(choice.offered)}."
            if choice.expect:
                yield from (f"While that is being decided, {fact}." for fact in self.expected(choice.expect))

    def goal(self, step: s.Advance) -> str:
        whose = {None: "this turn", "next": "the next turn"}.get(step.turn) or self._name(step.turn or "")
        return f"{whose}'s {STEPS[step.step]}"

    def choice(self, choice: s.Choice) -> str:
        answer = choice.answer
        if isinstance(answer, s.Concede):
            attempter = choice.decided_by if choice.refused else answer.player
            deed = (
                f"{self.deed(answer.player, attempter, answer)} while {self._name(choice.by)} is being asked"
            )
        else:
            deed = self.deed(choice.by, choice.decided_by, answer)
        deed += f' to "{choice.text}"' if choice.text else ""
        deed += f" for {self._name(choice.source)}" if choice.source else ""
        return self._attempt(f"{deed}, if asked" if choice.if_asked else deed, choice.refused)

    def deed(self, by: str, decided_by: str, what: s.Action | s.Answer | s.Pass | s.Declare) -> str:
        """`Bianca (with Alex deciding) casts Shock`."""
        who = (
            self._name(by)
            if by == decided_by
            else f"{self._name(by)} (with {self._name(decided_by)} deciding)"
        )
        deed = f"{who} {self._action(what) if isinstance(what, s.Action) else self._answer(what)}"
        if (pay := getattr(what, "pay", None)) is not None:
            deed += f", paying with {series(map(self._payment, pay), empty='the mana pool alone')}"
        return deed

    def expected(self, expect: Expect) -> Iterator[str]:
        for field, value in expect.game.named():
            yield self._game_fact(field, value)
        for player in expect.players:
            facts = series(self._player_fact(*field) for field in player.fields.named())
            yield f"{self._name(player.player)} {facts}"
        for card in expect.cards:
            yield f"{self._name(card.card)} {series(self._card_fact(*f) for f in card.fields.named())}"
        for count in expect.counts:
            yield f"the number of {self.counted(count)} is {count.number}"

    def counted(self, count: Count) -> str:
        things = f"{count.token.removesuffix(' Token')} tokens" if count.token else "objects"
        if count.ability:
            things = f"abilities of {self._name(count.ability)}"
        if count.copy:
            things = f"copies of {self._name(count.copy)}"
        facts = [self._card_fact(field, value) for field, value in count.fields.named() if field != "zone"]
        return f"{things} {_place(str(count.fields.zone))}{f' (each {series(facts)})' if facts else ''}"

    def _attempt(self, deed: str, refused: bool) -> str:
        return f"not allowed: {deed}" if refused else deed

    def _all(self, refs: Iterable[Listed], empty: str = "nothing") -> str:
        return series(map(self._name, refs), empty=empty)

    def _action(self, action: s.Action) -> str:
        if isinstance(action, s.Concede):
            return "concedes"
        card = self._name(action.card)
        if face := getattr(action, "face", None):
            card = f"{card} as {face}"
        if using := getattr(action, "using", None):
            card += " for an alternative cost" if using == "alternative" else f" using {using}"
        if ability := getattr(action, "ability", None):
            card += f' ("{ability}")'
        if isinstance(action, s.Play):
            return f"plays {card}"
        if isinstance(action, s.TapForMana):
            return f"taps {card} for {action.mana or 'mana'}"
        x = [] if action.x is None else [f"with X = {action.x}"]
        if isinstance(action, s.Special):
            return ", ".join([f"takes the special action of {card}", *x])
        parts = [f"casts {card}" if isinstance(action, s.Cast) else f"activates {card}"]
        parts += [f"choosing mode {series(map(str, action.modes))}"] if action.modes else []
        parts += x
        parts += [f"targeting {self._all(action.targets)}"] if action.targets else []
        parts += [f"divided {series(map(str, action.divide))}"] if action.divide else []
        return ", ".join(parts)

    def _payment(self, payment: s.Payment) -> str:
        if isinstance(payment, s.PayLife):
            return f"{payment.amount} life"
        if isinstance(payment, s.PayConvoke):
            return f"{self._name(payment.creature)} (convoke)"
        if isinstance(payment, s.PayWith):
            return f"{self._name(payment.object)} ({payment.keyword})"
        if isinstance(payment, s.PayPool):
            return f"{payment.mana or 'nothing'} from the mana pool"
        return (
            f"{payment.mana} from {self._name(payment.source)}"
            if payment.mana
            else self._name(payment.source)
        )

    def _answer(self, answer: s.Answer | s.Pass | s.Declare) -> str:
        name = self._name
        match answer:
            case s.Pass():
                return "passes priority"
            case s.Declare() if not answer.pairs:
                return f"declares no {answer.kind}"
            case s.Declare():
                verb = "attacks" if answer.kind == "attackers" else "blocks"
                return f"{verb} {series(f'{name(other)} with {name(own)}' for own, other in answer.pairs)}"
            case s.Pick():
                return f"picks {self._all(answer.picks)}"
            case s.First():
                return f"applies {name(answer.effect)} first"
            case s.Order():
                return f"chooses the order {', then '.join(map(name, answer.items))}"
            case s.Accept():
                return "says yes" if answer.yes else "says no"
            case s.Mulligan():
                return "takes a mulligan" if answer.yes else "keeps"
            case s.ChooseModes():
                return f"chooses mode {series(map(str, answer.modes))}"
            case s.ChooseColor():
                return f"chooses {answer.color}"
            case s.ChooseNumber():
                return f"chooses {answer.number}"
            case s.ChooseName():
                return f"names {answer.name}"
            case s.Coin() if answer.side in ("win", "lose"):
                return f"{answer.side}s the flip"
            case s.Coin():
                return f"flips {answer.side}"
            case s.Die():
                return f"rolls {answer.number}"
            case s.Random():
                return f"picks {self._all(answer.picks)} at random"
            case s.Piles():
                return f"makes the piles {series(f'[{self._all(pile)}]' for pile in answer.piles)}"
            case s.Assign():
                return f"assigns {series(f'{amount} to {name(ref)}' for ref, amount in answer.amounts)}"

    def _game_fact(self, field: str, value: Any) -> str:
        match field:
            case "turn":
                return f"it is {self._name(value)}'s turn"
            case "step":
                return f"it is the {STEPS[value]}"
            case "priority":
                return f"{self._name(value)} has priority"
            case "monarch":
                return f"{self._name(value) if value else 'nobody'} is the monarch"
            case "daytime":
                return f"it is {value or 'neither day nor night'}"
            case "over":
                return "the game is over" if value else "the game is not over"
            case _:
                return f"the stack holds {self._contents(value, 'object')}" if value else "the stack is empty"

    def _player_fact(self, field: str, value: Any) -> str:
        match field:
            case "life" | "poison":
                return f"has {value} {field}"
            case "counters":
                return self._card_fact(field, value)
            case "commander_damage":
                return "has taken " + series(
                    f"{n} commander damage from {self._name(id)}" for id, n in value.items()
                )
            case "emblems" if isinstance(value, tuple) and value:
                return "has " + series(f'an emblem with "{words}"' for words in value)
            case "emblems":
                return f"has {counted(value or 0, 'emblem')}"
            case "status":
                return _STATUSES[value]
            case "mana":
                return f"has {value or 'nothing'} in their mana pool"
            case "decided_by":
                return f"has their decisions made by {self._name(value)}"
            case "shuffled":
                return "has shuffled" if value else "has not shuffled"
            case "deck_legal":
                return "has a legal deck" if value else "has an illegal deck"
            case "battlefield":
                return f"controls {self._contents(value, 'permanent')}"
            case _:
                return f"has {self._contents(value, 'card')} {_place(field, 'their')}"

    def _card_fact(self, field: str, value: Any) -> str:
        match field:
            case "zone":
                return f"is {_place(value)}"
            case "name":
                return f"is named {value}" if value else "has no name"
            case "owner" | "controller":
                return f"is {'owned' if field == 'owner' else 'controlled'} by {self._name(value)}"
            case "attached_to":
                return f"is attached to {self._name(value) if value else 'nothing'}"
            case "visible_to":
                return f"can be seen by {self._all(value, 'nobody')}"
            case "attacks":
                return f"is attacking {self._name(value) if value else 'nothing'}"
            case "blocks" | "targets":
                return f"{field} {self._all(value)}"
            case "protector":
                return f"is protected by {self._name(value) if value else 'nobody'}"
            case "commander":
                return f"is {'' if value else 'not '}a commander"
            case "casts":
                return f"has been cast {counted(value, 'time')} from the command zone"
            case "abilities" if value:
                return "has " + series(f'an ability with "{words}"' for words in value)
            case "abilities":
                return "has no abilities, keywords aside"
            case "x" if value is not None:
                return f"has X = {value}"
            case "damage":
                return f"has {value} damage"
            case "counters":
                return "has " + series(counted(count, f"{kind} counter") for kind, count in value.items())
        if isinstance(value, bool):
            return f"is {'' if value else 'not '}{field.replace('_', ' ')}"
        if value is None or value == ():
            return f"has no {field}"
        shown = ", ".join(map(str, value)) if isinstance(value, tuple) else value
        return f"has {field.replace('_', ' ')} {shown}"

    def _contents(self, value: Any, noun: str) -> str:
        if isinstance(value, int):
            return counted(value, noun)
        return f"exactly {self._all(value)}" if value else "nothing"


def _place(zone: str, whose: str = "the") -> str:
    return _PLACES.get(zone, f"in {whose} {zone}")
