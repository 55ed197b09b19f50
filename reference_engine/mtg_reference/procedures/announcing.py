"""Choosing modes, X and targets for a spell or ability that is going on the stack (601.2b-d)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import product

from msgspec.structs import replace

from mtgconform.protocol import Activate, Cast

from ..asking import choices, naming, sharing
from ..asking.prompts import asked_again
from ..errors import IllegalError, require
from ..model.abilities import MODE_CHOOSER, Body, Modifier, Price
from ..model.context import Announcement, ChosenTarget, Context, Result
from ..model.events import BecomesTarget
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, player_behind
from ..model.references import EACH, ChosenX, Known
from ..model.tree import Node, SettledOnAnnouncing, Target, parts_of, rewritten, walk
from ..queries import departed, finding, influence, modifiers, players, targeting
from ..table import rule
from ..tracking import moves, triggers
from ..tracking.triggers import IsTriggered


class EveryMode(Modifier, frozen=True):
    """All of this spell's modes are chosen."""


async def announce(announcement: Announcement, action: Cast | Activate, *costs: Node | None) -> None:
    """X must be settled before the modes, since it may say which targets there are."""
    ctx = announcement.ctx
    if action.x:
        require(any(map(has_x, costs)), f"{ctx.source} has no X to choose")  # 107.3b
        require(action.x >= 0, "X can't be negative")
    ctx.x = action.x or 0  # 107.3a, 107.3i, 107.3k
    announcement.modes = await choose_modes(announcement, action.modes)
    await choose_targets(announcement, action.targets)
    for part in parts_of(announcement.ability, SettledOnAnnouncing):
        part.settle(ctx)
    divide(announcement, action.divide)


@lru_cache(maxsize=4096)
def has_x(cost: Node | None) -> bool:
    return any(
        isinstance(one, ChosenX) or (isinstance(one, Price) and "{X}" in one.mana) for one in walk(cost)
    )


def possible_modes(ctx: Context, body: Body) -> list[int]:
    able = [n for n, mode in enumerate(body.modes) if _has_targets(ctx, _each_use(ctx, mode.targets))]
    return [n for n in able if not body.fresh or _mark_of(ctx, body, n) not in ctx.source.marks]


def _has_targets(ctx: Context, wanted: Sequence[Target]) -> bool:
    """A target that is described by an earlier one is tried with each that the earlier could be."""
    if not wanted:
        return True
    first, legal = wanted[0], targeting.legal_targets(ctx, wanted[0])
    if len(legal) < first.bounds(ctx)[0]:
        return False
    trials = [
        replace(ctx, targets=ctx.targets | {first.slot: [ChosenTarget(one, first, 0)]}) for one in legal
    ]
    return any(_has_targets(trial, wanted[1:]) for trial in trials or [ctx])


def _mark_of(ctx: Context, body: Body, mode: int) -> str:
    """By which the source remembers that the mode has been chosen."""
    return f"mode {mode} of {ctx.ability.text} {ctx.game.turn.number if body.fresh == 'this turn' else ''}"


def _how_many_modes(ctx: Context, body: Body) -> tuple[int, int]:
    if modifiers.has(ctx.game, ctx.source, EveryMode):
        return len(body.modes), len(body.modes)  # 702.42b
    return body.more if body.more_if and body.more_if.holds(ctx) else (body.least, body.most)  # 601.4


@rule("601.2b", "700.2")
async def choose_modes(announcement: Announcement, named: Sequence[int]) -> tuple[int, ...]:
    ctx, body = announcement.ctx, announcement.ability.body
    if named and (len(body.modes) == 1 or body.opponent_chooses):
        raise IllegalError(f"{ctx.controller} chooses no modes for {ctx.source}")
    if len(body.modes) == 1:
        return (0,)
    possible, (least, most) = possible_modes(ctx, body), _how_many_modes(ctx, body)
    require(len(possible) >= (min(1, least) if body.repeats else least), "too few modes can be chosen")
    if named:
        chosen = naming.checked_modes(named, possible, least, most, body.repeats)
    else:
        chooser = await choices.an_opponent(ctx) if body.opponent_chooses else ctx.controller  # 700.2e
        ctx.results[MODE_CHOOSER] = Result(things=(chooser,))
        chosen = await naming.modes(ctx, chooser, possible, least, most, body.repeats)
    require(
        not body.weights or sum(body.weights[n] for n in chosen) <= most, "those are worth too much"
    )  # 700.2i
    ctx.source.marks |= {_mark_of(ctx, body, n): 1 for n in chosen if body.fresh}
    return chosen


