"""Moving objects between zones (400)."""

from collections.abc import Sequence

from mtgconform.protocol import Zone

from ..model.context import Context
from ..model.events import Destroy, Move
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..table import rule
from . import combat, entering, faces, happening, layers, library, triggers


@rule("400.7")
def new_object(game: Game, obj: GameObject, zone: Zone) -> GameObject:
    new = GameObject.new(obj.id, obj.printed, obj.owner, zone)
    new.kind, new.copy_of = obj.kind, obj.copy_of
    return new


def proposal(
    game: Game, obj: GameObject, to: Zone, cause: Context | None = None, controller: Player | None = None
) -> Move:
    move = Move(obj, to, new_object(game, obj, to), cause=cause)
    if to == "battlefield":
        entering.prepare(game, move, controller or obj.controller)
    return move


def send_elsewhere(game: Game, move: Move, to: Zone) -> None:
    """For a replacement effect that changes where an object goes."""
    move.to, move.result, move.counters = to, new_object(game, move.subject, to), {}


@rule("701.8a")
def to_graveyard(game: Game, destruction: Destroy) -> Move:
    move = proposal(game, destruction.subject, "graveyard", destruction.cause)
    move.applied = destruction.applied
    return move


async def make(game: Game, moves: Sequence[Move]) -> list[GameObject]:
    """Propose simultaneous moves. Gives the new objects that got where they were sent."""
    possible = {move: move.to for move in moves if is_possible(game, move)}
    happened = await happening.happen(game, *possible) if possible else []
    return [move.result for move in happened if move.result.present and move.to == possible.get(move)]


async def put(
    game: Game, objects: Sequence[GameObject], to: Zone, cause: Context | None = None
) -> list[GameObject]:
    return await make(game, [proposal(game, obj, to, cause) for obj in objects])


def is_possible(game: Game, move: Move) -> bool:
    obj = move.subject
    if not obj.present or (obj.kind == "token" and obj.zone != "battlefield" and obj.entered):  # 111.8
        return False
    return move.to != "battlefield" or entering.can_enter(game, move.result)


async def carry_out(game: Game, moves: list[Move]) -> None:
    for move in moves:
        if move.to == "battlefield" and move.subject.present:
            await entering.finish(game, move)
    proposed, moves = moves, []
    for move in proposed:
        move.result.present &= move.subject.present and move.to is not None
        if move.subject.present and (move.result.present or move.to is None):
            moves.append(move)
            triggers.look_back(game, move)
    together = game.tick()
    for move in moves:
        take_out(game, move.subject)
        if move.to is not None:
            _put_in(game, move, together)
    for owner in {move.subject.owner: None for move in moves if move.then_shuffle}:
        library.shuffle(game, owner)
    layers.refresh(game)
    for move in moves:
        triggers.notice(game, move)


def take_out(game: Game, obj: GameObject) -> None:
    """Remove an object from its zone. It keeps its last known information."""
    zone = game.zone(obj.zone, obj.owner)
    if obj in zone and (obj.owner.present or obj.zone in game.zones):
        zone.remove(obj)
    obj.present = False
    if obj.zone == "battlefield":
        combat.remove_from_combat(game, obj)
    elif obj.announcement:
        game.left_the_stack.append(obj)
    game.note_change()


def _put_in(game: Game, move: Move, together: int) -> None:
    new = move.result
    new.timestamp, new.entered = game.tick(), together
    faces.show_face(new)
    zone = game.zone(new.zone, new.owner)
    zone.insert(0 if new.zone == "library" and not move.to_bottom else len(zone), new)
    if new.kind != "card" and new.zone not in ("battlefield", "stack"):
        game.strays.append(new)
    if move.exiled_by and new.zone == "exile":
        link_exiled(game, move.exiled_by, new)


@rule("607.2a", "607.2b", "614.14")
def link_exiled(game: Game, source: GameObject, card: GameObject) -> None:
    source.exiled = (*source.exiled, card)


def relocate(game: Game, obj: GameObject, to: Zone) -> GameObject:
    """A move that nothing replaces or triggers on, such as a card going onto the stack."""
    move = proposal(game, obj, to)
    move.to_bottom = True
    take_out(game, obj)
    _put_in(game, move, game.tick())
    return move.result
