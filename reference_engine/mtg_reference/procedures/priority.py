"""Priority (117)."""

from msgspec.structs import asdict

from mtgconform.protocol import Act, Concede, Pass, Priority, Refused

from ..asking import asking
from ..errors import ForbiddenError
from ..events import ending
from ..model.game import Game
from ..model.objects import Player, Side, ids_of
from ..queries import deciding, departed, players
from ..table import rule
from . import acting, announcing, loops, resolving, state_based


@rule("117.4", "500.2", "505.2")
async def play_out_step(game: Game) -> None:
    """Give priority until everyone passes with the stack empty."""
    watch = None
    while True:
        acted = await until_all_pass(game)
        if not game.stack:
            return
        if acted or watch is None:  # 104.4b
            watch = loops.Watch()
        top = game.stack[-1]  # 117.7, 405.2, 405.5
        if not await watch.ends_a_loop(game, top):
            await resolving.resolve(game, top)
        if game.turn.is_ended:
            game.turn.is_ended = False
            return  # 724.1f


@rule("117.3a", "117.3b")
def first_to_get_priority(game: Game) -> Side:
    side = game.turn.side
    return side if side[0].present else departed.in_place_of_active_player(game)  # 117.3a, 117.3b, 800.4j


@rule("116.3", "117.1", "117.3c", "117.3d", "117.6", "733.2")
async def until_all_pass(game: Game) -> bool:
    """Says whether anyone did more than pass."""
    await prepare(game)
    holder, acted, refusal = first_to_get_priority(game), False, None
    passed: set[Side] = set()
    while holder not in passed:
        request = await game.wait(refusal or _held_by(game, holder))
        refusal, inputs = None, len(game.inputs)
        if type(request) is not Act:
            refusal = Refused(scope="answer", reason="no question is open")
            continue
        try:
            if type(request.action) is Concede:
                await ending.concede(game, request)
            elif type(request.action) is Pass:
                asking.actor(game, request, holder)
            else:
                await acting.act(game, asking.actor(game, request, holder), request.action)
        except ForbiddenError as error:
            if len(game.inputs) > inputs:  # it is about a later action, inside this one
                raise
            refusal = Refused(scope="action", reason=str(error))  # 733.1, 733.2
            continue
        if type(request.action) is Pass:
            passed.add(holder)
            holder = players.side_after(game, holder)
        else:
            passed, acted = set(), True
        if type(request.action) is not Concede or not holder[0].present:  # or else nobody receives priority
            passed = set() if await prepare(game) else passed
        if not holder[0].present:
            holder = departed.priority_moves_on(game, holder)
    return acted


def _held_by(game: Game, holder: Side) -> Priority:
    deciders = [deciding.decider_of_action(game, player) for player in holder]
    return Priority(players=ids_of(holder), deciders=ids_of(deciders), **asdict(game.moment()))


@rule("117.2d", "117.5", "405.6f", "704.3")
async def prepare(game: Game) -> bool:
    """State-based actions and triggers come before anyone gets priority. Says if there were any."""
    busy, checks = False, 0
    while game.changed or game.triggered:
        if await state_based.check(game):
            busy, checks = True, checks + 1
            if checks == loops.ENDLESS_CHECKS:
                await loops.draw_for_loop(game, _doomed(game) or game.playing())
                checks = 0
        elif game.triggered:
            busy = True
            await announcing.put_triggers_on_stack(game)  # 117.2a, 117.5, 508.2b, 509.2a, 510.3a
    return busy


def _doomed(game: Game) -> list[Player]:
    return [player for player in game.playing() if state_based.is_doomed(game, player)]