@rule("700.2c")
def slots(announcement: Announcement) -> list[tuple[int, Target]]:
    """Each use of the word "target", with the place of its mode among those chosen."""
    modes = enumerate(announcement.text())
    return [(at, wanted) for at, mode in modes for wanted in _each_use(announcement.ctx, mode.targets)]


def _each_use(ctx: Context, targets: Iterable[Target]) -> list[Target]:
    """ "For each opponent, ... target creature" has a target for each, in turn order."""
    uses: list[Target] = []
    for wanted in targets:
        for player in influence.seen(ctx, finding.fitting(ctx, wanted.for_each)) if wanted.for_each else ():
            theirs = rewritten(wanted.filter, {EACH: Known((player,))}.get)
            uses.append(replace(wanted, filter=theirs, for_whom=player))
        uses += [] if wanted.for_each else [wanted]
    return uses


def _check_jointly(ctx: Context, wanted: Target, entities: Sequence[Entity]) -> None:
    require(not wanted.jointly or wanted.jointly.allows(ctx, entities), "those can't be targeted together")


def _take(announcement: Announcement, at: int, wanted: Target, entities: Sequence[Entity]) -> None:
    _check_jointly(announcement.ctx, wanted, entities)
    for entity in entities:
        chosen = ChosenTarget(entity, wanted, at)
        require(not targeting.clashes(chosen, entity, announcement.targets), f"{entity} is taken")
        announcement.targets.append(chosen)
    targeting.bring_to_mind(
        announcement.ctx, [wanted], [one for one in announcement.targets if one.mode == at]
    )


def _player_first(named: list[Entity | None], wanted: Sequence[Target]) -> list[Entity | None]:
    """In "target cards from target player's graveyard", the player is named last but must be known first."""
    is_nested = len(wanted) == 2 and wanted[0] in walk(wanted[1].filter)
    return sorted(named, key=lambda one: not isinstance(one, Player)) if is_nested else named


@rule("115.1a", "601.2c")
async def choose_targets(announcement: Announcement, ids: Sequence[str]) -> None:
    ctx, left = announcement.ctx, [announcement.ctx.game.find(id) for id in ids]
    own = [(at, wanted) for at, wanted in slots(announcement) if not wanted.picked_by_opponent]
    left = _player_first(left, [wanted for _, wanted in own])
    for n, (at, wanted) in enumerate(own):
        least, most = wanted.bounds(ctx)
        spare = len(left) - sum(later.bounds(ctx)[0] for _, later in own[n + 1 :])
        taken: list[Entity] = []
        for entity in left[: max(0, spare if most is None else min(spare, most))]:
            if entity and targeting.is_legal(ctx, wanted, entity):
                taken.append(entity)
            else:  # beyond the least, it may be meant for a later word "target"
                require(
                    len(taken) >= least and n + 1 < len(own),
                    f"{entity or 'what has left the game'} is not a legal target",
                )
                break
        require(len(taken) >= least, f"{ctx.source} needs more targets")
        _take(announcement, at, wanted, taken)
        left = left[len(taken) :]
    require(not left, f"{ctx.source} does not have that many targets")
    for at, wanted in slots(announcement):
        if wanted.picked_by_opponent:  # 601.6, 602.3
            among = partial(targeting.legal_targets, ctx, wanted)
            ctx.picker = await choices.an_opponent(ctx)
            picked = await choices.pick(ctx.game, ctx.picker, ctx, "Choose a target", among)
            require(picked, "the opponent has no legal target to choose")
            _take(announcement, at, wanted, picked)


