"""Turn-based actions (703)."""

from collections.abc import Awaitable, Callable

from mtgconform.protocol import Step

from ..asking import choices
from ..errors import require
from ..events import carrying_out, drawing, zones
from ..model.abilities import Against, Modifier
from ..model.events import Untap
from ..model.game import Game
from ..model.objects import GameObject, Player, Side
from ..queries import modifiers
from ..table import rule
from ..tracking import daytime, effects, phasing
from . import attacking, blocking, combat_damage

#: Further ones, which mechanics enter under their step. They come before the step's own.
FURTHER_ACTIONS: dict[Step, list[Callable[[Game], Awaitable[None]]]] = {}


class DoesntUntap(Modifier, frozen=True):
    """During its controller's untap step; with `by_choice`, only if they choose."""

    by_choice: bool = False


class HandSize(Modifier, frozen=True):
    """A player's maximum is set to `size`, or changed by `change`; with neither there is none."""

    size: int | None = None
    change: int = 0


@rule("703.3")
async def take_actions(game: Game, step: Step) -> None:
    for further in FURTHER_ACTIONS.get(step, ()):
        await further(game)
    match step:
        case "untap":
            phasing.in_untap_step(game, game.turn.side)  # 502.1, 703.4a
            daytime.check(game)  # 502.2, 703.4b
            await carrying_out.catch_up(game)
            await untap(game, game.turn.side)
        case "upkeep":
            effects.end_for(game, game.turn.side, "your next upkeep")  # 500.4
        case "draw":
            for player in game.turn.side:
                await drawing.draw(game, player, 1)  # 504.1, 703.4d
        case "attackers":
            await attacking.declare(game)  # 703.4i
        case "blockers":
            await blocking.declare(game)  # 703.4j
        case "first-strike-damage" | "combat-damage":
            await combat_damage.assign_and_deal(
                game, first_strike=step == "first-strike-damage"
            )  # 703.4k, 703.4m
        case "end":
            effects.end_for(game, game.turn.side, "your next end step")  # 500.4
        case "cleanup":
            await clean_up(game, game.turn.side)


@rule("502.3", "703.4c")
async def untap(game: Game, side: Side) -> None:
    theirs = [permanent for permanent in game.battlefield if permanent.controller in side]
    untapping = [one for one in theirs if one.tapped and await _untaps(game, one)]
    for player in side:
        untapping = await within_limits(game, player, untapping)
    untapping += [
        one
        for one in game.battlefield
        if one.tapped
        and any(ctx.controller not in side for _, ctx in modifiers.of(game, one, UntapsWithOthers))
    ]
    await carrying_out.happen(game, *map(Untap, dict.fromkeys(untapping)))
    for effect in game.effects:
        if effects.lasts_until(effect, "its next untap"):
            effect.locked = [one for one in effect.locked or () if one not in theirs]
    effects.end_for(game, side, "your next untap")
    await carrying_out.catch_up(game)


async def _untaps(game: Game, permanent: GameObject) -> bool:
    holds = modifiers.of(game, permanent, DoesntUntap)
    if holds and all(one.by_choice for one, _ in holds):
        return await choices.accept(holds[0][1], permanent.controller, "Untap it?")
    return not holds


@rule("402.2")
def maximum_hand_size(game: Game, player: Player) -> int | None:
    """It may be less than zero, which leaves no card in hand either."""
    size: int | None = 7
    for one, _ in modifiers.of(game, player, HandSize):
        size = (None if size is None else size + one.change) if one.change else one.size
    return size


async def clean_up(game: Game, active: Side) -> None:
    for player in active:
        hand, most = player.zones["hand"], maximum_hand_size(game, player)
        if most is not None and (excess := len(hand) - most) > 0:
            picked = await choices.pick(game, player, None, "Discard", hand, excess, excess)
            await zones.put(game, picked, "graveyard", verb="discard")  # 514.1, 703.4n
    for permanent in (*game.battlefield, *game.zones["phased-out"]):
        permanent.damage = 0  # 514.2, 120.6, 703.4p
    effects.end_with_the_turn(game)
    await carrying_out.catch_up(game)


class UntapsWithOthers(Modifier, frozen=True):
    """It untaps during the untap step of each player other than the effect's controller."""


class UntapLimit(Against, frozen=True):
    """The player can't untap more of those than this during their untap step."""

    most: int = 1


@rule("502.3")
async def within_limits(game: Game, player: Player, untapping: list[GameObject]) -> list[GameObject]:
    """The player picks those that untap. Each counts against every limit that it fits."""
    limits = [
        (
            limit.most,
            {
                one
                for one in untapping
                if one.controller is player and limit.those and limit.those.fits(ctx, one)
            },
        )
        for limit, ctx in modifiers.of(game, player, UntapLimit)
    ]
    limited = [one for one in untapping if any(one in those and len(those) > most for most, those in limits)]

    def is_allowed(picked: list[GameObject]) -> bool:
        return all(len(those.intersection(picked)) <= most for most, those in limits)

    def check(picked: list[GameObject]) -> None:
        require(is_allowed(picked), "that many can't untap")
        require(
            not any(is_allowed([*picked, one]) for one in limited if one not in picked), "more must untap"
        )

    picked = await choices.pick(game, player, None, "Untap", limited, 0, len(limited), check=check)
    return [one for one in untapping if one in picked or one not in limited]
