"""State-based actions (704)."""

from collections.abc import Awaitable, Callable, Iterable

from ..asking import choices
from ..events import carrying_out, counters, ending, permanents, replacement
from ..events.ending import CantLose, NeedsNoLife
from ..model.abilities import Modifier
from ..model.events import Destroy, Lose, Proposed
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..queries import attaching, commanders, influence, modifiers, values
from ..queries.attaching import OutlastsHost
from ..table import rule
from ..tracking import moves


@rule("704.3")
async def check(game: Game) -> bool:
    """Perform all that apply as one event. Says whether any did."""
    await carrying_out.catch_up(game)
    game.changed = False
    events: list[Proposed] = []
    for player in game.playing():
        if is_doomed(game, player) and not ending.is_kept_from(game, player, CantLose):
            events.append(Lose(player))  # 704.3, 704.7
        player.drew_from_empty_library = False
    to_graveyard = [obj for obj in game.battlefield if _is_put_into_graveyard(game, obj)]
    unique = [
        obj
        for obj in game.battlefield
        if "Legendary" in obj.now.supertypes or "Planeswalker" in obj.now.types
    ]
    if len(unique) > 1:
        to_graveyard = list(dict.fromkeys(to_graveyard + await _surplus(game, unique)))
    creatures = [obj for obj in game.battlefield if "Creature" in obj.now.types]
    destroyed = [obj for obj in creatures if has_lethal_damage(game, obj) and obj not in to_graveyard]
    events += as_events(game, to_graveyard, destroyed)
    for further in FURTHER:
        events += await further(game)
    tidied = _tidy(game, [event.subject for event in events])
    if events or tidied:
        await carrying_out.happen(game, *events)
        await carrying_out.catch_up(game)
    return bool(events or tidied)


@rule("701.8b", "702.12b", "704.1", "704.2", "704.3", when=True)
def as_events(game: Game, to_graveyard: list[GameObject], destroyed: list[GameObject]) -> list[Proposed]:
    """No spell, ability or player is their cause."""
    events: list[Proposed] = [moves.proposal(game, obj, "graveyard") for obj in to_graveyard]
    return events + [one for one in map(Destroy, destroyed) if not replacement.is_forbidden(game, one)]


def is_doomed(game: Game, player: Player) -> bool:
    if has_no_life(game, player) or drew_from_empty_library(game, player):
        return True
    return is_poisoned(game, player) or commanders.has_had_too_much(game, player)


@rule("104.3b", "119.6", "704.5a", "704.6a", when=True)
def has_no_life(game: Game, player: Player) -> bool:
    return player.totals.life <= 0 and not ending.is_kept_from(game, player, NeedsNoLife)


@rule("104.3c", "704.5b", when=True)
def drew_from_empty_library(game: Game, player: Player) -> bool:
    return player.drew_from_empty_library


@rule("104.3d", "122.1f", "704.5c", "704.6b", when=True)
def is_poisoned(game: Game, player: Player) -> bool:
    return player.totals.poison >= (15 if game.variant == "two-headed-giant" else 10)


def _is_put_into_graveyard(game: Game, obj: GameObject) -> bool:
    now = obj.now
    return (
        ("Creature" in now.types and has_no_toughness(game, obj))
        or ("Planeswalker" in now.types and has_no_loyalty(game, obj))
        or ("Aura" in now.subtypes and is_stray_aura(game, obj))
        or ("World" in now.supertypes and yields_to_newer_world(game, obj))
    )


@rule("208.5", "704.5f", when=True)
def has_no_toughness(game: Game, creature: GameObject) -> bool:
    return (creature.now.toughness or 0) <= 0


@rule("120.5", when=True)
def has_lethal_damage(game: Game, creature: GameObject) -> bool:
    deathtouched, creature.deathtouched = creature.deathtouched, False
    if deathtouched:
        return True  # 704.5h
    return creature.damage >= values.toughness(creature)  # 120.5, 120.6, 302.4b, 302.7, 704.5g


@rule("122.1e", "306.9", "704.5i", when=True)
def has_no_loyalty(game: Game, planeswalker: GameObject) -> bool:
    return not planeswalker.counters.get("loyalty")


