"""Faults in what counts as a permanent, and in a permanent's types, controller and status."""

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ..model.characteristics import Characteristics
from ..model.context import Context, Until
from ..model.events import Move
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..rules import control, effects, entering, faces, permanents, state_based, tokens, typeline, zones
from ._mistakes import from_another_edition, never_targetable, targetable_as_if
from ._seeding import Right, fault, since_2008

_KINDRED = ("Kindred", "Tribal")
_PERMANENT_TYPES = since_2008("214.1", "110.4")
_PERMANENT_CARDS = since_2008("214.1a", "110.4a")
_STATUS = since_2008("214.5", "110.5 110.5b")


@fault(
    "planeswalker-is-not-a-permanent-type",
    "Only artifacts, creatures, enchantments and lands can enter the battlefield",
    _PERMANENT_TYPES,
).overriding(entering.is_of_a_type_that_can_enter)
def _no_planeswalkers(right: Right, game: Game, arriving: GameObject) -> bool:
    return right(game, arriving) and "Planeswalker" not in arriving.base.types


@fault(
    "kindred-is-never-a-permanent",
    "No kindred card can enter the battlefield, whatever its other type",
    _PERMANENT_TYPES,
).overriding(entering.is_of_a_type_that_can_enter)
def _no_kindred(right: Right, game: Game, arriving: GameObject) -> bool:
    return right(game, arriving) and arriving.base.types.isdisjoint(_KINDRED)


never_targetable(
    fault(
        "token-is-not-a-permanent",
        "Only cards can be targeted as permanents",
        since_2008("214.1 214.3", "110.1"),
    ),
    "token",
)


@fault(
    "land-is-not-a-permanent-card",
    "A permanent card is one that can be cast as a permanent spell, so not a land",
    _PERMANENT_CARDS,
).overriding(typeline.is_permanent_card)
def _no_land_cards(right: Right, game: Game, obj: GameObject) -> bool:
    return right(game, obj) and "Land" not in obj.now.types


@fault("kindred-is-a-permanent-card", "Every kindred card is a permanent card", _PERMANENT_CARDS).overriding(
    typeline.is_permanent_card
)
def _every_kindred_card(right: Right, game: Game, obj: GameObject) -> bool:
    return right(game, obj) or not obj.now.types.isdisjoint(_KINDRED)


@fault(
    "battle-is-not-a-permanent-card", "There are still five permanent types", {"2026-04": ["110.4a"]}
).overriding(typeline.is_permanent_card)
def _no_battle_cards(right: Right, game: Game, obj: GameObject) -> bool:
    return right(game, obj) and "Battle" not in obj.now.types


@fault(
    "typeless-permanent-leaves",
    "A permanent with no card type goes to the graveyard",
    since_2008("214.1b", "110.4c"),
).overriding(state_based.check)
async def _typeless_leaves(right: Right, game: Game) -> bool:
    left = await zones.put(game, [obj for obj in game.battlefield if not obj.now.types], "graveyard")
    return await right(game) or bool(left)


def _only_a_creature(values: Characteristics) -> Characteristics:
    return replace(values, types=values.types & {"Creature"} or values.types)


@fault(
    "creature-has-one-card-type",
    "A creature card enters as a creature alone, without its other card types",
    since_2008("214.2", "110.3"),
).overriding(entering.prepare)
def _one_card_type(right: Right, game: Game, move: Move, controller: Player) -> None:
    if move.result.kind == "card":
        move.result.copiable = _only_a_creature(move.result.copiable)
    right(game, move, controller)


@fault(
    "token-has-one-card-type",
    "A creature token is a creature alone, whatever its effect says",
    since_2008("214.2", "111.3"),
).overriding(tokens.as_defined)
def _token_of_one_type(right: Right, ctx: Context, token: Characteristics) -> Characteristics:
    return _only_a_creature(right(ctx, token))


