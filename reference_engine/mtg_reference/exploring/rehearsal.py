"""Playing a made-up game, and writing it down in the steps that a case has."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, get_args

from mtgconform import protocol as p
from mtgconform.protocol.examining import Decision, TrialStep, is_among_equals

from ..editions import EDITIONS
from ..match import Match
from ..model.abilities import FOREVER, Ability, Triggered
from ..model.context import Announcement
from ..model.game import Game, Input
from .paying import with_payment
from .stage import NoSceneError

_ORDER = {step: place for place, step in enumerate(get_args(p.Step))}
_MOST_INPUTS = 400
Kind = Literal["act", "attack", "block", "resolve", "advance"]
Declared = Sequence[tuple[str, str]]
Chooser = Callable[["Rehearsal", p.Question], Iterable[p.Choice | p.Action]]


class Rehearsal:
    """Each method moves the game on just as the harness will for the step that it records."""

    def __init__(
        self, start: p.Start, answers: Chooser, *, offers_are_settled: bool = True, match: Match | None = None
    ) -> None:
        """`answers` gives those to try for a question, the preferred one first."""
        self.start, self.answers, self._offers_are_settled = start, answers, offers_are_settled
        self.match = match or Match(start, EDITIONS[start.edition])
        self.before = self.match.state()
        self.steps: list[TrialStep] = []
        self.inputs: list[tuple[Input, bool]] = []  # all that were sent, and whether each was refused
        self.ends: list[int] = []  # how many of those had been sent by the end of each step
        self.announced: dict[str, Announcement] = {}  # all that has been on the stack
        self.tapped_for_mana: list[Ability] = []  # the mana abilities that a plot has used
        self.choices = 0  # how many targets or kinds of mana were worth a game each
        self.lasting: list[Ability] = []  # the effects that were left when the point had been made
        self.steps_to_the_point = _MOST_INPUTS
        self._decisions: list[Decision] = []
        self._listed = {one.id for one in start.position.cards} | {one.id for one in start.position.players}

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def pending(self) -> p.Pending:
        return self.match.pending

    @property
    def is_over(self) -> bool:
        return isinstance(self.pending, p.GameOver)

    @property
    def is_calm(self) -> bool:
        return isinstance(self.pending, p.Priority)

    @property
    def actions(self) -> list[p.Action]:
        """Those that were allowed."""
        return [
            step.request.action for step in self.steps if isinstance(step.request, p.Act) and not step.refused
        ]

    def has_volunteered(self, *, besides: str) -> bool:
        """Whether another player has said yes in the step that is being played."""
        answers = (one.request for one in self._decisions if isinstance(one.request, p.Answer))
        return any(
            one.by != besides and isinstance(one.choice, p.Accept) and one.choice.yes for one in answers
        )

    def has_used(self, id: str) -> bool:
        return any(isinstance(action, p.Cast | p.Play) and action.card == id for action in self.actions)

    def is_there(self, id: str) -> bool:
        return any(obj.id == id for obj in (*self.game.battlefield, *self.game.zones["exile"]))

    def is_as_set_up(self) -> bool:
        """A position in which something dies or triggers at once is not one that a case can have."""
        if self.start.position.step == "pregame":
            return True
        zones = {obj.id: obj.zone for obj in self.before.objects}
        return self.is_calm and zones == {card.id: card.zone for card in self.start.position.cards}

    def wait_out(self) -> None:
        """Go on past the end of its effects: into the next turn, or else round to this player's."""
        self.lasting, self.steps_to_the_point = [one.ability for one in self.game.effects], len(self.steps)
        player = self.pending.active[0]
        for goal in (self.game.players[player == self.game.players[0].id].id, player):
            ending = [
                one for one in self.game.effects if one.until != FOREVER or isinstance(one.ability, Triggered)
            ]
            if (ending or self.game.extra_turns) and self.is_calm:
                steps = len(self.steps)
                try:
                    self.advance(goal, "main-1" if goal == player else "upkeep")
                    self.resolve()
                except NoSceneError:  # something has happened that no step can say, such as the game's end
                    self._take_back(steps)
                    return

    def _take_back(self, steps: int) -> None:
        """All after that many steps."""
        del self.steps[steps:], self.ends[steps:]
        del self.inputs[self.ends[-1] if self.ends else 0 :]
        self.match, self._decisions = Match(self.start, EDITIONS[self.start.edition]), []
        for request, _ in self.inputs:
            self.match.take(request)

    def act(self, by: str, action: p.Action, *, keep_refusal: bool = True) -> bool:
        """Says whether it was allowed."""
        self._reach_priority(by)
        request, logged = p.Act(by=by, decided_by=by, action=action), len(self.game.turn.log)
        sent = len(self.inputs)
        allowed = self._take(request) and self._settle()
        if allowed:
            request = with_payment(self.game, request, logged)
        # An engine need not offer an optional cost that can't be paid, and then rightly allows the action.
        if allowed or (keep_refusal and not self.has_volunteered(besides="")):
            self._record("act", request, refused=not allowed)
        else:
            del self.inputs[sent:]  # it is in no case, so nothing may seem to turn on it
        self._decisions = []
        return allowed

    def resolve(self) -> None:
        if self.pending.stack:
            while self.pending.stack and not isinstance(self.pending, p.GameOver):
                self._move_on()
                self._settle()
            self._record("resolve")

    def advance(self, player: str, step: p.Step) -> None:
        began = self.pending.turn, self.pending.step
        while not isinstance(now := self.pending, p.GameOver):
            if isinstance(now, p.Priority) and (now.turn, now.step) != began:
                if now.active == (player,) and now.step == step:
                    return self._record("advance")
                due = now.turn != began[0] or _ORDER[began[1]] < _ORDER[step]
                if now.active == (player,) and due and _ORDER[now.step] > _ORDER[step]:
                    break  # the step was skipped
            self._move_on()
        raise NoSceneError

    def is_asked(self, kind: Literal["attackers", "blockers"]) -> bool:
        """Go on to that declaration, or to where it is plain that there is none."""
        turn = self.pending.turn
        while not isinstance(now := self.pending, p.GameOver) and now.turn == turn:
            if isinstance(now, p.Question) and now.kind in (kind, "blockers"):
                return now.kind == kind
            if isinstance(now, p.Priority) and _ORDER[now.step] >= _ORDER[kind]:
                return False
            self._move_on()
        raise NoSceneError

    def declare(self, kind: Literal["attack", "block"], by: str, pairs: Declared) -> bool:
        request = p.Answer(by=by, decided_by=by, choice=p.Declare(pairs=tuple(pairs)))
        is_asked = self.is_asked("attackers" if kind == "attack" else "blockers")
        if not is_asked and not pairs:
            return False
        allowed = is_asked and self._take(request) and self._settle()
        self._record(kind, request, refused=not allowed)
        return allowed

    def _record(self, kind: Kind, request: Input | None = None, *, refused: bool = False) -> None:
        after = self.steps[-1].after if refused and self.steps else self.match.state()
        step = TrialStep(
            kind=kind,
            request=request,
            refused=refused,
            decisions=tuple(self._decisions),
            after=after,
            shuffled=self.game.has_used_chance,
        )
        self.steps.append(step)
        self.ends.append(len(self.inputs))
        self._decisions = []

    def _take(self, request: Input) -> bool:
        return not isinstance(self._send(request), p.Refused)

    def _send(self, request: Input) -> p.Pending | p.Refused:
        if len(self.inputs) > _MOST_INPUTS:
            raise NoSceneError
        reply = self.match.take(request)
        self.inputs.append((request, isinstance(reply, p.Refused)))
        for obj in self.game.stack:
            if obj.announcement:
                self.announced[obj.id if obj.kind == "ability" else f"{obj.id} {obj.timestamp}"] = (
                    obj.announcement
                )
        return reply

    def _reach_priority(self, player: str) -> None:
        moment = self.game.moment()
        while isinstance(now := self.pending, p.Priority) and self.game.moment() == moment:
            if player in now.players:
                return
            self._move_on()
        raise NoSceneError

    def _move_on(self) -> None:
        now = self.pending
        if isinstance(now, p.GameOver):
            raise NoSceneError
        if isinstance(now, p.Priority):
            self._take(p.Act(by=now.players[0], decided_by=now.deciders[0], action=p.Pass()))
        elif not self._answer(now):
            raise NoSceneError

    def _settle(self) -> bool:
        """Answer all but a declaration. False if the action that asked turns out to be illegal."""
        while isinstance(now := self.pending, p.Question) and now.kind not in ("attackers", "blockers"):
            if not self._answer(now):
                return False
        return True

    def _if_it_offers_what_is_made(self, question: p.Question) -> p.State | None:
        """A case can name a token or a copy only by what is there at the time, and an emblem not at all."""
        is_of_effects = question.kind == "first" or question.purpose == "triggers"
        ids = {one.source if is_of_effects else one.id for one in question.options}
        if (
            question.kind in ("mode", "color", "name", "coin")
            or ids <= self._listed
            or is_among_equals(question)
        ):
            return None
        state = self.match.state()
        seen = {obj.id for one in (state, *(step.after for step in self.steps)) for obj in one.objects}
        if is_of_effects and not ids <= seen:
            raise NoSceneError
        return state

    def _answer(self, question: p.Question) -> bool:
        by, decider, during = (
            question.players[0],
            question.deciders[0],
            self._if_it_offers_what_is_made(question),
        )
        for answer in self.answers(self, question):
            request: Input
            if isinstance(answer, p.Action):
                request = p.Act(by=by, decided_by=decider, action=answer)
            else:
                request = p.Answer(by=by, decided_by=decider, choice=answer)
            is_part_of_an_action = bool(self.game.acting)
            logged, reply = len(self.game.turn.log), self._send(request)
            is_undone = isinstance(reply, p.Refused) and reply.scope == "action" and type(request) is p.Answer
            if isinstance(reply, p.Refused) and not is_undone:
                continue
            if not isinstance(answer, p.Declare):
                if not is_part_of_an_action and question.prompt.startswith(("Pay ", "Play ")):
                    request = with_payment(self.game, request, logged)
                self._decisions.append(
                    Decision(
                        question=question,
                        request=request,
                        offer_is_settled=self._offers_are_settled,
                        during=during,
                    )
                )
            return not is_undone
        raise NoSceneError
