"""Who is in combat (506.4)."""

from ..model.events import BecomesBlocked
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, player_behind
from ..table import rule
from . import triggers


@rule("506.4")
def remove_from_combat(game: Game, permanent: GameObject) -> None:
    """What it blocked stays blocked, and what attacked it goes on attacking nothing."""
    combat = game.combat
    combat.attacking.pop(permanent, None)
    combat.blocking.pop(permanent, None)
    combat.blockers_of.pop(permanent, None)
    for others in (*combat.blockers_of.values(), *combat.blocking.values()):
        if permanent in others:
            others.remove(permanent)
    for creature, defender in combat.attacking.items():
        if defender is permanent:
            combat.attacking[creature] = None  # 506.4c


@rule("506.4")
def drop_those_that_no_longer_fight(game: Game) -> None:
    for creature in (*game.combat.attacking, *game.combat.blocking):
        if "Creature" not in creature.now.types:
            remove_from_combat(game, creature)


def set_attacking(game: Game, creature: GameObject, defender: Entity) -> None:
    game.combat.attacking[creature] = defender
    is_planeswalker = isinstance(defender, GameObject) and "Planeswalker" in defender.now.types
    game.combat.sent_at_planeswalker[creature] = is_planeswalker
    game.combat.defender_of[creature] = defending_player(defender)


@rule("310.8c", "310.8d", "508.5")
def defending_player(attacked: Entity) -> Player:
    is_battle = isinstance(attacked, GameObject) and "Battle" in attacked.now.types
    protector = attacked.protector if isinstance(attacked, GameObject) and is_battle else None
    return protector or player_behind(attacked)


def attacked_by(game: Game, creature: GameObject) -> Entity | None:
    """What it attacks, or was attacking as it left the battlefield."""
    return (
        game.combat.attacking.get(creature) if creature.present else game.combat.attacked_last.get(creature)
    )


@rule("509.4", "509.4b")
def set_blocking(game: Game, creature: GameObject, attacker: GameObject) -> None:
    """For a creature that enters blocking, and so never "blocks"."""
    combat = game.combat
    if attacker not in combat.attacking or creature.controller not in combat.defender_of[attacker].side:
        return  # 509.4a
    was_blocked = attacker in combat.blockers_of
    combat.blocking[creature] = [attacker]
    combat.blockers_of.setdefault(attacker, []).append(creature)
    if not was_blocked:
        triggers.notice(game, BecomesBlocked(attacker))
