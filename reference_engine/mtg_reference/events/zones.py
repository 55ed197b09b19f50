"""Moving objects between zones (400)."""

from collections.abc import Sequence
from functools import lru_cache

from mtgconform.protocol import Zone

from ..asking import choices
from ..model.characteristics import Characteristics
from ..model.context import Context
from ..model.events import Move, PutCounters
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.tree import Node, parts_of
from ..queries import players
from ..table import rule
from ..tracking import layers, moves, triggers
from . import carrying_out, entering, stamping
from .carrying_out import carries_out
from .permanents import Attaches


async def make(game: Game, proposed: Sequence[Move]) -> list[GameObject]:
    """Propose simultaneous moves. Gives the new objects that got where they were sent."""
    bound_for = {move: move.to for move in proposed}
    happened = [move for move in await carrying_out.happen(game, *proposed) if isinstance(move, Move)]
    return [move.result for move in happened if move.result.present and move.to == bound_for.get(move)]


async def put(
    game: Game, objects: Sequence[GameObject], to: Zone, cause: Context | None = None, verb: str = ""
) -> list[GameObject]:
    return await make(game, [moves.proposal(game, obj, to, cause, verb=verb) for obj in objects])


@carries_out(Move)
@rule("400.6")
async def carry_out(game: Game, proposed: list[Move]) -> None:
    for move in proposed:
        if move.to == "battlefield" and move.subject.present:
            await entering.finish(game, move)
    for move in proposed:
        move.result.present &= move.subject.present
    made = await in_chosen_order(game, [move for move in proposed if move.result.present])
    seen_before = [match for move in made for match in triggers.look_back(game, move)]
    together = game.tick()
    for move in made:
        moves.take_out(game, move.subject)
        moves.put_in(game, move, together)
        keep_track(game, move)
    for owner in {move.subject.owner: None for move in made if move.then_shuffle}:
        shuffle_round(game, owner, made)
    layers.refresh(game)  # 603.6b, 611.3c
    await stamping.let_controllers_order(game, [move.result for move in made])
    for match in seen_before:
        triggers.fire(*match)
    for move in made:
        triggers.notice(game, move)
        if host := move.result.attached_to:
            triggers.notice(game, Attaches(move.result, host))
        for kind, amount in move.counters.items() if move.to == "battlefield" else ():
            triggers.notice(game, PutCounters(move.result, amount, kind))  # 122.6
    for move in made:
        follow_aura(game, move)


@rule("701.24g")
def shuffle_round(game: Game, owner: Player, made: list[Move]) -> None:
    """What is put in a certain place in a library as it is shuffled ends up in that place."""
    moves.shuffle(game, owner)
    library = owner.zones["library"]
    for move in made:
        if move.result in library and not move.then_shuffle:
            library.remove(move.result)
            library.insert(len(library) if move.from_top is None else move.from_top, move.result)


@rule("400.7j")
def keep_track(game: Game, move: Move) -> None:
    """The rest of an effect can find what it, or its cost, has moved."""
    if move.cause:
        move.cause.moved[move.subject] = move.result


@rule("400.7f")
def follow_aura(game: Game, move: Move) -> None:
    """An Aura's ability that triggered on its host's leaving can find the Aura in the graveyard."""
    aura = move.subject
    for waiting in game.triggered if aura.attached_to and move.to == "graveyard" else ():
        ctx = waiting.announcement.ctx if waiting.announcement else None
        if (
            ctx
            and ctx.source is aura
            and isinstance(ctx.event, Move)
            and ctx.event.subject is aura.attached_to
        ):
            ctx.moved[aura] = move.result


class ReadsGraveyardOrder(Node, frozen=True):
    """A part of an ability for which the order of a graveyard matters."""


@lru_cache(maxsize=4096)
def _reads_graveyard_order(card: Characteristics) -> bool:
    return any(parts_of(one, ReadsGraveyardOrder) for one in card.abilities)


@rule("404.3")
async def in_chosen_order(game: Game, made: list[Move]) -> list[Move]:
    """Owners arrange what goes to their graveyards at once. They are asked only if a card could tell."""
    buried = {move.subject: move for move in made if move.to == "graveyard" and move.subject.kind == "card"}
    if len(buried) < 2 or not any(_reads_graveyard_order(obj.printed) for obj in game.objects()):
        return made
    ordered = [move for move in made if move.subject not in buried]
    for owner in players.in_turn_order(game):
        top_first = await choices.order(
            game, (owner,), None, "graveyard", [one for one in buried if one.owner is owner]
        )
        ordered += [buried[card] for card in reversed(top_first)]
    return ordered
