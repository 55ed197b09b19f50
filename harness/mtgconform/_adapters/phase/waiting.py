"""What a phase game is waiting for, in the protocol's terms."""

from typing import TypedDict

from ... import protocol as p
from .questions import Ask
from .table import Table
from .words import STEPS, spaced

BETWEEN_GAMES = "BetweenGamesChoosePlayDraw"
_PREGAME = ("MulliganDecision", BETWEEN_GAMES)


class _Moment(TypedDict):
    turn: int
    active: tuple[str, ...]
    step: p.Step
    stack: tuple[str, ...]


def pending(table: Table, ask: Ask | None) -> p.Pending:
    kind, data = table.prompt()
    moment = _moment(table, kind, asking=ask is not None)
    if kind == "GameOver":
        return p.GameOver(**moment)
    if ask is None:
        players, deciders = _waited_for(table, data["player"], for_team=True)
        return p.Priority(**moment, players=players, deciders=deciders)
    players, deciders = _waited_for(table, ask.seat, for_team=ask.for_team)
    return p.Question(
        **moment,
        kind=ask.kind,
        players=players,
        deciders=deciders,
        source=table.ids.of(ask.source) if ask.source else None,
        options=ask.options,
        min=ask.least,
        max=ask.most,
        purpose=ask.purpose,
        prompt=ask.prompt.strip() or spaced(kind),
    )


def _waited_for(table: Table, seat: int, *, for_team: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """phase has one seat stand for a team. Whoever controls that seat decides for the team."""
    seats = table.team(seat) if for_team else (seat,)
    decider = table.decider(seat)
    players = table.ids.players
    return tuple(players[s] for s in seats), tuple(players[s if decider == seat else decider] for s in seats)


def _moment(table: Table, kind: str, *, asking: bool) -> _Moment:
    stack = [entry["id"] for entry in table.game.stack()]
    if asking:  # phase takes a spell off the stack before it resolves
        resolving = (table.state().get("resolving_stack_entry") or {}).get("id")
        thing = table.state()["objects"].get(str(resolving))
        if thing and thing["zone"] == "Stack" and resolving not in stack:
            stack.append(resolving)
    return _Moment(
        turn=table.game.turn,
        active=tuple(table.ids.players[seat] for seat in table.team(table.active())),
        step="pregame" if kind in _PREGAME else _step(table, kind),
        stack=tuple(map(table.ids.of, reversed(stack))),
    )


def _step(table: Table, kind: str) -> p.Step:
    step = STEPS[table.game.phase]
    if step == "combat-damage":  # phase has one step for both rounds of damage
        combat = table.state().get("combat") or {}
        if combat.get("first_strike_done") and not combat["regular_damage_done"] and "Assign" not in kind:
            return "first-strike-damage"
    return step
