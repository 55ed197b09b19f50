"""Playing a game while noting what happens in it, for `explain`."""

from dataclasses import dataclass, field

from .. import protocol as p
from .._cases import steps as s
from .._cases.expectations import Expect
from .._cases.model import Case, Game
from .conversation import Conversation, Move, Onlooker, Send
from .driver import play
from .driving.requirements import may_be_required
from .judging.refusals import changes
from .outcome import Outcome, Table
from .snapshot import Snapshot
from .telling import words
from .telling.deeds import tell_choice
from .telling.table import observed_table

# These change on most turns and with most moves.
_NOT_NEWS = ("summoning_sick", "visible_to", "targets", "modes", "x of", "mana_value")


@dataclass
class Scene:
    """What happened in one step."""

    number: int
    events: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)  # in the engine's numbers
    table: Table | None = None  # at a check that held


@dataclass
class Commentary:
    outcome: Outcome
    scenes: list[Scene]  # in the order played; number 0 is the setting up
    numbering: str | None  # the edition that the engine's rule numbers are from


def commentate(send: Send, welcome: p.Welcome, job: tuple[Case, Game, str]) -> Commentary:
    """Runs beside the engine."""
    description = send(p.Describe())
    commentator = _Commentator()
    outcome = play(*job, send, welcome, commentator)
    numbering = description.edition if isinstance(description, p.Description) else None
    return Commentary(outcome, commentator.scenes, numbering)


class _Commentator(Onlooker):
    def __init__(self) -> None:
        self.scenes = [Scene(0)]
        self._before: Snapshot | None = None
        self._checking = False
        self._news = True  # since the table was last shown

    def began(self, game: Conversation) -> None:
        self._before = game.look()

    def stepping(self, game: Conversation, number: int, step: s.Step) -> None:
        self.scenes.append(Scene(number))
        self._checking = isinstance(step, Expect)

    def stepped(self, game: Conversation) -> None:
        before, self._before = self._before, game.glance()
        scene, after = self.scenes[-1], self._before
        if before and after:
            for change in changes(game, before, after).mismatches:
                if not change.subject.startswith(_NOT_NEWS):
                    scene.changes.append(f"{change.subject}: {change.expected} -> {change.actual}")
        if self._checking and self._news and after:
            scene.table = observed_table(game, after)
        self._news = not self._checking

    def answering(
        self, game: Conversation, question: p.Question, how: s.Choice | p.Choice, forced: bool
    ) -> None:
        if isinstance(how, s.Choice):
            answer = words.sentence(tell_choice(game.names.display, how))
        elif isinstance(how, p.Declare):
            answer = (
                "As few as the rules allow are declared." if may_be_required(game) else "None are declared."
            )
        elif question.kind == "mulligan":
            answer = "The hand is kept."
        else:
            answer = "There is only one answer." if forced else "The answer makes no difference."
        self._say(f"{words.sentence(words.asked(question, game.name))} {answer}")

    def refused(self, refusal: p.Refused) -> None:
        self._say(f"The engine refuses{words.because(refusal)}.")

    def accepted(self, game: Conversation, move: Move) -> None:
        request, before, now = move.request, move.pending, game.pending
        if any(id not in game.names and id not in game.made for id in now.stack):
            game.glance()  # to know what it was, once it has resolved
        passed = isinstance(request, p.Act) and isinstance(request.action, p.Pass)
        if passed and before.stack and (isinstance(now, p.Question) or now.stack != before.stack):
            self._say(words.sentence(f"{game.name(before.stack[0])} resolves"))
        if now.active and now.turn != before.turn:
            self._say(f"{words.series(map(game.name, now.active))}'s turn begins.")
        if isinstance(now, p.GameOver):
            self._say("The game is over.")

    def applied(self, rules: tuple[str, ...]) -> None:
        if not self._checking:
            self.scenes[-1].rules.update(rules)

    def _say(self, event: str) -> None:
        self.scenes[-1].events.append(event)
