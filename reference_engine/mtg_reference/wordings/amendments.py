"""Sentences that alter an earlier one, and putting sentences together into an effect."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..model.abilities import Body
from ..model.tree import Amount, Condition, Instruction, Node, Target, walk
from ..reader.grammar import phrase, wording
from .flow import By, Did, If, May, Steps, Where, in_order
from .lasting import Lasting, Later
from .pronouns import Pronoun, Subject
from .sentences import Amendment


class _Otherwise(Amendment, frozen=True):
    body: Instruction

    def amend(self, previous: Instruction) -> Instruction | None:
        if not isinstance(previous, If) or previous.otherwise:
            return None
        # After "you may put it onto the battlefield", it also says what becomes of a card that is declined.
        about_a_card = all(
            isinstance(getattr(one, "what", None), Pronoun)
            for one in (_offered(previous.then), _offered(self.body))
        )
        return replace(
            previous, otherwise=self.body, falls_back=about_a_card and isinstance(previous.then, May)
        )


def _offered(instruction: Instruction) -> Instruction:
    return instruction.body if isinstance(instruction, May) else instruction


class _InsteadIf(Amendment, frozen=True):
    """The previous sentence replaces itself (614.15)."""

    condition: Condition
    body: Instruction
    may_be_partial: bool = True  # not where "instead" comes first

    def amend(self, previous: Instruction) -> Instruction | None:
        if all(isinstance(one, If) and one.first == "then" for one in (previous, self.body)):
            return If(self.condition, self.body, previous, first="otherwise")  # each has its own proviso
        if isinstance(previous, If):
            inner = self.amend(previous.then) if isinstance(previous.condition, Did) else None
            return replace(previous, then=inner) if inner else None
        if isinstance(previous, Steps) and not isinstance(self.body, Steps):
            return self._amend_its_like(previous) if self.may_be_partial else None
        if isinstance(previous, May) and not isinstance(self.body, May):
            return None  # it is not plain whether the choice stays
        if isinstance(self.body, Lasting) and isinstance(previous, Lasting) and not self.body.until:
            return None
        is_an_option = isinstance(self.body, May) and not isinstance(previous, May)
        return If(self.condition, self.body, previous, first="otherwise", falls_back=is_an_option)

    def _amend_its_like(self, previous: Steps) -> Instruction | None:
        """Of several things done, it replaces the only one of its own kind."""
        like = [one for one in previous.steps if type(one) is type(self.body) and not isinstance(one, By)]
        amended = self.amend(like[0]) if len(like) == 1 else None
        return Steps(tuple(amended if one is like[0] else one for one in previous.steps)) if amended else None


phrase("sentence", "otherwise , <statement> .", _Otherwise)
phrase(
    "sentence",
    "if <condition> , (instead <qualified> | <qualified> instead) .",
    lambda condition, one, two: _InsteadIf(condition, one or two, may_be_partial=not one),
)
phrase(
    "sentence", "<qualified> instead if <condition> .", lambda body, condition: _InsteadIf(condition, body)
)


def _as_part_of_delayed(previous: Instruction, sentence: Instruction | Amendment) -> Instruction | None:
    """A sentence about what a delayed trigger will do waits with it: "If you don't", "It gains haste"."""
    if isinstance(previous, If) and not previous.otherwise and not isinstance(sentence, If):
        inner = _as_part_of_delayed(previous.then, sentence)
        return replace(previous, then=inner) if inner else None
    if not isinstance(previous, Later):
        return None
    delayed = previous.body.modes[0].instruction
    if isinstance(sentence, If):
        waits = Did() in walk(sentence.condition) or delayed.participle() == "flipped"
    else:
        subjects = [one.named for one in walk(sentence) if isinstance(one, Subject)]
        waits = getattr(delayed, "to", "") == "battlefield" and any(
            isinstance(one, Pronoun) for one in subjects
        )
    whole = paragraph([delayed, sentence]) if waits else None
    return replace(previous, body=Body.of(whole)) if whole else None


def _goes_on_inside(previous: Instruction, sentence: Node) -> bool:
    """After "When you do, ... target creature", "it" is that target, which only the trigger has (603.12)."""
    reflexive = previous.then if isinstance(previous, If) else None
    if not isinstance(reflexive, Later) or reflexive.trigger or not isinstance(sentence, Instruction):
        return False
    has_target = any(isinstance(one, Target) for one in walk(reflexive))
    return has_target and any(isinstance(one, Pronoun) for one in walk(sentence))


@wording("effect", "<sentence+>")
def paragraph(sentences: Sequence[Instruction | Amendment]) -> Instruction | None:
    steps: list[Instruction] = []
    for sentence in sentences:
        if steps and (whole := _as_part_of_delayed(steps[-1], sentence)):
            steps[-1] = whole
        elif steps and _goes_on_inside(steps[-1], sentence):
            return None  # the reflexive trigger's own text takes it in
        elif isinstance(sentence, Instruction):
            steps.append(sentence)
        elif len(steps) >= (back := sentence.reaches_back()) and (amended := sentence.amend(steps[-back])):
            steps[-back] = amended
        else:
            return None
    return in_order(steps)


phrase(
    "sentence",
    "<statement> , where x is <amount> , then <statement> .",
    lambda first, x, then: Steps((Where(first, x), then)),
)


@wording("statement", "<clauses> , where x is <amount> , [and] <clauses>")
def _with_x_midway(first: Instruction, x: Amount, rest: Instruction) -> Instruction | None:
    is_optional = any(isinstance(one, May | By) for one in walk(first))  # the rest may belong under it
    return None if is_optional else Steps((Where(first, x), rest))
