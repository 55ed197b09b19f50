"""Turns and their steps (500 to 514), and skipping them (614.10)."""

from collections.abc import Sequence

from mtgconform.protocol import Step

from ..events import carrying_out, leaving
from ..model.events import BeginCombat, BeginStep, BeginTurn, Proposed
from ..model.game import COMBAT_STEPS, Combat, Game, Turn
from ..model.objects import Player, Side
from ..queries import influence, players
from ..table import rule
from ..tracking import control, effects, triggers
from . import combat_damage, mana, priority, turn_based


async def play_on(game: Game) -> None:
    """Finish the step and the turn that the game is in, and take turns until it ends."""
    if game.step != "pregame":
        game.turn.steps_left = list(STEPS[STEPS.index(game.step) + 1 :])
        await priority.play_out_step(game)
        end_step(game)
        await play_steps(game, game.turn.steps_left)
    while True:
        is_extra, turn = bool(game.extra_turns), next_turn(game)
        if not turn.side[0].present:
            leaving.turn_would_have_begun(game, turn.side)  # 800.4k, 800.4m
        elif not await is_skipped(game, BeginTurn(turn.side[0], is_extra)):
            await begin_turn(game, turn)
            await play_steps(game, STEPS)


@rule("500.7")
def next_turn(game: Game) -> Turn:
    if game.extra_turns:
        return game.extra_turns.pop()
    game.last_regular_turn = players.seated_after(game, game.last_regular_turn)
    return Turn(game.last_regular_turn)


@rule("500.7")
def add_extra_turn(game: Game, side: Side, skipped_steps: tuple[Step, ...] = ()) -> None:
    game.extra_turns.append(Turn(side, skipped_steps=skipped_steps))


@rule("805.8")
def one_for_each_side(game: Game, named: Sequence[Player]) -> list[Player]:
    """One effect adds or skips a step or turn once for a team, however many of its players it names."""
    return list({player.side: player for player in named}.values())


@rule("500.11", "614.1b", "614.10", "702.26m")
async def is_skipped(game: Game, beginning: Proposed) -> bool:
    """Asked only as it would begin, so one that has begun is never skipped (614.10)."""
    return not await carrying_out.is_let_through(game, beginning)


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
        await carrying_out.do_instead(game, game.after_skip.pop(0))


async def begin_turn(game: Game, turn: Turn) -> None:
    game.earlier_turns.append(game.turn)
    turn.number, game.turn, game.step = game.turn.number + 1, turn, "untap"
    influence.determine_ranges(game)
    control.turn_begins(game, turn.side)
    effects.end_for(game, turn.side, "your next turn")
    if game.variant == "planechase":
        leaving.set_planar_controller(game, turn.side[0])  # 901.6
    for player in game.players:
        player.land_plays.clear()  # 305.2
    for permanent in game.battlefield + game.zones["phased-out"]:
        permanent.summoning_sick &= permanent.controller not in turn.side  # 302.6
    while turn.side in game.after_next_turn:
        game.after_next_turn.remove(turn.side)
        turn.followed_by_extra += 1


@rule("500.1", "501.1", "505.1", "506.1", "512.1")
async def play_steps(game: Game, steps: Sequence[Step]) -> None:
    active, no_combat = game.turn.side[0], False
    game.turn.steps_left = list(steps)
    while game.turn.steps_left:
        step = game.turn.steps_left.pop(0)
        if step == "begin-combat":
            no_combat = await is_skipped(game, BeginCombat(active))
        if (no_combat and step in COMBAT_STEPS) or is_skipped_this_turn(game, step):
            continue
        if step in ("blockers", "first-strike-damage", "combat-damage") and not game.combat.defender_of:
            continue  # 508.8
        if step == "first-strike-damage" and not combat_damage.anyone_strikes_first(game):
            continue  # 510.4
        if not await is_skipped(game, BeginStep(active, step)):
            await play_step(game, step)
    for _ in range(game.turn.followed_by_extra):
        add_extra_turn(game, game.turn.side)


STEPS: tuple[Step, ...] = ("untap", "upkeep", "draw", "main-1", *COMBAT_STEPS, "main-2", "end", "cleanup")


async def play_step(game: Game, step: Step) -> None:
    game.step = step
    await carrying_out.catch_up(game)
    if game.after_skip:
        await do_what_follows_a_skip(game)
    triggers.notice(game, BeginStep(game.turn.side[0], step))  # 500.6, 603.2b, 703.1a
    await turn_based.take_actions(game, step)  # 117.2c, 405.6e, 703.1
    if step == "untap":
        return  # 500.3, 502.4
    if step == "cleanup" and not await priority.prepare(game):
        end_step(game)
        return  # 514.3
    await priority.play_out_step(game)
    end_step(game)
    if step == "cleanup":
        await play_step(game, step)  # 514.3a


def end_step(game: Game) -> None:
    mana.empty_pools(game)
    if game.step == "end-combat":
        game.combat = Combat()  # 511.3
        effects.end(game, lambda effect: effects.lasts_until(effect, "end of combat"))  # 500.5a, 511.2
