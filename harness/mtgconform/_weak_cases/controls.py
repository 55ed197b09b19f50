"""Refusals that could pass for the wrong reason, since nothing like them is ever accepted."""

from collections.abc import Iterator

from .._cases import steps as s
from .._cases.expectations import Expect
from .._cases.model import Case
from .._cases.references import Ref, Several
from .weakness import Weakness

_Attempt = s.Act | s.Choice


def uncontrolled_refusals(case: Case) -> Iterator[Weakness]:
    attempts: list[_Attempt] = []
    doubtful: dict[tuple[int, str], _Attempt] = {}  # branches share their first steps
    for game in case.games:
        for step in game.steps:
            if isinstance(step, Expect):
                continue
            if isinstance(step, s.Act):
                attempts.append(step)
                if step.refused and not step.no_control:
                    doubtful[step.line, repr(step.action)] = step
                if step.refused:
                    continue
            attempts += step.choices
            for place, choice in enumerate(step.choices):
                if choice.refused and not choice.no_control and not _answered(choice, step.choices[place:]):
                    doubtful[choice.line, repr(choice.answer)] = choice
    if not doubtful:
        return
    names = {card.id: card.name for card in case.games[0].position.cards}
    accepted = {key for attempt in attempts if not attempt.refused for key in _likeness(attempt, names)}
    accepted |= {(kind,) for kind, *_ in accepted} | {(s.Pass,)}  # every game has passes
    for attempt in doubtful.values():
        if accepted.isdisjoint(_likeness(attempt, names)):
            yield Weakness(
                case.path,
                attempt.line,
                "no-control",
                "this refusal has no control, so an engine could pass it for the wrong reason; have the same "
                "kind of action by that card accepted in some branch, or say why not in `no_control`",
            )


def _answered(choice: s.Choice, later: tuple[s.Choice, ...]) -> bool:
    """An answer's control is the one that the question gets in the end."""
    if isinstance(choice.answer, s.Action | s.Mulligan):
        return False
    return any(other.by == choice.by and not other.refused for other in later)


def _likeness(attempt: _Attempt, names: dict[str, str]) -> list[tuple[object, ...]]:
    """What an accepted attempt must share with a refused one. Cards of one name stand for each other."""

    def name(card: Ref | Several) -> object:
        id = card.among[0] if isinstance(card, Several) else card
        return names.get(id) if isinstance(id, str) else getattr(id, "name", id)

    what = attempt.action if isinstance(attempt, s.Act) else attempt.answer
    if isinstance(what, s.Declare):
        return [(what.kind, name(creature)) for creature, _ in what.pairs] or [(what.kind,)]
    if isinstance(what, s.Concede):
        return [(s.Concede, what.player)]
    if isinstance(what, s.Action):
        return [(type(what), name(what.card))]
    return [(s.Mulligan, what.yes)] if isinstance(what, s.Mulligan) else [(type(what),)]
