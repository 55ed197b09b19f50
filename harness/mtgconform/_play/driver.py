"""Playing one game of a case on an engine."""

from functools import partial

from .. import protocol as p
from .._cases import steps as s
from .._cases.expectations import Expect
from .._cases.model import Case, Game
from .._cases.needs import untaken
from .blame import Witness, charged
from .conversation import Conversation, Onlooker, Send
from .driving import passing
from .driving.combat import Combat, declaration, joins
from .driving.decisions import Decisions
from .judging.judge import Judge
from .judging.readback import read_back
from .outcome import PASSED, FailedStep, Outcome
from .stop import Stop
from .telling import words
from .telling.deeds import tell_step
from .telling.table import observed_table


def play(
    case: Case, game: Game, edition: str, send: Send, welcome: p.Welcome, onlooker: Onlooker | None = None
) -> Outcome:
    """Play a game from `start` to its verdict. Whatever `send` raises passes through."""
    if welcome.own_cards and (reason := _unknown_cards(case, edition)):
        return Outcome("unsupported", f"the engine uses its own cards, and {reason}")
    witness = Witness(send)
    if lacking := untaken(game.needs, welcome.takes):
        return Outcome("unsupported", f"the adapter does not take {words.series(f'`{w}`' for w in lacking)}")
    conversation = Conversation(case, game, witness.send, onlooker)
    driver = _Driver(conversation, game.steps)
    try:
        conversation.start(case.start(game, edition, explain=bool(onlooker and onlooker.wants_rules)))
        read_back(conversation)
        if onlooker:
            onlooker.began(conversation)
        driver.run()
    except Stop as stop:
        step = None
        if driver.index is not None:
            failed = game.steps[driver.index]
            step = FailedStep(driver.index + 1, failed.line, tell_step(conversation.names.display, failed))
        if stop.verdict != "fail":
            return Outcome(stop.verdict, stop.message, step, stop.mismatches)
        rules = charged(case, game, edition, driver.index, refusal=witness.refused_action)
        seen = conversation.glance()
        table = observed_table(conversation, seen) if seen else None
        return Outcome(stop.verdict, stop.message, step, stop.mismatches, table, rules)
    return PASSED


def _unknown_cards(case: Case, edition: str) -> str | None:
    if invented := [facts.name for facts in case.facts[edition] if facts.invented]:
        return f"the case invents {words.series(invented)}"
    if overridden := case.overridden.get(edition):
        return f"{words.series(overridden)} read differently in {edition}"
    return None


class _Driver:
    def __init__(self, game: Conversation, steps: tuple[s.Step, ...]) -> None:
        self._game = game
        self._steps = steps
        self._judge = Judge(game)
        self.index: int | None = None  # of the step being played
        self._pregame = game.position.step == "pregame"
        self._early = False

    def run(self) -> None:
        judge, index, first_unknown = self._judge, 0, None
        while index < len(self._steps):
            self._begin(index)
            index += self._play(index)
            if self._game.onlooker:
                self._game.onlooker.stepped(self._game)
            if first_unknown is None and judge.found.unknown:
                first_unknown = self.index
        self.index = first_unknown
        if judge.found.unknown:
            raise Stop("unsupported", judge.found.unreported())
        if not judge.checks:
            raise Stop("unsupported", "the engine skipped every question at which the case checks something")

    def _begin(self, index: int) -> None:
        if index != self.index:
            self.index = index
            if self._game.onlooker:
                self._game.onlooker.stepping(self._game, index + 1, self._steps[index])

    def _play(self, index: int) -> int:
        """Play the step at `index`, and return how many steps that took care of."""
        game, step = self._game, self._steps[index]
        if isinstance(step, Expect):
            self._judge.check(step)
            return 1
        early, self._early = self._early, False
        if declared := declaration(step):
            return self._combat(index, declared.kind)
        decisions = Decisions(game, self._judge, step.choices)
        if isinstance(step, s.Act):
            self._act(step, decisions)
            if step.refused:  # an engine may refuse before it asks anything
                return 1
        elif isinstance(step, s.Resolve):
            passing.resolve(game, decisions, step, ends=partial(self._ends_after, index))
        else:
            ends = partial(self._ends_after, index)
            passing.advance(game, decisions, step, pregame=self._pregame, early=early, ends=ends)
            self._pregame = False
        decisions.finish()
        return 1

    def _ends_after(self, index: int) -> bool:
        """Whether what is expected straight after this step says that the game is over."""
        out: set[str] = set()
        for step in self._steps[index + 1 :]:
            if not isinstance(step, Expect):
                break
            statuses = {one.player: one.fields.status for one in step.players}
            if step.game.over is True or "won" in statuses.values():
                return True
            for player, status in statuses.items():
                out.update(self._game.side(player) if status in ("lost", "drew") else ())
        return len({self._game.side(player) for player in self._game.players if player not in out}) <= 1

    def _act(self, step: s.Act, decisions: Decisions) -> None:
        game, action = self._game, step.action
        if not isinstance(action, s.Action):
            passing.pass_once(game, decisions, step)
            return
        if isinstance(action, s.Concede):
            if isinstance(game.pending, p.GameOver) and not step.refused:
                raise Stop("fail", f"{game.name(step.by)} can't concede: the game is over")
        elif not (step.refused and step.by in game.departed):  # who has left never gets priority
            passing.reach_priority(game, decisions, step.by)
            if not step.refused:
                decisions.check_decider(step.by, step.decided_by)
        decisions.act(step.by, step.decided_by, action, refused=step.refused)

    def _combat(self, first: int, kind: str) -> int:
        run: list[s.Act] = []
        for step in self._steps[first:]:
            if not (isinstance(step, s.Act) and _declares(step, kind)):
                break
            if run and kind == "attackers" and not joins(self._game, run, step):
                break
            run.append(step)
        later = next((step for step in self._steps[first + len(run) :] if not isinstance(step, Expect)), None)
        # What is asked once all have blocked comes after whichever defender the engine asks last.
        decisions = Decisions(self._game, self._judge, [choice for step in run for choice in step.choices])
        combat = Combat(self._game, decisions, kind)
        places = {id(step): first + offset for offset, step in enumerate(run)}
        combat.play(
            run, lambda step: self._begin(places[id(step)]), last=not (later and _declares(later, kind))
        )
        if not all(step.refused for step in run):
            decisions.finish()
        self._judge.checks += sum(step.refused for step in run)
        self._early = combat.skipped
        return len(run)


def _declares(step: s.Step, kind: str) -> bool:
    declared = declaration(step)
    return declared is not None and declared.kind == kind
