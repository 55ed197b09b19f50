"""Declaring attackers and blockers (506 to 509)."""

from collections.abc import Sequence

from mtgconform.protocol import Choice, Declare, Option

from ..errors import IllegalError, require
from ..model.abilities import Exemption
from ..model.events import BecomesBlocked, IsAttacked, IsBlockedBy
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, Side, player_behind
from ..table import rule
from . import asking, choices, effects, influence, layers, permanents, players, protection, triggers
from .prompts import Prompt, asked_again, of_kind


def _untapped_creatures(game: Game, side: Side) -> list[GameObject]:
    return [
        o for o in game.battlefield if o.controller in side and "Creature" in o.now.types and not o.tapped
    ]


@rule("508.1a", "508.1c")
def can_attack(game: Game, creature: GameObject) -> bool:
    if permanents.is_summoning_sick(creature) or "defender" in creature.now.keywords:
        return False
    return not effects.exempting(game, Exemption.CANNOT_ATTACK, creature)


@rule(
    "506.2",
    "508.1b",
    provided={
        "306.6": lambda game, attacking: any("Planeswalker" in obj.now.types for obj in game.battlefield)
    },
)
def possible_defenders(game: Game, attacking: Player) -> list[Entity]:
    opponents = players.opponents(game, attacking)
    if game.variant == "emperor":
        opponents = [opponent for opponent in opponents if sits_next_to(game, attacking, opponent)]
    theirs = [o for o in game.battlefield if o.controller in opponents and "Planeswalker" in o.now.types]
    defenders: list[Entity] = [*opponents, *theirs]
    return [defender for defender in defenders if influence.can_attack(game, attacking, defender)]


@rule("809.3c")
def sits_next_to(game: Game, player: Player, other: Player) -> bool:
    seats = game.playing()
    return (seats.index(player) - seats.index(other)) % len(seats) in (1, len(seats) - 1)


def _pairs(game: Game, choice: Choice, able: Sequence[GameObject]) -> dict[GameObject, Entity]:
    declared: dict[GameObject, Entity] = {}
    for creature_id, other_id in of_kind(choice, Declare).pairs:
        creature, other = game.find(creature_id), game.find(other_id)
        if not isinstance(creature, GameObject) or creature not in able or other is None:
            raise IllegalError(f"{creature or 'that creature'} can't be declared so")
        require(creature not in declared, f"{creature} can be declared only once")
        declared[creature] = other
    return declared


@asked_again
async def _choose_attackers(game: Game) -> dict[GameObject, Entity]:
    side = game.turn.side
    ready = [creature for creature in _untapped_creatures(game, side) if can_attack(game, creature)]
    if not ready:
        return {}
    defenders = {creature.controller: possible_defenders(game, creature.controller) for creature in ready}
    able = [creature for creature in ready if defenders[creature.controller]]

    def read(choice: Choice) -> dict[GameObject, Entity]:
        declared = _pairs(game, choice, able)
        for creature, defender in declared.items():
            require(defender in defenders[creature.controller], f"{creature} can't attack {defender}")
        return declared

    options = tuple(Option(id=creature.id) for creature in able)
    prompt = Prompt("attackers", "Declare attackers", read, None, options, 0, len(able))
    return await asking.ask(game, side, prompt) if able else {}


@rule()
async def declare_attackers(game: Game) -> None:
    """508.1."""
    declared = await _choose_attackers(game)
    for creature, defender in declared.items():
        game.combat.attacking[creature] = defender
        game.combat.defender_of[creature] = player_behind(defender)
        if "vigilance" not in creature.now.keywords:
            permanents.tap(game, creature)
    for creature, defender in declared.items():
        triggers.notice(game, IsAttacked(defender, creature))


@rule("509.1a", "509.1b")
def can_block(game: Game, blocker: GameObject, attacker: GameObject) -> bool:
    defender, keywords = game.combat.defender_of[attacker], attacker.now.keywords
    if defender not in blocker.controller.side or effects.exempting(game, Exemption.CANNOT_BLOCK, blocker):
        return False
    if "flying" in keywords and not blocker.now.keywords & {"flying", "reach"}:
        return False
    if "fear" in keywords and "Artifact" not in blocker.now.types and "black" not in blocker.now.colors:
        return False
    lands = [obj for obj in game.battlefield if obj.controller is defender and "Land" in obj.now.types]
    if any(f"{subtype.lower()}walk" in keywords for land in lands for subtype in land.now.subtypes):
        return False
    return not protection.is_protected(game, attacker, blocker)


@asked_again
async def _choose_blockers(game: Game, side: Side) -> dict[GameObject, GameObject]:
    attackers = list(game.combat.attacking)
    blockable = {
        blocker: [attacker for attacker in attackers if can_block(game, blocker, attacker)]
        for blocker in _untapped_creatures(game, side)
    }
    able = [blocker for blocker in blockable if blockable[blocker]]

    def read(choice: Choice) -> dict[GameObject, GameObject]:
        blocks = {}
        for blocker, attacker in _pairs(game, choice, able).items():
            if not isinstance(attacker, GameObject) or attacker not in blockable[blocker]:
                raise IllegalError(f"{blocker} can't block {attacker}")
            blocks[blocker] = attacker
        for attacker in blocks.values():
            alone = list(blocks.values()).count(attacker) == 1
            require(not (alone and "menace" in attacker.now.keywords), f"{attacker} has menace")
        return blocks

    options = tuple(Option(id=creature.id) for creature in able)
    prompt = Prompt("blockers", "Declare blockers", read, None, options, 0, len(able))
    return await asking.ask(game, side, prompt) if able else {}


@rule("509.1", provided={"802.4": lambda game: game.multiplayer})
async def declare_blockers(game: Game) -> None:
    combat = game.combat
    for side in players.sides_from(game, game.turn.side):
        for blocker, attacker in (await _choose_blockers(game, side)).items():
            combat.blocking[blocker] = attacker
            combat.blockers_of.setdefault(attacker, []).append(blocker)
    for attacker in list(combat.blockers_of):
        if blockers_are_ordered(game):
            side = (attacker.controller,)
            ordered = await choices.order(
                game, side, attacker, "damage", combat.blockers_of.get(attacker, [])
            )
            if attacker in combat.attacking:
                combat.blockers_of[attacker] = ordered
    for attacker, blockers in combat.blockers_of.items():
        triggers.notice(game, BecomesBlocked(attacker))
        for blocker in blockers:
            triggers.notice(game, IsBlockedBy(attacker, blocker))
    layers.refresh(game)


@rule()
def blockers_are_ordered(game: Game) -> bool:
    """The damage assignment order of 2009 to 2024."""
    return game.edition.blockers_are_ordered


@rule()
def remove_from_combat(game: Game, permanent: GameObject) -> None:
    """506.4. What it blocked stays blocked, and what attacked it goes on attacking nothing."""
    combat = game.combat
    if not combat.attacking and not combat.blocking:
        return
    combat.attacking.pop(permanent, None)
    combat.blockers_of.pop(permanent, None)
    if (attacker := combat.blocking.pop(permanent, None)) in combat.blockers_of and attacker:
        combat.blockers_of[attacker].remove(permanent)
    for creature, defender in combat.attacking.items():
        if defender is permanent:
            combat.attacking[creature] = None


def drop_those_that_no_longer_fight(game: Game) -> None:
    for creature in (*game.combat.attacking, *game.combat.blocking):
        if "Creature" not in creature.now.types:
            remove_from_combat(game, creature)
