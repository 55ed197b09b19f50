"""Declaring attackers and blockers."""

from collections.abc import Callable

from msgspec import UNSET

from ... import protocol as p
from ..._cases import steps as s
from ..conversation import Conversation
from ..references import one, spread
from ..stop import Stop
from ..telling import words
from ..telling.deeds import tell_deed
from .decisions import Decisions, is_declaration
from .passing import ORDER
from .payments import payments

_ROLES = {"attackers": "attacking", "blockers": "blocking"}


def declaration(step: s.Step) -> s.Declare | None:
    return step.action if isinstance(step, s.Act) and isinstance(step.action, s.Declare) else None


def joins(game: Conversation, parts: list[s.Act], step: s.Act) -> bool:
    """Whether it is another teammate's part of the one declaration that their team makes."""
    is_new = all(step.by != part.by for part in parts)
    return is_new and step.by in game.side(parts[0].by) and not (step.refused or parts[0].refused)


class Combat:
    """One side's attack, or a run of `block` steps, which are played in the order that the engine asks."""

    def __init__(self, game: Conversation, decisions: Decisions, kind: str) -> None:
        self._game = game
        self._decisions = decisions
        self._kind = kind
        self._turn = game.pending.turn
        self._declared: list[str] = []
        self.skipped = False  # the engine ran past a declaration without asking

    def play(self, steps: list[s.Act], begin: Callable[[s.Act], None], *, last: bool) -> None:
        """`last` says that the case has no more blocks to declare in this combat."""
        waiting = list(steps)
        while waiting:
            question = self._reach()
            step: s.Act | None = waiting[0]
            if question and self._kind == "blockers":
                step = next((each for each in waiting if each.by in question.players), None)
            if step is None:
                self._decisions.move_on()
                continue
            parts = [step]
            for each in waiting:
                if question and each.by in question.players and joins(self._game, parts, each):
                    parts.append(each)
            waiting = [each for each in waiting if not any(each is part for part in parts)]
            for part in parts:
                begin(part)
            if question:
                self._declare(parts, question)
            else:
                self._never_asked(step)
        if last and not steps[-1].refused:
            self._decisions.settle(
                lambda question: question.kind == self._kind or not is_declaration(question)
            )
        self._check_declared()

    def _reach(self) -> p.Question | None:
        """Go on to the next declaration of this kind, or to where it is plain that there is none."""
        game = self._game
        # From the second main phase, an additional combat may still come.
        limit = ORDER["end"] if game.pending.step == "main-2" else ORDER[self._kind]
        while not isinstance(pending := game.pending, p.GameOver):
            if self._turn != pending.turn:
                return None
            if isinstance(pending, p.Question):
                if pending.kind == self._kind:
                    return pending
                if pending.kind == "blockers":
                    return None
            elif ORDER[pending.step] >= limit:
                return None
            self._decisions.move_on()
        raise Stop("fail", f"the game ended before {self._kind} were declared")

    def _declare(self, parts: list[s.Act], question: p.Question) -> None:
        game, decisions, step = self._game, self._decisions, parts[0]
        pairs = tuple(pair for part in parts for pair in self._pairs(part))
        paid = [payments(game, part.by, each.pay) for part in parts if (each := declaration(part))]
        pay = None if set(paid) == {None} else tuple(item for each in paid for item in each or ())
        request = p.Answer(by=step.by, decided_by=step.decided_by, choice=p.Declare(pairs=pairs, pay=pay))

        def told() -> str:
            return words.series(
                tell_deed(game.names.display, one.by, one.decided_by, one.action) for one in parts
            )

        if step.refused:
            decisions.must_refuse(request, told, lambda question: not is_declaration(question))
            return
        if step.by not in question.players:
            raise Stop("fail", f"{words.waiting(question, game.name)}, not {game.name(step.by)}")
        for part in parts:
            decisions.check_decider(part.by, part.decided_by)
        decisions.must_accept(request, told)
        decisions.settle(lambda question: not is_declaration(question))
        self._declared += [creature for creature, _ in pairs]

    def _pairs(self, step: s.Act) -> tuple[tuple[str, str], ...]:
        assert isinstance(step.action, s.Declare)
        creatures = spread(self._game, [creature for creature, _ in step.action.pairs])
        others = [one(self._game, other) for _, other in step.action.pairs]
        return tuple((creature, other) for (creature,), other in zip(creatures, others, strict=True))

    def _never_asked(self, step: s.Act) -> None:
        """An engine may skip a declaration when there is only one legal one, be that none or some."""
        who, pairs = self._game.name(step.by), self._pairs(step)
        made = self._was_made(step.by, dict(pairs)) if pairs else False
        if made is None:
            message = (
                f"the engine never asked {who} to declare {self._kind}, and does not report enough of them"
            )
            raise Stop("unsupported", message)
        if pairs and not step.refused and not made:
            raise Stop("fail", f"{who} was never asked to declare {self._kind}")
        if step.refused and made:
            raise Stop("fail", f"the engine declared {self._kind} for {who} without asking")
        self.skipped = True

    def _was_made(self, by: str, pairs: dict[str, str]) -> bool | None:
        """Whether the engine made just this declaration by itself; None if there is no telling."""
        game, role = self._game, _ROLES[self._kind]
        if game.pending.step != self._kind or any(creature in self._declared for creature in pairs):
            return False
        permanents = {t.id: t for t in game.look().state.objects if t.zone == "battlefield"}
        if any(id not in permanents or getattr(permanents[id], role) is False for id in pairs):
            return False
        theirs = {by, *(permanents[id].controller or permanents[id].owner for id in pairs)}
        if any(
            getattr(t, role) and (t.controller or t.owner) in theirs
            for t in permanents.values()
            if t.id not in pairs
        ):
            return False
        if self._kind == "blockers":
            possible = {id for id, thing in permanents.items() if thing.attacking}
        else:
            possible = {*game.players} - {*game.side(by), *game.departed}
            possible |= {
                id for id, t in permanents.items() if {"Planeswalker", "Battle"} & {*(t.types or ())}
            }
        fits = {_is_against(permanents[id], self._kind, other, possible) for id, other in pairs.items()}
        return False if False in fits else None if None in fits else True

    def _check_declared(self) -> None:
        game = self._game
        if isinstance(game.pending, p.Priority) and game.pending.step == self._kind:
            for creature in self._declared:
                if self._takes_part(creature) is False:
                    role = _ROLES[self._kind]
                    raise Stop(
                        "fail",
                        f"the engine accepted the {self._kind}, but {game.name(creature)} is not {role}",
                    )

    def _takes_part(self, creature: str) -> bool | None:
        thing = self._game.look().objects.get(creature)
        value = getattr(thing, _ROLES[self._kind]) if thing and thing.zone == "battlefield" else None
        return value if isinstance(value, bool) else None


def _is_against(creature: p.ObjectState, kind: str, other: str, possible: set[str]) -> bool | None:
    """Whether it attacks or blocks `other`, one of `possible`; None if there is no telling."""
    if kind == "attackers" and creature.attacks is not UNSET:
        return creature.attacks == other
    if kind == "blockers" and creature.blocks is not UNSET:
        return other in creature.blocks
    if getattr(creature, _ROLES[kind]) is UNSET or len(possible) != 1:
        return None
    return other in possible
