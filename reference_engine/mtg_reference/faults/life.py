"""Faults in life totals."""

from msgspec.structs import replace

from ..model.events import Damage
from ..model.game import Game
from ..model.objects import Player
from ..rules import damage, life
from ._seeding import Right, fault, since_2008

_DAMAGE = since_2008("215.2", "119.2 120.3a")
_GAIN_AND_LOSS = since_2008("215.3", "119.3")
_PAYING = since_2008("215.4", "119.4")
_TEAM_LIFE = {**since_2008("215.1", "119.1a 103.4a"), "2010-07": ["103.3a"]}


@fault(
    "starting-life-of-commander",
    "A player starts on Commander's 40 life",
    {**since_2008("215.1", "119.1 103.4"), "2010-07": ["103.3"]},
).overriding(life.starting_life)
def _forty_each(right: Right, game: Game) -> int:
    return int(right(game)) if game.variant == "two-headed-giant" else 40


@fault(
    "team-life-is-twenty-a-head",
    "A Two-Headed Giant team starts on its players' 20 life added up",
    _TEAM_LIFE,
).overriding(life.starting_life)
def _twenty_a_head(right: Right, game: Game) -> int:
    return 40 if game.variant == "two-headed-giant" else 20


@fault(
    "combat-damage-counted-twice",
    "Combat damage to a player is taken off both as damage and as loss of life",
    _DAMAGE,
).overriding(damage.to_player)
def _counted_twice(right: Right, game: Game, player: Player, event: Damage) -> None:
    right(game, player, event)
    if event.combat:
        life.lose(game, player, event.amount)


@fault("damage-stops-at-zero-life", "Damage takes a life total no lower than zero", _DAMAGE).overriding(
    damage.to_player
)
def _stops_at_zero(right: Right, game: Game, player: Player, event: Damage) -> None:
    right(game, player, replace(event, amount=min(event.amount, max(0, player.totals.life))))


@fault(
    "infect-also-costs-life",
    "Damage with infect costs life as well as giving poison",
    {"2026-04": ["120.3b"]},
).overriding(damage.to_player)
def _infect_costs_life(right: Right, game: Game, player: Player, event: Damage) -> None:
    right(game, player, event)
    if "infect" in event.source.now.keywords:
        life.lose(game, player, event.amount)


@fault("life-gain-is-capped", "Gaining life stops at the starting total", _GAIN_AND_LOSS).overriding(life.add)
def _capped(right: Right, game: Game, player: Player, amount: int) -> None:
    right(game, player, max(0, min(amount, life.starting_life(game) - player.totals.life)))


@fault("life-loss-has-the-wrong-sign", "Life that an effect takes away is added", _GAIN_AND_LOSS).overriding(
    life.lose
)
def _wrong_sign(right: Right, game: Game, player: Player, amount: int) -> None:
    right(game, player, -amount)


fault("life-can-be-overpaid", "A player can pay more life than they have", _PAYING).answering(
    life.can_pay, True
)


@fault("last-life-cannot-be-paid", "A payment must leave at least 1 life", _PAYING).overriding(life.can_pay)
def _must_leave_one(right: Right, game: Game, player: Player, amount: int) -> bool:
    return amount == 0 or amount < player.totals.life


@fault(
    "zero-life-payment-needs-life", "A player below zero can't pay even 0 life", since_2008("215.4", "119.4b")
).overriding(life.can_pay)
def _zero_needs_life(right: Right, game: Game, player: Player, amount: int) -> bool:
    return amount <= player.totals.life