@rule("704.5m", when=True)
def is_stray_aura(game: Game, aura: GameObject) -> bool:
    return not attaching.can_attach(game, aura, aura.attached_to) and not modifiers.has(
        game, aura, OutlastsHost
    )


@rule("205.4f", "704.5k", when=True)
def yields_to_newer_world(game: Game, world: GameObject) -> bool:
    return any(
        other is not world
        and "World" in other.now.supertypes
        and influence.counts_for_world_rule(game, world, other)
        and other.entered >= world.entered
        for other in game.battlefield
    )


class NoLegendRule(Modifier, frozen=True):
    pass


@rule("205.4d", "704.5j")
def rivals_by_name(game: Game, obj: GameObject) -> Iterable[str]:
    is_bound = "Legendary" in obj.now.supertypes and not modifiers.has(game, obj, NoLegendRule)
    return [obj.now.name] if is_bound and obj.now.name else []


@rule("306.4")
def rivals_by_planeswalker_type(game: Game, obj: GameObject) -> Iterable[str]:
    """212.9c of 2008. Today planeswalkers are only legendary (306.4)."""
    unique = game.edition.planeswalker_types_are_unique and "Planeswalker" in obj.now.types
    return sorted(obj.now.subtypes) if unique else []


async def _surplus(game: Game, unique: list[GameObject]) -> list[GameObject]:
    surplus: list[GameObject] = []
    for shared in (rivals_by_name, rivals_by_planeswalker_type):
        for rivals in _groups(game, [obj for obj in unique if obj not in surplus], shared):
            surplus += await not_kept(game, rivals)
    return surplus


def _groups(
    game: Game, objects: list[GameObject], shared: Callable[[Game, GameObject], Iterable[str]]
) -> list[list[GameObject]]:
    groups: dict[object, list[GameObject]] = {}
    for obj in objects:
        for word in shared(game, obj):
            whose = None if game.edition.uniqueness_spans_the_table else obj.controller
            groups.setdefault((word, whose), []).append(obj)
    return [group for group in groups.values() if len(group) > 1]


@rule("205.4d", "704.5j")
async def not_kept(game: Game, rivals: list[GameObject]) -> list[GameObject]:
    if game.edition.uniqueness_spans_the_table:
        return rivals
    player = rivals[0].controller

    def still_theirs() -> list[GameObject]:
        return [obj for obj in rivals if obj.controller is player]

    kept = await choices.pick(game, player, None, "Choose the one to keep", still_theirs)
    return [obj for obj in still_theirs() if obj not in kept]


def _tidy(game: Game, dying: list[Entity]) -> bool:
    """The actions that nothing can replace. What dies at the same time is last known as it was (704.8)."""
    done = False
    for obj in game.battlefield:
        if obj.attached_to and ("Aura" not in obj.now.subtypes or modifiers.has(game, obj, OutlastsHost)):
            done |= unattach_if_illegal(game, obj)
        if "+1/+1" in obj.counters and "-1/-1" in obj.counters:
            if obj in dying:
                continue  # 704.8
            cancel_counters(game, obj)
            done = True
    strays, game.strays = game.strays, []
    for obj in strays:
        if obj.present:
            done |= cease_to_exist(game, obj)
    return done


@rule("704.5n", "704.5p", when=True)
def unattach_if_illegal(game: Game, attachment: GameObject) -> bool:
    if attaching.can_attach(game, attachment, attachment.attached_to):
        return False
    permanents.unattach(game, attachment)
    return True


@rule("122.3", "704.5q")
def cancel_counters(game: Game, obj: GameObject) -> None:
    pairs = min(obj.counters["+1/+1"], obj.counters["-1/-1"])
    for kind in ("+1/+1", "-1/-1"):
        counters.remove(game, obj, kind, pairs)


@rule("111.7", "704.5d", "704.5e", "707.10a")
def cease_to_exist(game: Game, obj: GameObject) -> bool:
    moves.take_out(game, obj)
    return True


#: Further state-based actions, which mechanics enter. Each gives the events that are due now.
FURTHER: list[Callable[[Game], Awaitable[Iterable[Proposed]]]] = []
