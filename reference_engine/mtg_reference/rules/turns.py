"""Turns and their steps (500 to 514), and skipping them (614.10)."""

from collections.abc import Sequence

from mtgconform.protocol import Step

from ..model.abilities import Exemption
from ..model.context import Until
from ..model.events import BeginCombat, BeginStep, BeginTurn, Proposed
from ..model.game import Combat, Game, Turn
from ..model.objects import Player, Side
from ..table import rule
from . import (
    choices,
    combat,
    combat_damage,
    controlling,
    effects,
    happening,
    influence,
    leaving,
    library,
    permanents,
    players,
    priority,
    triggers,
    zones,
)

_COMBAT: tuple[Step, ...] = (
    *("begin-combat", "attackers", "blockers"),
    *("first-strike-damage", "combat-damage", "end-combat"),
)
STEPS: tuple[Step, ...] = ("untap", "upkeep", "draw", "main-1", *_COMBAT, "main-2", "end", "cleanup")
_MAXIMUM_HAND_SIZE = 7


async def play_on(game: Game) -> None:
    """Finish the step and the turn that the game is in, and take turns until it ends."""
    if game.step != "pregame":
        await priority.play_out_step(game)
        _end_step(game)
        await play_steps(game, STEPS[STEPS.index(game.step) + 1 :])
    while True:
        turn = next_turn(game)
        if not turn.side[0].present:
            leaving.turn_would_have_begun(game, turn.side)
        elif not await is_skipped(game, BeginTurn(turn.side[0])):
            await begin_turn(game, turn)
            await play_steps(game, STEPS)


@rule(provided={"500.7": lambda game: game.extra_turns})
def next_turn(game: Game) -> Turn:
    if game.extra_turns:
        return game.extra_turns.pop()
    game.last_regular_turn = players.seated_after(game, game.last_regular_turn)
    return Turn(game.last_regular_turn)


@rule("500.7")
def add_extra_turn(game: Game, side: Side, skipped_steps: tuple[Step, ...] = ()) -> None:
    game.extra_turns.append(Turn(side, skipped_steps=skipped_steps))


@rule(provided={"805.8": lambda game, named: len(game.turn.side) > 1})
def one_for_each_side(game: Game, named: Sequence[Player]) -> list[Player]:
    """One effect adds or skips a step or turn once for a team, however many of its players it names."""
    return list({player.side: player for player in named}.values())


@rule()
async def is_skipped(game: Game, beginning: Proposed) -> bool:
    """Asked only as it would begin, so one that has begun is never skipped (614.10)."""
    return not await happening.is_let_through(game, beginning)


@rule("614.1b", "614.10", "614.10a", when=True)
def is_skipped_this_turn(game: Game, step: Step) -> bool:
    return step in game.turn.skipped_steps


@rule("614.1b", "614.10", "614.10a")
def skip(game: Game, events: list[Proposed]) -> list[Proposed]:
    """What a skipped event, step, phase or turn is replaced with."""
    return []


@rule("614.10b")
async def do_what_follows_a_skip(game: Game) -> None:
    """It is the first thing done in the next step that really occurs."""
    while game.after_skip:
        await happening.do_instead(game, game.after_skip.pop(0))


@rule()
async def begin_turn(game: Game, turn: Turn) -> None:
    turn.number, game.turn, game.step = game.turn.number + 1, turn, "untap"
    influence.determine_ranges(game)
    controlling.turn_begins(game, turn.side)
    effects.end_for(game, turn.side, Until.YOUR_NEXT_TURN)
    game.spells_cast = []
    if game.variant == "planechase":
        leaving.set_planar_controller(game, turn.side[0])  # 901.6
    for player in game.players:
        player.land_plays.clear()
    for permanent in game.battlefield + game.zones["phased-out"]:
        permanent.summoning_sick &= permanent.controller not in turn.side
    while turn.side in game.after_next_turn:
        game.after_next_turn.remove(turn.side)
        turn.followed_by_extra += 1
    await happening.catch_up(game)


@rule()
async def play_steps(game: Game, steps: tuple[Step, ...]) -> None:
    active, no_combat, attacked = game.turn.side[0], False, False
    for step in steps:
        if step == "begin-combat":
            no_combat = await is_skipped(game, BeginCombat(active))
        if (no_combat and step in _COMBAT) or is_skipped_this_turn(game, step):
            continue
        if step in ("blockers", "first-strike-damage", "combat-damage") and not attacked:  # 508.8
            continue
        if step == "first-strike-damage" and not combat_damage.anyone_strikes_first(game):
            continue
        if not await is_skipped(game, BeginStep(active, step)):
            await _play_step(game, step)
            attacked = bool(game.combat.defender_of)
    for _ in range(game.turn.followed_by_extra):
        add_extra_turn(game, game.turn.side)


async def _play_step(game: Game, step: Step) -> None:
    game.step = step
    if game.after_skip:
        await do_what_follows_a_skip(game)
    triggers.notice(game, BeginStep(game.turn.side[0], step))
    match step:
        case "untap":
            await untap(game, game.turn.side)
            return
        case "upkeep":
            effects.end_for(game, game.turn.side, Until.YOUR_NEXT_UPKEEP)
        case "draw":
            for player in _active_players(game):
                await library.draw(game, player, 1)  # 504.1
        case "attackers":
            await combat.declare_attackers(game)
        case "blockers":
            await combat.declare_blockers(game)
        case "first-strike-damage" | "combat-damage":
            await combat_damage.assign_and_deal(game, first_strike=step == "first-strike-damage")
        case "cleanup":
            await clean_up(game, _active_players(game))
            if await priority.prepare(game):  # 514.3a
                await priority.play_out_step(game)
                _end_step(game)
                await _play_step(game, "cleanup")
            return
    await priority.play_out_step(game)
    _end_step(game)


def _active_players(game: Game) -> list[Player]:
    return [player for player in game.turn.side if player.present]


def _end_step(game: Game) -> None:
    for player in game.players:
        player.mana.clear()  # 500.5
    if game.step == "end-combat":
        game.combat = Combat()


@rule("502.1", "502.3")
async def untap(game: Game, side: Side) -> None:
    permanents.phase_in(game, side)
    theirs = [permanent for permanent in game.battlefield if permanent.controller in side]
    for permanent in theirs:
        if permanent.tapped and not effects.exempting(game, Exemption.DOES_NOT_UNTAP, permanent):
            permanent.tapped = False
    effects.end(game, lambda e: e.until is Until.ITS_NEXT_UNTAP and any(o in theirs for o in e.locked or ()))
    await happening.catch_up(game)


@rule("514.1", "514.2")
async def clean_up(game: Game, active: list[Player]) -> None:
    for player in active:
        hand = player.zones["hand"]
        if (excess := len(hand) - _MAXIMUM_HAND_SIZE) > 0:
            await zones.put(
                game, await choices.pick(game, player, None, "Discard", hand, excess, excess), "graveyard"
            )
    for permanent in (*game.battlefield, *game.zones["phased-out"]):
        permanent.damage = 0
    effects.end_with_the_turn(game)
    await happening.catch_up(game)
