"""Putting a step's actions and answers to the engine, and holding it to what the case says of each."""

from collections.abc import Callable, Sequence

from ... import protocol as p
from ..._cases import steps as s
from ..conversation import Conversation, same_moment
from ..judging.judge import Judge
from ..judging.refusals import bookmark, return_to
from ..outcome import Mismatch
from ..references import slots
from ..stop import Stop
from ..telling import words
from ..telling.deeds import tell_choice, tell_deed
from .actions import Receipt, card_of, translate
from .answers import fit, select
from .forced import first_answer, is_forced, is_idle
from .hint import ADD_CHOICE, choice_line
from .requirements import declare_fewest, may_be_required
from .script import Script

# Resolutions, steps and questions within one step of a case. An engine may need to go round a
# mandatory loop some hundreds of times before it calls the draw.
MOST_MOVES = 2000
_PASS = p.Pass()

Scope = Callable[[p.Question], bool]


def is_declaration(question: p.Question) -> bool:
    return question.kind in ("attackers", "blockers")


def within_step(question: p.Question) -> bool:
    """Declarations, and the questions before a game, are left open for the step that is about them."""
    return not is_declaration(question) and question.step != "pregame"


class _Undone(Exception):
    """An action that must be refused was refused, though only after a question."""

    def __init__(self, refusal: p.Refused) -> None:
        self.refusal = refusal


