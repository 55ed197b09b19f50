"""Choosing modes, X and targets for a spell or ability that is going on the stack (601.2b-d)."""

from collections.abc import Sequence
from functools import partial

from mtgconform.protocol import Activate, Cast

from ..errors import IllegalError, require
from ..model.abilities import Mode, Price, Target
from ..model.characteristics import read_mana_cost
from ..model.context import Announcement, ChosenTarget, Context
from ..model.game import Game
from ..model.objects import GameObject
from ..table import rule
from . import choices, targeting


async def announce(
    obj: GameObject, announcement: Announcement, action: Cast | Activate, price: Price
) -> None:
    ctx = announcement.ctx
    announcement.modes = await choose_modes(ctx, obj, announcement, action.modes)
    if action.x:
        has_x = read_mana_cost(price.mana).xs or any(cost.uses_x for cost in price.others)
        require(has_x, f"{ctx.source} has no X")
        require(action.x >= 0, "X can't be negative")
    ctx.x = action.x or 0
    await choose_targets(ctx, obj, announcement, action.targets)
    divide(ctx, announcement, action.divide if isinstance(action, Cast) else ())


def has_targets_for(ctx: Context, obj: GameObject | None, mode: Mode) -> bool:
    return all(len(targeting.legal_targets(ctx, obj, wanted)) >= wanted.least for wanted in mode.targets)


@rule("601.2b", provided={"700.2": lambda ctx, obj, announcement, _: len(announcement.ability.modes) > 1})
async def choose_modes(
    ctx: Context, obj: GameObject, announcement: Announcement, named: Sequence[int]
) -> tuple[int, ...]:
    ability = announcement.ability
    if named and (len(ability.modes) == 1 or ability.opponent_chooses):
        raise IllegalError(f"{ctx.controller} chooses no modes for {ctx.source}")
    if len(ability.modes) == 1:
        return (0,)
    possible = [n for n, mode in enumerate(ability.modes) if has_targets_for(ctx, obj, mode)]
    require(len(possible) >= ability.choose, "too few modes can be chosen")
    if not named:
        chooser = await choices.an_opponent(ctx) if ability.opponent_chooses else ctx.controller
        return await choices.modes(ctx, chooser, possible, ability.choose)
    chosen = sorted(number - 1 for number in named)
    require(len(chosen) == len(set(chosen) & set(possible)) == ability.choose, "those modes can't be chosen")
    return tuple(chosen)


def _slots(announcement: Announcement) -> list[tuple[int, int, Target]]:
    modes = announcement.ability.modes
    return [(n, slot, wanted) for n in announcement.modes for slot, wanted in enumerate(modes[n].targets)]


@rule("601.2c")
async def choose_targets(
    ctx: Context, obj: GameObject, announcement: Announcement, ids: Sequence[str]
) -> None:
    slots, left = _slots(announcement), list(ids)
    for at, (mode, slot, wanted) in enumerate(slots):
        if wanted.picked_by_opponent:
            continue
        spare = len(left)
        for _, _, later in slots[at + 1 :]:
            spare -= 0 if later.picked_by_opponent else later.least
        count = spare if wanted.most is None else min(spare, wanted.most)
        if count < wanted.least:
            raise IllegalError(f"{ctx.source} needs more targets")
        for _ in range(count):
            entity = ctx.game.find(left.pop(0))
            if entity is None or not targeting.is_legal(ctx, obj, wanted, entity):
                raise IllegalError(f"{entity or 'what has left the game'} is not a legal target")
            chosen = ChosenTarget(entity, wanted, mode, slot)
            if targeting.clashes(ctx, chosen, entity, announcement.targets):
                raise IllegalError(f"{entity} is taken")
            announcement.targets.append(chosen)
    if left:
        raise IllegalError(f"{ctx.source} does not have that many targets")
    for mode, slot, wanted in slots:
        if wanted.picked_by_opponent:
            among = partial(targeting.legal_targets, ctx, obj, wanted)
            picked = await choices.pick(
                ctx.game, await choices.an_opponent(ctx), ctx, "Choose a target", among
            )
            require(picked, "the opponent has no legal target to choose")
            announcement.targets.append(ChosenTarget(picked[0], wanted, mode, slot))


@rule()
def divide(ctx: Context, announcement: Announcement, shares: Sequence[int]) -> None:
    """601.2d."""
    sharing = [target for target in announcement.targets if target.wanted.divides is not None]
    if not sharing and not shares:
        return
    totals = [
        ctx.number(wanted.divides) for _, _, wanted in _slots(announcement) if wanted.divides is not None
    ]
    require(totals, f"{ctx.source} divides nothing")
    if sharing:
        shares = shares or totals
        whole = len(shares) == len(sharing) and sum(shares) == totals[0] and min(shares) > 0
        require(whole, f"divide {totals[0]} so that each target gets at least 1")
        for target, share in zip(sharing, shares, strict=True):
            target.share = share


@rule("603.3c", "603.3d")
async def choose_for_trigger(game: Game, obj: GameObject) -> bool:
    """Says whether it got the targets that it needs to stay on the stack."""
    announcement = obj.announcement
    assert announcement
    ctx = announcement.ctx
    for mode, slot, wanted in _slots(announcement):
        among = partial(targeting.legal_targets, ctx, obj, wanted)
        if (legal := len(among())) < wanted.least or not obj.present:
            return False
        most = wanted.most or legal
        picked = await choices.pick(game, obj.controller, ctx, "Choose a target", among, wanted.least, most)
        if len(picked) < wanted.least:  # they left with their owner meanwhile
            return False
        announcement.targets += [ChosenTarget(entity, wanted, mode, slot) for entity in picked]
    return True
