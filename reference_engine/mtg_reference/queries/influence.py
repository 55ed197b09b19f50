"""Limited range of influence (801). `reaches` decides it; each other rule here says what it bounds."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ..model.abilities import Replacement
from ..model.context import Context, Effect
from ..model.events import Damage, Move, Proposed
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, player_behind
from ..model.tree import Selector
from ..table import rule

_E = TypeVar("_E", bound=Entity)


@rule("801.1", "809.3a", when=True)
def range_by_variant(game: Game, player: Player) -> int | None:
    """Just far enough for an emperor to reach two opposing generals, and a general one (809.6a)."""
    if game.variant != "emperor":
        return None
    seats, reached = game.players, 2 if is_emperor(player) else 1
    generals = [other for other in seats if other not in player.team and not is_emperor(other)]
    apart = [abs(seats.index(general) - seats.index(player)) for general in generals]
    return max(sorted(min(way, len(seats) - way) for way in apart)[:reached], default=reached)


def is_emperor(player: Player) -> bool:
    return player is player.team[(len(player.team) - 1) // 2]


@rule("801.1", "801.2", "801.2a", "801.2b", when=True)
def players_in_range(game: Game, player: Player) -> frozenset[Player]:
    """Those up to `range` seats away on either side; none are listed if it is unlimited."""
    if player.range is None:
        return frozenset()
    seats = game.playing()
    seat, reach = seats.index(player), min(player.range, len(seats))
    return frozenset([seats[(seat + offset) % len(seats)] for offset in range(-reach, reach + 1)])


@rule("801.2c", when=True)
def determine_ranges(game: Game) -> bool:
    """Done as each turn begins, and not when someone leaves. Says whether any range is limited."""
    for player in game.playing():
        player.within_range = players_in_range(game, player)
    return any(player.range is not None for player in game.players)


@rule("801.2d")
def seat_of(game: Game, entity: Entity) -> Player:
    return player_behind(entity)


def reaches(game: Game, player: Player, entity: Entity) -> bool:
    return player.range is None or seat_of(game, entity) in player.within_range


def _context_reaches(ctx: Context, entity: Entity) -> bool:
    return reaches(ctx.game, ctx.controller, entity) or "Plane" in ctx.source.now.types  # 801.18


@rule("801.3", when=False)
def can_attack(game: Game, attacker: Player, defender: Entity) -> bool:
    return reaches(game, attacker, defender)


@rule("801.4", when=False)
def can_target(ctx: Context, entity: Entity) -> bool:
    return _context_reaches(ctx, entity)


@rule("801.5a", when=False)
def can_choose(game: Game, chooser: Player, entity: Entity) -> bool:
    return reaches(game, chooser, entity)


@rule("801.5b")
def modes_on_offer(ctx: Context, chooser: Player, modes: Sequence[int]) -> Sequence[int]:
    """Range takes none away, whatever they mention."""
    return modes


@rule("801.5c")
def nearest_to_the_left(ctx: Context, qualified: Sequence[Player]) -> Player:
    seats = ctx.game.players
    return min(qualified, key=lambda player: (seats.index(player) - seats.index(ctx.controller)) % len(seats))


@rule("801.6", when=False)
def can_activate(game: Game, player: Player, source: GameObject) -> bool:
    return reaches(game, player, source)


@rule("801.7", "801.7a", when=False)
def can_trigger(ctx: Context, parts: Iterable[Entity]) -> bool:
    """An ability that looks back is checked before the event, so it sees where things were then."""
    return all(_context_reaches(ctx, part) for part in parts)


@rule("801.8", when=False)
def can_enchant(game: Game, aura: GameObject, host: Entity) -> bool:
    return reaches(game, aura.controller, host)


@rule("801.9", when=False)
def can_equip(game: Game, attachment: GameObject, host: Entity) -> bool:
    return reaches(game, attachment.controller, host)


@rule("801.10", when=False)
def can_affect(ctx: Context, entity: Entity) -> bool:
    return _context_reaches(ctx, entity)


@rule("801.11", when=False)
def can_see(ctx: Context, entity: Entity) -> bool:
    return _context_reaches(ctx, entity)


@rule("801.12", when=False)
def counts_for_world_rule(game: Game, permanent: GameObject, other: GameObject) -> bool:
    return reaches(game, permanent.controller, other)


@rule("801.13", "801.13a", when=False)
def can_still_happen(game: Game, replaced: Proposed) -> bool:
    """Whether what a replacement made of an event stays in range of whoever is behind that event."""
    if replaced.cause and not isinstance(replaced, Move):
        return _context_reaches(replaced.cause, replaced.subject)
    return not isinstance(replaced, Damage) or reaches(game, replaced.source.controller, replaced.subject)


@rule("801.13b", when=False)
def can_prevent(ctx: Context, ability: Replacement, damage: Damage) -> bool:
    return all(_context_reaches(ctx, end) for end in _named_ends(ability, damage))


def can_replace(effect: Effect[Replacement], event: Proposed) -> bool:
    if type(event) is not Damage:
        entering = isinstance(event, Move) and event.to == "battlefield"
        return can_affect(effect.ctx, event.result if isinstance(event, Move) and entering else event.subject)
    if effect.ability.prevents:
        return can_prevent(effect.ctx, effect.ability, event)
    return all(can_affect(effect.ctx, end) for end in _named_ends(effect.ability, event))


def _named_ends(ability: Replacement, damage: Damage) -> tuple[Entity, ...]:
    ends = {"source": (damage.source,), "recipient": (damage.subject,)}
    return ends.get(ability.named_ends(), (damage.source, damage.subject))


@rule("801.14", "104.3h")
def beaten_by_a_win(game: Game, winner: Player, opponents: Sequence[Player]) -> list[Player]:
    return [opponent for opponent in opponents if reaches(game, winner, opponent)]


@rule("801.15", "104.4e")
def sharing_a_draw(ctx: Context) -> list[Player]:
    return [player for player in ctx.game.playing() if reaches(ctx.game, ctx.controller, player)]


@rule("801.16", "104.4f")
def caught_in_a_loop(game: Game, involved: Sequence[Player]) -> list[Player]:
    return [player for player in game.playing() if any(reaches(game, one, player) for one in involved)]


@rule("801.17")
def in_a_restart(ctx: Context) -> list[Player]:
    return ctx.game.playing()


def affected(ctx: Context, selector: Selector) -> list[Entity]:
    """Those that an instruction acts on. Every effect gets its players and objects from here."""
    named = dict.fromkeys(map(ctx.now, selector.select(ctx)))
    return [entity for entity in named if _exists(entity) and can_affect(ctx, entity)]


@rule("702.26b", "702.26e")
def _exists(entity: Entity) -> bool:
    return entity.present and (isinstance(entity, Player) or entity.zone != "phased-out")


def objects(ctx: Context, selector: Selector) -> list[GameObject]:
    return [entity for entity in affected(ctx, selector) if isinstance(entity, GameObject)]


def objects_to_hold(ctx: Context, selector: Selector) -> list[GameObject]:
    """For a static ability that gives control. Range goes by who has it, not by who would otherwise."""
    named = [entity for entity in selector.select(ctx) if isinstance(entity, GameObject) and entity.present]
    return [obj for obj in named if can_affect(ctx, obj) or can_affect(ctx, obj.last_controller or obj)]


def players(ctx: Context, selector: Selector) -> list[Player]:
    return [entity for entity in affected(ctx, selector) if isinstance(entity, Player)]


def named_players(ctx: Context, selector: Selector) -> list[Player]:
    """`players`, with those who have left: 800.4 says what becomes of their part."""
    return [one for one in selector.select(ctx) if isinstance(one, Player) and can_affect(ctx, one)]


def seen(ctx: Context, entities: Iterable[_E]) -> list[_E]:
    """Those that a count or a condition takes in. Every effect gets its information from here."""
    return [entity for entity in entities if can_see(ctx, entity)]


def known(ctx: Context, selector: Selector) -> list[Entity]:
    """Those to read information from: as they are, or as last known (608.2h)."""
    return seen(ctx, map(ctx.known, selector.select(ctx)))


def known_objects(ctx: Context, selector: Selector) -> list[GameObject]:
    return [entity for entity in known(ctx, selector) if isinstance(entity, GameObject)]


def permanents(ctx: Context, selector: Selector) -> list[GameObject]:
    return [obj for obj in objects(ctx, selector) if obj.is_permanent]
