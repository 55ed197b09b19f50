"""Priority (117)."""

from functools import lru_cache

from msgspec.structs import asdict

from mtgconform.protocol import Act, Concede, Pass, Priority, Refused

from ..errors import ForbiddenError
from ..model.game import Game, Moment
from ..model.objects import Player, Side
from ..table import rule
from . import acting, controlling, leaving, loops, players, resolving, state_based, triggers


async def play_out_step(game: Game) -> None:
    """Give priority until everyone passes with the stack empty (117.4)."""
    watch = None
    while True:
        acted = await _until_all_pass(game)
        if not game.stack:
            return
        if acted or watch is None:
            watch = loops.Watch()
        top = game.stack[-1]
        if not await watch.ends_a_loop(game, top):
            await resolving.resolve(game, top)


@rule("117.3a", "117.3b")
def first_to_get_priority(game: Game) -> Side:
    side = game.turn.side
    return side if side[0].present else leaving.in_place_of_active_player(game)


async def _until_all_pass(game: Game) -> bool:
    """Says whether anyone did more than pass."""
    await prepare(game)
    holder, passed, acted = first_to_get_priority(game), set(), False
    now, refusal, owed = game.moment(), None, False
    while holder not in passed:
        offer = _held_by(game, holder, now)
        request = await game.wait(refusal or offer)
        refusal, inputs = None, len(game.inputs)
        if type(request) is not Act:
            refusal = Refused(scope="answer", reason="no question is open")
            continue
        try:
            if type(request.action) is Pass:
                # That a player may pass for themselves was settled in making the offer.
                if not offer.players[0] == offer.deciders[0] == request.by == request.decided_by:
                    acting.actor(game, request, holder)
                passed.add(holder)
                holder = players.side_after(game, holder)
                if owed and await prepare(game):
                    now, passed = game.moment(), set()
                    holder = holder if holder[0].present else leaving.priority_moves_on(game, holder)
                owed = False
                continue
            if type(request.action) is Concede:
                await acting.concede(game, request)
            else:
                await acting.act(game, acting.actor(game, request, holder), request.action)
        except ForbiddenError as error:
            if len(game.inputs) > inputs:  # it is about a later action, inside this one
                raise
            refusal = Refused(scope="action", reason=str(error))
            continue
        # After another player concedes, the holder still has priority, and nobody receives it (704.3).
        owed = type(request.action) is Concede and holder[0].present
        if not owed:
            await prepare(game)
        now, passed, acted = game.moment(), set(), True
        if not holder[0].present:
            holder = leaving.priority_moves_on(game, holder)
    return acted


def _held_by(game: Game, holder: Side, now: Moment) -> Priority:
    ids: tuple[str, ...] = ()
    deciders: tuple[str, ...] = ()
    for player in holder:
        ids += (player.id,)
        deciders += (controlling.decider_of_action(game, player).id,)
    return _priority(now, ids, deciders)


@lru_cache(maxsize=16384)
def _priority(now: Moment, ids: tuple[str, ...], deciders: tuple[str, ...]) -> Priority:
    """Handing out the same reply again spares the harness checking it."""
    return Priority(players=ids, deciders=deciders, **asdict(now))


@rule()
async def prepare(game: Game) -> bool:
    """State-based actions and triggers come before anyone gets priority (117.5). Says if there were any."""
    busy, checks = False, 0
    while game.changed or game.triggered:
        if await state_based.check(game):
            busy, checks = True, checks + 1
            if checks == loops.ENDLESS_CHECKS:
                await loops.draw_for_loop(game, _doomed(game) or game.playing())
                checks = 0
        elif game.triggered:
            busy = True
            await triggers.put_on_stack(game)
    return busy


def _doomed(game: Game) -> list[Player]:
    return [player for player in game.playing() if state_based.is_doomed(game, player)]
