"""Faults in what controlling a player changes, and what it leaves alone (723.3 to 723.8)."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from msgspec.structs import replace

from mtgconform.protocol import Payment

from ..model.abilities import Ability, Filter, Price, Triggered
from ..model.context import Context, Until
from ..model.game import Game, Turn
from ..model.objects import GameObject, Player
from ..rules import (
    casting,
    combat,
    control,
    controlling,
    library,
    mana,
    paying,
    players,
    playing_now,
    triggers,
    turns,
    visibility,
)
from ._seeding import Right, fault
from .controlling_players import both, is_controlled


@fault(
    "player-control-takes-the-permanents",
    "A player's controller gains control of their permanents for the turn",
    both("723.3"),
).overriding(turns.begin_turn)
async def _permanents_too(right: Right, game: Game, turn: Turn) -> None:
    await right(game, turn)
    for obj in [obj for obj in game.battlefield if is_controlled(game, obj.controller)]:
        decider = controlling.decider(game, obj.controller)
        control.give(Context(game, obj, decider, Ability()), decider, [obj], Until.END_OF_TURN)


@fault(
    "player-control-takes-the-spells",
    "A spell that a controlled player casts is their controller's",
    both("723.3"),
).overriding(casting.put_on_stack)
def _spells_too(right: Right, game: Game, player: Player, card: GameObject, face_down: bool) -> GameObject:
    spell: GameObject = right(game, controlling.decider(game, player), card, face_down)
    return spell


@fault(
    "player-control-takes-the-triggers",
    "A controlled player's triggers are their controller's",
    both("723.3"),
).overriding(triggers.trigger)
def _triggers_too(right: Right, ctx: Context, ability: Triggered) -> None:
    right(replace(ctx, controller=controlling.decider(ctx.game, ctx.controller)), ability)


@fault(
    "controller-counts-as-active", "The controller of the active player counts as active too", both("723.3")
).overriding(players.is_active)
def _also_active(right: Right, game: Game, player: Player) -> bool:
    return right(game, player) or any(controlling.decider(game, one) is player for one in game.turn.side)


fault(
    "controller-sees-nothing-more",
    "A player's controller is shown none of what that player sees",
    both("723.4"),
).answering(controlling.sees_too, None)


def _shared(game: Game, viewer: Player, obj: GameObject, *, unless: bool) -> Player | None:
    return None if unless or obj.zone == "sideboard" else controlling.decider(game, viewer)


@fault(
    "controller-misses-face-down-cards",
    "A controlled player's face-down creatures stay hidden from their controller",
    both("723.4"),
).overriding(controlling.sees_too)
def _not_face_down(right: Right, game: Game, viewer: Player, obj: GameObject) -> Player | None:
    return _shared(game, viewer, obj, unless=obj.face_down)


@fault(
    "controller-misses-manifested-cards",
    "A controlled player's morphs are shared, and their manifested cards are not",
    both("723.4"),
).overriding(controlling.sees_too)
def _not_manifested(right: Right, game: Game, viewer: Player, obj: GameObject) -> Player | None:
    return _shared(game, viewer, obj, unless=obj.manifested)


@fault(
    "controller-sees-the-sideboard",
    "A player's controller sees their cards outside the game too",
    both("723.4"),
).overriding(controlling.sees_too)
def _sideboard_too(right: Right, game: Game, viewer: Player, obj: GameObject) -> Player | None:
    return controlling.decider(game, viewer)


@fault(
    "controlled-hand-is-revealed", "A controlled player's hand is shown to the whole table", both("723.4")
).overriding(visibility.entitled_to_see)
def _revealed(right: Right, game: Game, obj: GameObject) -> Sequence[Player]:
    return game.players if obj.zone == "hand" and is_controlled(game, obj.owner) else list(right(game, obj))


@fault(
    "only-the-controller-looks",
    "Cards that a controlled player is told to look at are shown to their controller alone",
    both("723.4"),
).overriding(visibility.shown)
def _to_the_decider(
    right: Right, game: Game, cards: Sequence[GameObject], to: Sequence[Player]
) -> AbstractContextManager[None]:
    showing: AbstractContextManager[None] = right(game, cards, [controlling.decider(game, one) for one in to])
    return showing


_findable = fault(
    "controller-sees-only-what-can-be-found",
    "In a controlled player's search, their controller sees only the cards that fit",
    both("723.4"),
)


@_findable.overriding(controlling.sees_too)
def _not_the_library(right: Right, game: Game, viewer: Player, obj: GameObject) -> Player | None:
    return _shared(game, viewer, obj, unless=obj.zone == "library" and not obj.shown_to)


@_findable.overriding(library.search)
async def _show_what_fits(
    right: Right,
    ctx: Context,
    searcher: Player,
    owner: Player,
    wanted: Filter | None,
    most: int,
    check: Callable[[list[GameObject]], None] | None = None,
) -> list[GameObject]:
    matching = [card for card in owner.zones["library"] if wanted is None or wanted.fits(ctx, card)]
    with visibility.shown(ctx.game, matching, [searcher]):
        return list(await right(ctx, searcher, owner, wanted, most, check))


@fault(
    "controlled-player-keeps-their-actions",
    "A controlled player still decides what to cast and play",
    both("723.5"),
).overriding(controlling.decider_of_action)
def _own_actions(right: Right, game: Game, player: Player) -> Player:
    return player


@fault(
    "controlled-player-keeps-their-choices",
    "Priority goes to a player's controller, and questions still go to the player",
    both("723.5"),
).overriding(controlling.decider_of_question)
def _own_choices(right: Right, game: Game, player: Player) -> Player:
    return player


@fault(
    "controlled-player-assigns-damage",
    "A controlled player orders blockers and assigns their own combat damage",
    both("723.5"),
).overriding(controlling.decider_of_question)
def _own_assignment(right: Right, game: Game, player: Player) -> Player:
    return player if game.step in ("blockers", "combat-damage") else controlling.decider(game, player)


@fault(
    "controller-still-orders-blockers",
    "A player's controller must put blockers in order, as in 2024",
    {"2026-04": ["510.1c"]},
).overriding(combat.blockers_are_ordered)
def _ordered(right: Right, game: Game) -> bool:
    return is_controlled(game, game.turn.side[0]) or right(game)


@fault(
    "controller-orders-no-blockers-in-2024",
    "A player's controller divides combat damage freely, as today",
    {"2024-02": ["720.5", "510.1c"]},
).overriding(combat.blockers_are_ordered)
def _unordered(right: Right, game: Game) -> bool:
    return not is_controlled(game, game.turn.side[0]) and right(game)


@fault(
    "controlled-player-always-pays",
    "A controlled player pays any optional cost that they can, and nobody is asked",
    both("723.5"),
).overriding(paying.offer)
async def _pays_unasked(right: Right, ctx: Context, player: Player, price: Price) -> bool:
    if is_controlled(ctx.game, player) and paying.can_afford(ctx, player, price):
        await paying.pay(ctx, player, price, None)
        return True
    return bool(await right(ctx, player, price))


@fault(
    "controlled-player-pays-with-mana",
    "A controlled player's costs are paid from lands, whatever their controller says",
    both("723.5"),
).overriding(paying.pay)
async def _lands_pay(
    right: Right,
    ctx: Context,
    player: Player,
    price: Price,
    payments: Sequence[Payment] | None,
    *terms: paying.Terms,
) -> None:
    await right(ctx, player, price, None if is_controlled(ctx.game, player) else payments, *terms)


@fault(
    "controller-pays-the-costs", "The player who decides is the one whose mana and life pay", both("723.5a")
).overriding(paying.pay)
async def _decider_pays(right: Right, ctx: Context, player: Player, *how: object) -> None:
    await right(ctx, controlling.decider(ctx.game, player), *how)


@fault(
    "controller-lends-their-resources",
    "A controller's cards and permanents can pay the controlled player's costs",
    both("723.5a"),
).overriding(mana.is_theirs_to_use)
def _lends(right: Right, game: Game, player: Player, obj: GameObject) -> bool:
    return obj.controller in (player, controlling.decider(game, player))


@fault(
    "controller-borrows-resources",
    "A controlled player's permanents can pay their controller's costs",
    both("723.5a"),
).overriding(mana.is_theirs_to_use)
def _borrows(right: Right, game: Game, player: Player, obj: GameObject) -> bool:
    return player in (obj.controller, controlling.decider(game, obj.controller))


@fault(
    "controller-decides-on-conceding",
    "Conceding goes to a player's controller like any other decision",
    both("723.6"),
).overriding(controlling.may_concede_for)
def _decider_concedes(right: Right, game: Game, attempting: Player, player: Player) -> bool:
    return attempting is controlling.decider(game, player)


fault(
    "commanded-card-can-be-declined",
    "A card that a controlled player must play can be left unplayed",
    both("723.7"),
).answering(playing_now.may_decline, True)
fault(
    "command-can-tap-spare-lands",
    "A controlled player can be made to produce mana that the effect forbids",
    both("723.7"),
).answering(paying.no_mana_is_left_over, True)
fault(
    "command-can-tap-creatures",
    "A controlled player who may use only lands for mana can use other permanents",
    both("723.7"),
).answering(paying.may_be_tapped_under_command, True)


@fault(
    "controller-trades-places",
    "The controlled player answers the questions put to their controller",
    both("723.8"),
).overriding(controlling.decider_of_question)
def _swapped(right: Right, game: Game, player: Player) -> Player:
    theirs = [one for one in game.playing() if one is not player and controlling.decider(game, one) is player]
    return theirs[0] if theirs else controlling.decider(game, player)
