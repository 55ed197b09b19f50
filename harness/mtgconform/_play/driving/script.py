"""Which of a step's choices a question gets. Engines ask in different orders, and skip forced questions."""

from collections.abc import Sequence

from ... import protocol as p
from ..._cases import steps as s
from ..._spelling import fold
from ..conversation import Conversation
from ..references import candidates, comes_from
from ..stop import Stop
from ..telling import words
from .answers import fit, is_for
from .forced import is_forced, is_idle


class Script:
    def __init__(self, game: Conversation, choices: Sequence[s.Choice]) -> None:
        self._game = game
        self.unused = list(choices)

    def take(self, question: p.Question) -> s.Choice | None:
        """Use up the choice that is meant for this question, if there is one."""
        theirs = [choice for choice in self.unused if choice.by in question.players]
        choice = theirs and (self._action(question, theirs) or self._answer(question, theirs))
        if not choice:
            return None
        self.unused = [other for other in self.unused if other is not choice]
        return choice

    def never_asked(self) -> list[s.Choice]:
        # An engine that doesn't offer a mulligan has refused it.
        return [
            choice
            for choice in self.unused
            if not choice.if_asked and not (choice.refused and choice.answer == s.Mulligan(yes=True))
        ]

    def _action(self, question: p.Question, theirs: list[s.Choice]) -> s.Choice | None:
        """An action is due once all that its player has listed before it is out of the way."""
        busy: set[str] = set()
        for choice in theirs:
            if choice.by in busy:
                continue
            unknown = question.kind == "play" and question.source is None
            here = (unknown or self._same_source(question, choice)) and _worded(question, choice)
            if isinstance(choice.answer, s.Action):
                if here and not self._too_early(question, choice.answer):
                    return choice
            elif here and is_for(choice.answer, question) and self._fits(question, choice):
                busy.add(choice.by)
            if not choice.if_asked:
                busy.add(choice.by)
        return None

    def _too_early(self, question: p.Question, action: s.Action) -> bool:
        """Whether this question needs no answer from the case, and the offer to play is still to come."""
        if question.kind == "play" or not isinstance(action, s.Cast | s.Play):
            return False
        game = self._game
        if question.kind == "pick" and isinstance(action, s.Cast):  # Panglacial Wurm is cast during a search
            zones = {game.look().zone_of(id) for id in candidates(game, action.card)}
            if "library" in zones or ("gone" in zones and not game.look().state.libraries):
                return False
        return is_forced(question) or is_idle(game, question)

    def _answer(self, question: p.Question, theirs: list[s.Choice]) -> s.Choice | None:
        of_kind = [c for c in theirs if not isinstance(c.answer, s.Action) and is_for(c.answer, question)]
        # One that may have been skipped, and can't be meant for this question, makes way.
        of_kind = [c for c in of_kind if not c.if_asked or self._fits(question, c)]
        worded = [c for c in of_kind if _worded(question, c)]
        choice = self._best(question, [c for c in worded if c.text]) or self._best(question, worded)
        unmatched = next((c for c in of_kind if not _worded(question, c)), None)
        if unmatched and not (choice or is_forced(question) or is_idle(self._game, question)):
            # Engines word their questions as they like, so this one may be meant all the same.
            raise Stop(
                "unsupported",
                f'there is no telling whether the choice with the text "{unmatched.text}" '
                f"(line {unmatched.line}) is meant when {words.asked(question, self._game.name)}",
            )
        return choice

    def _best(self, question: p.Question, of_kind: list[s.Choice]) -> s.Choice | None:
        if not of_kind:
            return None
        equals = [c for c in of_kind if c.source and self._same_source(question, c)]
        equals = equals or [c for c in of_kind if not c.source]
        meant = next((c for c in equals if not c.refused), None)
        if meant and self._fits(question, meant):
            return equals[0]
        if is_forced(question) or is_idle(self._game, question):
            # The case may be waiting for another question. A refusal with no answer after it is not.
            return equals[0] if equals and not meant else None
        if not equals and question.source is None:  # an engine need not know what is asking
            equals = [c for c in of_kind if c.refused or self._fits(question, c)]
        return equals[0] if equals else None

    def _same_source(self, question: p.Question, choice: s.Choice) -> bool:
        return choice.source is None or comes_from(self._game, question.source, choice.source)

    def _fits(self, question: p.Question, choice: s.Choice) -> bool:
        answer = choice.answer
        return not isinstance(answer, s.Action) and fit(self._game, question, choice.by, answer).offered


def _worded(question: p.Question, choice: s.Choice) -> bool:
    return choice.text is None or fold(choice.text) in fold(question.prompt)
