"""Checking that a refusal left the game as it was, and getting back to a question that it closed."""

from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from ... import protocol as p
from ..conversation import Conversation, Move
from ..snapshot import Snapshot, are_twins, fact
from ..stop import Stop
from ..telling import words
from .findings import Findings


class Bookmark(NamedTuple):
    """The game just before an attempt."""

    seen: Snapshot
    since_act: tuple[Move, ...]


def bookmark(game: Conversation) -> Bookmark:
    return Bookmark(game.look(), tuple(game.since_act))


def return_to(game: Conversation, mark: Bookmark, refusal: p.Refused) -> None:
    """After a refusal the game must be at the mark, or at the action that led there, which is then redone."""
    departed, game.departed = game.departed, set()  # what is undone may be the very thing that they left by
    game.look()
    before = mark.seen.state.pending
    if refusal.scope == "action" and isinstance(before, p.Question) and _gist(game.pending) != _gist(before):
        _replay(game, mark.since_act)
    game.since_act = list(mark.since_act)
    game.departed |= departed
    differences(game, mark.seen, game.look()).settle("the engine refused, but the game changed")


def _replay(game: Conversation, moves: tuple[Move, ...]) -> None:
    onlooker, game.onlooker = game.onlooker, None  # it has been told all this once
    try:
        for move in moves:
            request, pending = move.request, move.pending
            if _gist(game.pending) != _gist(pending):
                now, then = (words.waiting(each, game.name) for each in (game.pending, pending))
                raise Stop("fail", f"the engine refused, but did not undo the action: {now}, not: {then}")
            if refusal := game.attempt(_renewed(request, pending, game.pending)):
                raise Stop("fail", f"the engine now refuses what it accepted before{words.because(refusal)}")
    finally:
        game.onlooker = onlooker


def _renewed(request: p.Act | p.Answer, then: p.Pending, now: p.Pending) -> p.Act | p.Answer:
    """The same answer, where the options have been given new ids."""
    if not (isinstance(request, p.Answer) and isinstance(request.choice, p.Pick)):
        return request
    assert isinstance(then, p.Question) and isinstance(now, p.Question)
    old, new = ([option.id for option in question.options] for question in (then, now))
    renamed = dict(
        zip([id for id in old if id not in new], [id for id in new if id not in old], strict=False)
    )
    return replace(request, choice=p.Pick(ids=tuple(renamed.get(id, id) for id in request.choice.ids)))


def _gist(pending: p.Pending) -> tuple[object, ...]:
    """What is pending, without the ids that an adapter makes up afresh."""
    gist: tuple[object, ...] = (type(pending), pending.turn, pending.step, len(pending.stack))
    if not isinstance(pending, p.GameOver):
        gist += (pending.players, pending.deciders)
    return (*gist, pending.kind, len(pending.options)) if isinstance(pending, p.Question) else gist


def differences(game: Conversation, before: Snapshot, after: Snapshot) -> Findings:
    """The facts of the game that differ. How they are listed and spelt is no such fact."""
    found = changes(game, before, after)
    then, now = before.state.pending, after.state.pending
    if _gist(then) != _gist(now):
        shown = [
            f"{words.waiting(each, game.name)} in {words.when(each, game.name)}, "
            f"with {len(each.stack)} on the stack"
            for each in (then, now)
        ]
        found.wrong(None, "what is pending", *shown)
    elif then.stack != now.stack and set(then.stack) == set(now.stack):
        found.wrong(None, "the stack", found.list(then.stack), found.list(now.stack))
    return found


def changes(game: Conversation, before: Snapshot, after: Snapshot) -> Findings:
    """The `differences` in players and objects."""
    found = Findings(game)
    for id, player in before.players.items():
        _fields(found, player, after.players[id])
    for field in ("monarch", "daytime"):
        then, now = getattr(before.state, field), getattr(after.state, field)
        if then is not UNSET and now is not UNSET:
            found.compare(None, field, then, now)
    if before.state.objects == after.state.objects:
        return found
    listed = before.state.libraries and after.state.libraries
    new = [
        t for id, t in after.objects.items() if id not in before.objects and (listed or t.zone != "library")
    ]
    for id, thing in before.objects.items():
        if id in after.objects:
            _fields(found, thing, after.objects[id])
        elif twin := next((o for o in new if o.kind != "card" and are_twins(o, thing)), None):
            new.remove(twin)  # made again when the action was redone
        elif listed or thing.zone != "library":
            found.wrong(id, "zone", thing.zone, "gone" if listed else "library, or gone")
    for thing in new:
        found.wrong(thing.id, "zone", "none", thing.zone)
    if listed and not found.mismatches:
        for id in before.players:
            if [o.id for o in before.zone("library", id)] != [o.id for o in after.zone("library", id)]:
                found.wrong(id, "library", "the same order", "another order")
    return found


def _fields(
    found: Findings, before: p.PlayerState | p.ObjectState, after: p.PlayerState | p.ObjectState
) -> None:
    if before == after:
        return
    moved = getattr(before, "zone", None) != getattr(after, "zone", None)
    for field in ("zone",) if moved else before.__struct_fields__:
        then, now = getattr(before, field), getattr(after, field)
        if then is not UNSET and now is not UNSET and fact(field, then) != fact(field, now):
            found.compare(before.id, field, then, now)