targetable_as_if(
    fault(
        "spell-is-already-a-permanent", "A spell can be targeted as a permanent", since_2008("214.3", "110.1")
    ),
    "stack",
    "battlefield",
)
targetable_as_if(
    fault(
        "dead-card-is-still-a-permanent",
        "A card in a graveyard can be targeted as a permanent",
        since_2008("214.3", "110.1 109.2"),
    ),
    "graveyard",
    "battlefield",
)
targetable_as_if(
    fault(
        "permanent-counts-as-a-card",
        "A permanent can be targeted as a card in a graveyard",
        since_2008("214.3", "109.2a"),
    ),
    "battlefield",
    "graveyard",
)


@fault(
    "permanent-enters-for-its-owner",
    "A permanent enters under its owner's control, whoever puts it there",
    since_2008("214.4", "110.2 110.2a"),
).overriding(entering.prepare)
def _for_its_owner(right: Right, game: Game, move: Move, controller: Player) -> None:
    right(game, move, move.subject.owner)


@fault(
    "permanent-enters-for-the-effects-controller",
    "What an effect has any player put onto the battlefield goes to the effect's controller",
    since_2008("214.4", "110.2 110.2a"),
).overriding(entering.prepare)
def _for_the_effects_controller(right: Right, game: Game, move: Move, controller: Player) -> None:
    right(game, move, move.cause.controller if move.cause else controller)


@fault(
    "control-returns-to-the-owner",
    "When a control effect ends, the permanent goes to its owner",
    since_2008("214.4", "110.2"),
).overriding(effects.end_with_the_turn)
def _returns_to_the_owner(right: Right, game: Game) -> None:
    for effect in game.effects:
        if control.is_gift_to(effect, game.players) and effect.until is Until.END_OF_TURN:
            for obj in game.battlefield:
                if obj in (effect.locked or ()):
                    obj.default_controller = obj.owner
    right(game)


_stays_tapped = fault(
    "tapped-across-zones",
    "A card that left the battlefield tapped comes back tapped",
    since_2008("214.3 214.5", "110.5b"),
)


@_stays_tapped.overriding(zones.new_object)
def _leaves_tapped(right: Right, game: Game, obj: GameObject, zone: Zone) -> GameObject:
    new: GameObject = right(game, obj, zone)
    new.tapped = obj.tapped
    return new


@_stays_tapped.overriding(entering.finish)
async def _enters_tapped(right: Right, game: Game, move: Move) -> None:
    move.result.tapped |= move.subject.tapped
    await right(game, move)


@fault(
    "flipped-across-zones", "A card that left the battlefield flipped comes back flipped", _STATUS
).overriding(zones.new_object)
def _stays_flipped(right: Right, game: Game, obj: GameObject, zone: Zone) -> GameObject:
    new: GameObject = right(game, obj, zone)
    new.flipped = obj.flipped
    return new


@fault(
    "face-down-across-zones", "A card that left the battlefield face down comes back face down", _STATUS
).overriding(zones.new_object)
def _stays_face_down(right: Right, game: Game, obj: GameObject, zone: Zone) -> GameObject:
    new: GameObject = right(game, obj, zone)
    new.face_down = obj.face_down
    return new


@fault("permanent-always-enters-face-up", "Even a spell cast face down enters face up", _STATUS).overriding(
    entering.prepare
)
def _always_face_up(right: Right, game: Game, move: Move, controller: Player) -> None:
    right(game, move, controller)
    move.result.face_down = False
    faces.show_face(move.result)


from_another_edition(
    fault(
        "phased-out-is-a-status", "Phasing out is a fourth status, as today", {"2008-10": ["214.5", "217.8a"]}
    ),
    permanents.phase_out,
    phased_out_is_a_zone=False,
)
from_another_edition(
    fault(
        "phased-out-is-a-zone",
        "Phasing out still moves a permanent to another zone",
        {"2026-04": ["110.5", "702.26d"]},
    ),
    permanents.phase_out,
    phased_out_is_a_zone=True,
)
