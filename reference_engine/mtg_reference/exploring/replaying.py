"""Playing a rehearsed game again with one thing changed, to see what it turns on."""

from collections import Counter
from collections.abc import Callable, Iterator, MutableSequence
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import Act, Action, Assign, Choice, Declare, ObjectState, Question, Refused, State
from mtgconform.protocol.examining import Decision, TrialStep, hidden_cards, is_compared

from ..editions import EDITIONS
from ..errors import RequestError, UnsupportedError
from ..match import Match
from ..model.abilities import Ability, Keyword, Resolving
from ..model.characteristics import Characteristics
from ..model.context import Context
from ..model.events import Move
from ..model.game import Game
from ..model.objects import GameObject
from ..model.tree import Instruction, rewritten
from ..tracking import faces, layers
from .rehearsal import Rehearsal
from .stage import THE_CARD, UNPLAYABLE

_MOST_SHUFFLES = 5
_HIDDEN = ("library", "hand")


class _DoNothing(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        pass


def _idle(part: Ability) -> Ability:
    """One that uses the stack still does, so that the same inputs can be played."""
    if not isinstance(part, Resolving):
        return Ability()
    modes = tuple(replace(mode, instruction=_DoNothing()) for mode in part.body.modes)
    return replace(part, body=replace(part.body, modes=modes))


class _Without(Match):
    """One part of the card does nothing."""

    def __init__(self, table: Rehearsal, part: Ability) -> None:
        self._part = part
        super().__init__(table.start, EDITIONS[table.start.edition])

    def new_game(self) -> Game:
        game = super().new_game()
        card = game.named_object(THE_CARD)
        card.printed = card.copiable = card.base = card.now = self._stripped(card.printed)
        faces.show_face(card)
        game.note_change()
        layers.refresh(game)
        return game

    def _stripped(self, card: Characteristics) -> Characteristics:
        abilities = tuple(rewritten(one, {self._part: _idle(self._part)}.get) for one in card.abilities)
        return replace(card, abilities=abilities, faces=tuple(map(self._stripped, card.faces)))


class _Stacked(Random):
    """Shuffles so that cards with the nth of the names come first."""

    nth = 0

    def shuffle(self, x: MutableSequence[Any]) -> None:
        names = sorted(set(map(_name, x)))
        alike_turned = x[::-1] if self.nth % 2 else x  # cards of one name change places too
        x[:] = sorted(alike_turned, key=lambda one: (names.index(_name(one)) - self.nth) % len(names))


def _name(shuffled: GameObject | Move) -> str:
    return (shuffled.subject if isinstance(shuffled, Move) else shuffled).now.name


class _Rigged(Match):
    def __init__(self, table: Rehearsal, nth: int) -> None:
        self._nth = nth
        super().__init__(table.start, EDITIONS[table.start.edition])

    def new_game(self) -> Game:
        game, random = super().new_game(), _Stacked(self._nth)
        random.nth = self._nth
        game.take_chance_from(random)
        return game


def states(match: Match, table: Rehearsal) -> Iterator[State | None]:
    """After each of the table's steps. None, and no more, once the game has gone another way."""
    for begin, end in zip([0, *table.ends], table.ends, strict=False):
        try:
            same = all(
                isinstance(match.take(request), Refused) == was_refused
                for request, was_refused in table.inputs[begin:end]
            )
        except (RequestError, UnsupportedError):
            same = False
        yield match.state() if same else None
        if not same:
            return


def turns_on(table: Rehearsal, part: Ability, *, sight: bool = False) -> bool:
    """Whether anything that a case would compare is otherwise if that part does nothing."""
    match, labels = _Without(table, part), not isinstance(part, Keyword)

    def seen(state: State) -> object:
        return _seen(state, labels), sight and [(obj.id, obj.visible_to) for obj in hidden_cards(state)]

    if not table.steps:
        return seen(match.state()) != seen(table.before)
    for state, step in zip(states(match, table), table.steps, strict=False):
        if state is None:  # which may be only for a question that a case leaves to the harness
            return not _has_the_same_steps(table, _Without(table, part), seen)
        if step.is_at_rest and seen(state) != seen(step.after):
            return True
    return False


def _repeat(table: Rehearsal, step: TrialStep) -> bool:
    """A step of another rehearsal. Says whether it was allowed."""
    request = step.request
    if isinstance(request, Act):
        return table.act(request.by, request.action)
    if request and isinstance(request.choice, Declare):
        pairs = request.choice.pairs
        is_allowed = table.declare("attack" if step.kind == "attack" else "block", request.by, pairs)
        return is_allowed or (not pairs and table.is_calm)  # to declare none needs no question
    if step.kind == "advance":
        table.advance(step.after.pending.active[0], step.after.pending.step)
    else:
        table.resolve()
    return True


def _seen(state: State, labels: bool) -> object:
    def plain(obj: ObjectState) -> ObjectState:
        keywords = (
            tuple(filter(is_compared, obj.keywords or ())) if labels and obj.zone == "battlefield" else ()
        )
        return replace(obj, abilities=(), visible_to=(), keywords=keywords)

    pending = type(state.pending), state.pending.step, len(state.pending.stack)
    objects = [obj.id if obj.zone == "library" else plain(obj) for obj in state.objects]
    return pending, state.players, objects, state.monarch, state.daytime


def settled_steps(table: Rehearsal) -> list[TrialStep]:
    """As far as they come to the same however the cards are shuffled, but for which card is hidden where."""
    steps = list(table.steps)
    if not steps or not steps[-1].shuffled:
        return steps
    names = {
        obj.name
        for state in (table.before, steps[-1].after)
        for obj in state.objects
        if obj.zone == "library"
    }
    for nth in range(min(len(names) + 1, _MOST_SHUFFLES)):
        for place, state in enumerate(islice(states(_Rigged(table, nth), table), len(steps))):
            if state and steps[place].refused:  # it records the state before play went on to the attempt
                continue
            if state is None or (moved := _elsewhere(steps[place].after, state)) is None:
                del steps[place:]
                break
            steps[place] = replace(steps[place], unsettled=steps[place].unsettled | moved)
    return steps


def _elsewhere(one: State, other: State) -> frozenset[str] | None:
    """The hidden cards that have changed places. None if the two differ in more than that."""

    def in_the_open(state: State) -> object:
        hidden = Counter((obj.owner, obj.zone) for obj in state.objects if obj.zone in _HIDDEN)
        return state.pending, state.players, hidden, [obj for obj in state.objects if obj.zone not in _HIDDEN]

    if in_the_open(one) != in_the_open(other):
        return None
    zones = {obj.id: obj.zone for obj in other.objects}
    return frozenset(obj.id for obj in one.objects if zones.get(obj.id) != obj.zone)


def _has_the_same_steps(table: Rehearsal, match: Match, seen: Callable[[State], object]) -> bool:
    """Whether the table's steps, rather than its very inputs, come to the same in that match."""
    unused: list[Decision] = []

    def answers(again: Rehearsal, question: Question) -> Iterator[Choice | Action]:
        for one in [
            one
            for one in unused
            if (one.question.kind, one.question.players) == (question.kind, question.players)
        ]:
            unused.remove(one)
            yield one.request.action if isinstance(one.request, Act) else one.request.choice
        if question.kind == "assign":  # the plainest answer, as when another player is asked than in the case
            yield Assign(amounts={question.options[0].id: question.max or 0})
        yield from table.answers(again, question)

    again = Rehearsal(table.start, answers, match=match)
    try:
        for step in table.steps:
            unused[:] = step.decisions
            if _repeat(again, step) == step.refused:
                return False
            if step.is_at_rest:
                again.resolve()
                if seen(match.state()) != seen(step.after):
                    return False
    except UNPLAYABLE:
        return False
    return True