class Decisions:
    """Lasts for one step."""

    def __init__(self, game: Conversation, judge: Judge, choices: Sequence[s.Choice]) -> None:
        self._game = game
        self._judge = judge
        self._script = Script(game, choices)
        self._moves = 0
        self._passes = 0  # since anything last happened
        self._doomed = False  # inside an attempt that must end in a refusal

    def finish(self) -> None:
        """Fail if the engine never asked for one of the choices."""
        if self._script.unused and (missed := self._script.never_asked()):
            name = self._game.names.display
            listed = words.series(f'"{tell_choice(name, one)}" (line {one.line})' for one in missed)
            raise Stop("fail", f"the engine never asked the question for {listed}")

    def move_on(self) -> None:
        """Pass, or answer, for whomever the engine is waiting for."""
        game, pending = self._game, self._game.pending
        if not isinstance(pending, p.Priority):
            assert isinstance(pending, p.Question)
            self._answer(pending)
            return
        player = pending.players[0]
        if refusal := game.attempt(p.Act(by=player, decided_by=pending.deciders[0], action=_PASS)):
            raise Stop("fail", f"{game.name(player)} has priority and may not pass{words.because(refusal)}")
        if not same_moment(game.pending, pending):
            self._count_move()
            return
        self._passes += 1
        if self._passes > 2 * len(game.players):
            where = words.when(pending, game.name)
            raise Stop("fail", f"the game does not move on: after {self._passes} passes it is still {where}")

    def settle(self, scope: Scope) -> None:
        """Answer questions for as long as they are in scope."""
        while type(pending := self._game.pending) is p.Question and scope(pending):
            self._answer(pending)

    def act(self, by: str, decided_by: str, action: s.Action, *, refused: bool, inside: bool = False) -> None:
        """Take an action, with priority or `inside` a question, and answer the questions that it raises."""
        game = self._game
        request = p.Act(by=by, decided_by=decided_by, action=translate(game, by, action))
        card = card_of(request.action)
        scope: Scope = (lambda q: card is not None and q.source == card) if inside else within_step

        def told() -> str:
            return tell_deed(game.names.display, by, decided_by, action)

        if refused:
            self.must_refuse(request, told, scope)
            return
        receipt = Receipt(game, request)
        self.must_accept(request, told)
        self.settle(scope)
        if lack := receipt.lacking():
            raise Stop("fail", f'the engine accepted "{told()}", but {lack}')

    def must_accept(self, request: p.Act | p.Answer, told: Callable[[], str]) -> None:
        refusal = self._game.attempt(request)
        if refusal is None:
            return
        if not self._doomed:
            raise Stop("fail", f'the engine refused "{told()}"{words.because(refusal)}')
        if refusal.scope == "action":
            raise _Undone(refusal)
        raise Stop(
            "unsupported",
            f'the engine refused only the answer "{told()}" and kept asking, so there is no telling whether '
            "it would refuse the whole action; to test the answer, put `refused` on the choice",
        )

    def must_refuse(self, request: p.Act | p.Answer, told: Callable[[], str], scope: Scope) -> None:
        """An engine may find out that it is illegal only after some questions; `scope` says which."""
        mark = bookmark(self._game)
        refusal = self._game.attempt(request)
        if refusal and self._doomed and refusal.scope == "action" and isinstance(request, p.Answer):
            raise _Undone(refusal)
        if refusal is None:
            doomed, self._doomed = self._doomed, True
            try:
                self.settle(scope)
                raise Stop("fail", f'the engine accepted "{told()}", which it must refuse')
            except _Undone as undone:
                refusal = undone.refusal
            finally:
                self._doomed = doomed
        return_to(self._game, mark, refusal)
        self._judge.checks += 1

    def check_decider(self, by: str, decided_by: str) -> None:
        game, pending = self._game, self._game.pending
        assert not isinstance(pending, p.GameOver)
        decider = pending.deciders[pending.players.index(by)]
        if decider != decided_by:
            subject = f"who decides for {game.name(by)}"
            raise Stop("fail", "", [Mismatch(subject, game.name(decided_by), game.name(decider))])

    def _count_move(self) -> None:
        self._passes = 0
        self._moves += 1
        if self._moves > MOST_MOVES:
            now = words.waiting(self._game.pending, self._game.name)
            raise Stop("fail", f"the game goes on for ever: after {MOST_MOVES} moves in this step, {now}")

    def _answer(self, question: p.Question) -> None:
        self._count_move()
        game = self._game
        if not is_declaration(question) and (choice := self._script.take(question)):
            self._choose(question, choice)
            return
        forced = is_forced(question)
        has_default = forced or question.kind == "mulligan" or is_declaration(question) or self._doomed
        if not has_default and not is_idle(game, question):
            raise Stop(
                "fail",
                f"the case has no answer when {words.asked(question, game.name)}. If that question is right, "
                f"{ADD_CHOICE}{choice_line(game, question)}",
            )
        answer = first_answer(question)
        if game.onlooker:
            game.onlooker.answering(game, question, answer, forced)
        request = p.Answer(by=question.players[0], decided_by=question.deciders[0], choice=answer)
        required = is_declaration(question) and bool(question.options) and may_be_required(game)
        if refusal := declare_fewest(game, question) if required else game.attempt(request):
            if self._doomed and refusal.scope == "action":
                raise _Undone(refusal)
            what = "to declare none" if is_declaration(question) else "an answer that it offered"
            asked = words.asked(question, game.name)
            raise Stop("fail", f"the engine refused {what}{words.because(refusal)} when {asked}")

    def _choose(self, question: p.Question, choice: s.Choice) -> None:
        game, answer = self._game, choice.answer
        if game.onlooker:
            game.onlooker.answering(game, question, choice, is_forced(question))
        # Nobody concedes for another, so there the default says nothing about who is being asked.
        if not choice.refused and not (isinstance(answer, s.Concede) and choice.decided_by == choice.by):
            self.check_decider(choice.by, choice.decided_by)
        if choice.offered is not None:
            self._check_offered(question, choice)
        if choice.expect:
            self._judge.check(choice.expect)
        if isinstance(answer, s.Concede):
            attempter = choice.decided_by if choice.refused else answer.player
            self.act(answer.player, attempter, answer, refused=choice.refused, inside=True)
        elif isinstance(answer, s.Action):
            self.act(choice.by, choice.decided_by, answer, refused=choice.refused, inside=True)
        else:
            self._give(question, choice, answer)

    def _give(self, question: p.Question, choice: s.Choice, answer: s.Answer) -> None:
        game = self._game
        given, offered = fit(game, question, choice.by, answer)

        def told() -> str:
            return tell_deed(game.names.display, choice.by, choice.decided_by, answer)

        if given is None and choice.refused:  # not offered, and so there is nothing to send
            self._judge.checks += 1
            return
        if given is None or not (offered or choice.refused or self._doomed):
            raise Stop("fail", f'the engine does not allow "{told()}": {words.asked(question, game.name)}')
        request = p.Answer(by=choice.by, decided_by=choice.decided_by, choice=given)
        if not choice.refused:
            self.must_accept(request, told)
            return
        # A spell or ability may be checked only once all its choices are made; they are then made again.
        latest = game.since_act[0].request if game.since_act else None
        proposing = isinstance(latest, p.Act) and isinstance(latest.action, p.Cast | p.Activate)
        unused = self._script.unused
        self.must_refuse(request, told, lambda q: proposing and q.source == question.source)
        self._script.unused = unused

    def _check_offered(self, question: p.Question, choice: s.Choice) -> None:
        game, offered = self._game, choice.offered or ()
        self._judge.checks += 1
        if len(slots(offered)) != len(question.options) or select(game, question, offered) is None:
            expected = words.series(map(game.names.display, offered))
            subject = f"what {game.name(choice.by)} is offered"
            raise Stop("fail", "", [Mismatch(subject, expected, words.options(question, game.name))])