@rule("601.2d")
def divide(announcement: Announcement, shares: Sequence[int]) -> None:
    ctx = announcement.ctx
    sharing = [target for target in announcement.targets if target.wanted.divides]
    require(sharing or not shares, f"{ctx.source} divides nothing")
    if sharing and (amount := sharing[0].wanted.divides):
        total = amount.count(ctx)
        shares = shares or ([1] * total if total == len(sharing) else [total])
        whole = len(shares) == len(sharing) and sum(shares) == total
        require(whole and min(shares) > 0, f"divide {total} so that each target gets at least 1")
        for target, share in zip(sharing, shares, strict=True):
            target.share = share


@rule("601.2c")
def notice_targets(game: Game, obj: GameObject) -> None:
    """Each becomes the target once, however many words "target" it was chosen for."""
    for entity in dict.fromkeys(one.entity for one in obj.announcement.targets) if obj.announcement else ():
        triggers.notice(game, BecomesTarget(entity, obj, at_first=True))


@rule("115.1d", "603.3d")
async def choose_for_trigger(obj: GameObject, announcement: Announcement) -> bool:
    """Says whether it got the modes and targets that it needs to stay on the stack."""
    ctx, body = announcement.ctx, announcement.ability.body
    if len(body.modes) > 1:
        if len(possible_modes(ctx, body)) < body.least:
            return False  # 603.3c
        announcement.modes = await choose_modes(announcement, ())  # 603.3c, 700.2b
    for at, wanted in slots(announcement):
        among = partial(_open_targets, announcement, at, wanted)
        least, most = wanted.bounds(ctx)
        if (legal := len(among())) < least or not obj.present:
            return False
        chooser = await choices.an_opponent(ctx) if wanted.picked_by_opponent else obj.controller
        ctx.picker = chooser if wanted.picked_by_opponent else ctx.picker
        if wanted.picked_by:
            chooser = player_behind(wanted.picked_by.select(ctx)[0])
        most = min(legal if most is None else most, wanted.divides.count(ctx) if wanted.divides else legal)
        picked = (
            await choices.pick(
                ctx.game,
                chooser,
                ctx,
                "Choose a target",
                among,
                least,
                most,
                check=partial(_check_jointly, ctx, wanted),
            )
            if most
            else []
        )
        if len(picked) < least:  # they left with their owner meanwhile
            return False
        _take(announcement, at, wanted, picked)
        if wanted.divides and picked:
            divide(announcement, await _shares(ctx, wanted.divides.count(ctx), picked))
    return bool(announcement.modes)


def _open_targets(announcement: Announcement, at: int, wanted: Target) -> list[Entity]:
    legal = targeting.legal_targets(announcement.ctx, wanted)
    return [
        one
        for one in legal
        if not targeting.clashes(ChosenTarget(one, wanted, at), one, announcement.targets)
    ]


@asked_again
async def _shares(ctx: Context, total: int, among: list[Entity]) -> list[int]:
    def check(shares: dict[Entity, int]) -> None:
        require(all(shares.values()), "each target must get at least 1")

    if len(among) in (1, total):
        return []
    return list(
        (
            await sharing.divide(ctx.game, ctx.controller, ctx.source, "Divide it", total, among, check)
        ).values()
    )


@rule("405.3", "603.3", "603.3b")
async def put_triggers_on_stack(game: Game) -> None:
    waiting, game.triggered = game.triggered, []
    later = [
        obj for obj in waiting if obj.announcement and isinstance(obj.announcement.ctx.event, IsTriggered)
    ]
    for is_later, side in product((False, True), players.round_the_table(game, game.turn.side)):
        theirs = [obj for obj in waiting if obj.controller in side and (obj in later) == is_later]
        for obj in await choices.order(game, side, None, "triggers", theirs):
            if obj.announcement and not departed.loses_its_trigger(game, obj):
                game.stack.append(obj)
                if await choose_for_trigger(obj, obj.announcement):
                    notice_targets(game, obj)
                else:
                    moves.take_out(game, obj)
