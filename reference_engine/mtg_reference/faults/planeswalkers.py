"""Faults in casting planeswalkers, in their types and in damage to them."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..model.characteristics import Characteristics
from ..model.context import ChosenTarget, Context
from ..model.events import Damage
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..rules import combat, damage, resolving, state_based, zones
from ._mistakes import (
    also_castable,
    from_another_edition,
    in_any_step,
    in_response,
    misreading,
    on_any_turn,
    playable_from_graveyard,
)
from ._seeding import Right, fault, since_2008

_CASTING = since_2008("212.9a", "306.1")
_ATTACKING = since_2008("212.9e", "306.6")
_LEGEND_RULE = {"2026-04": ["306.4", "704.5j"]}
_REDIRECTION = {"2008-10": ["212.9g"]}

also_castable(
    fault("planeswalker-in-any-step", "A planeswalker can be cast outside the main phases", _CASTING),
    "Planeswalker",
    in_any_step,
)
also_castable(
    fault("planeswalker-on-any-turn", "A planeswalker can be cast in another player's main phase", _CASTING),
    "Planeswalker",
    on_any_turn,
)
also_castable(
    fault("planeswalker-in-response", "A planeswalker can be cast while the stack is not empty", _CASTING),
    "Planeswalker",
    in_response,
)
playable_from_graveyard(
    fault("planeswalker-from-graveyard", "A planeswalker can be cast from the graveyard", _CASTING),
    "Planeswalker",
)


@fault(
    "planeswalker-enters-for-its-owner",
    "A planeswalker spell resolves under its owner's control",
    since_2008("212.9b", "306.2"),
).overriding(resolving.become_permanent)
async def _enters_for_owner(right: Right, ctx: Context, spell: GameObject, legal: list[ChosenTarget]) -> None:
    if "Planeswalker" not in spell.now.types:
        await right(ctx, spell, legal)
        return
    move = zones.proposal(ctx.game, spell, "battlefield")
    move.result.controller = move.result.default_controller = spell.owner
    ctx.game.effects = [effect for effect in ctx.game.effects if move.result not in (effect.locked or ())]
    await zones.make(ctx.game, [move])


@misreading(
    fault("planeswalker-without-types", "Planeswalkers have no subtypes", since_2008("212.9c", "306.3")),
    "Planeswalker",
)
def _without_types(card: Characteristics) -> Characteristics:
    return replace(card, subtypes=frozenset())


@misreading(
    fault(
        "one-planeswalker-type-only",
        "A planeswalker keeps only one of its subtypes",
        since_2008("212.9c", "306.3"),
    ),
    "Planeswalker",
)
def _one_type(card: Characteristics) -> Characteristics:
    return replace(card, subtypes=frozenset(sorted(card.subtypes)[:1]))


@fault(
    "planeswalkers-unique-by-name", "Planeswalkers clash only if they share a name", {"2008-10": ["212.9c"]}
).overriding(state_based.rivals_by_planeswalker_type)
def _unique_by_name(right: Right, game: Game, obj: GameObject) -> Iterable[str]:
    return [obj.now.name] if right(game, obj) else []


from_another_edition(
    fault(
        "planeswalkers-unique-per-player",
        "Planeswalkers clash only under one controller, who keeps one",
        {"2008-10": ["212.9c"]},
    ),
    state_based.check,
    uniqueness_spans_the_table=False,
)
from_another_edition(
    fault(
        "planeswalker-uniqueness-kept", "Planeswalkers that share a type still clash", {"2026-04": ["306.4"]}
    ),
    state_based.check,
    planeswalker_types_are_unique=True,
)
from_another_edition(
    fault(
        "legends-clash-across-the-table",
        "All legends of one name go to the graveyard, whoever controls them",
        _LEGEND_RULE,
    ),
    state_based.check,
    uniqueness_spans_the_table=True,
)


@fault("planeswalkers-cannot-be-attacked", "Only players can be attacked", _ATTACKING).overriding(
    combat.possible_defenders
)
def _only_players(right: Right, game: Game, attacking: Player) -> list[Entity]:
    return [defender for defender in right(game, attacking) if isinstance(defender, Player)]


@fault(
    "own-planeswalker-can-be-attacked", "Any planeswalker can be attacked, whoever controls it", _ATTACKING
).overriding(combat.possible_defenders)
def _own_planeswalker(right: Right, game: Game, attacking: Player) -> list[Entity]:
    return [*right(game, attacking), *_planeswalkers_of(game, attacking)]


def _planeswalkers_of(game: Game, player: Entity) -> list[GameObject]:
    return [obj for obj in game.battlefield if obj.controller is player and "Planeswalker" in obj.now.types]


from_another_edition(
    fault(
        "no-planeswalker-redirection",
        "Damage to a player can't be turned to a planeswalker, as today",
        _REDIRECTION,
    ),
    damage.planeswalkers_to_redirect_to,
    damage_redirects_to_planeswalkers=False,
)
from_another_edition(
    fault(
        "planeswalker-redirection-kept",
        "Damage to a player can still be turned to a planeswalker",
        {"2026-04": ["306.7"]},
    ),
    damage.planeswalkers_to_redirect_to,
    damage_redirects_to_planeswalkers=True,
)


@fault(
    "combat-damage-redirected", "Combat damage too can be turned to a planeswalker", _REDIRECTION
).overriding(damage.planeswalkers_to_redirect_to)
def _combat_damage_too(right: Right, game: Game, event: Damage) -> list[GameObject]:
    return list(right(game, replace(event, combat=False)))


@fault(
    "own-damage-redirected", "A player can turn their own source's damage to their planeswalker", _REDIRECTION
).overriding(damage.planeswalkers_to_redirect_to)
def _own_damage_too(right: Right, game: Game, event: Damage) -> list[GameObject]:
    redirectable = game.edition.damage_redirects_to_planeswalkers and not event.combat
    return _planeswalkers_of(game, event.subject) if redirectable else []
