"""The bookkeeping of a change of zone (400)."""

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ..model.abilities import Modifier
from ..model.context import Context
from ..model.events import Destroy, Move, Shuffles
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.tree import Filter
from ..queries import departed, modifiers
from ..table import rule
from . import effects, faces, fighters, triggers


@rule("122.2", "400.7")
def new_object(game: Game, obj: GameObject, zone: Zone) -> GameObject:
    new = GameObject.new(obj.id, obj.printed, obj.owner, zone)
    new.kind, new.copy_of = obj.kind, obj.copy_of
    return new


def proposal(
    game: Game,
    obj: GameObject,
    to: Zone,
    cause: Context | None = None,
    controller: Player | None = None,
    verb: str = "",
) -> Move:
    by = cause.actor if cause else obj.controller
    move = Move(obj, to, new_object(game, obj, to), verb, by, cause=cause)
    if to == "battlefield":
        prepare_to_enter(game, move, controller or obj.controller)
    return move


@rule("110.1", "110.2", "110.2a", "110.3", "110.5", "110.5b")
def prepare_to_enter(game: Game, move: Move, controller: Player) -> None:
    """It will enter untapped, unflipped and face up, under the player who puts it there."""
    new, old = move.result, move.subject
    new.controller = new.default_controller = controller
    new.summoning_sick = True  # 302.6
    if old.zone == "stack" and old.announcement:
        new.was_spell = old  # 400.7d
        new.kind = "token" if old.kind == "copy" else old.kind  # 111.13, 608.3f, 707.10f
        new.copiable = old.copiable
        faces.keep_from_spell(new, old, old.announcement.way)
        effects.carry_over(game, old, new)
        new.default_controller = default_controller_after_resolving(game, old)


@rule("110.2b", "306.2")
def default_controller_after_resolving(game: Game, spell: GameObject) -> Player:
    return spell.controller if game.edition.stolen_spells_enter_for_good else spell.default_controller


def send_elsewhere(game: Game, move: Move, to: Zone) -> None:
    """For a replacement effect that changes where an object goes."""
    move.to, move.result, move.counters = to, new_object(game, move.subject, to), {}


@rule("701.8a")
def to_graveyard(game: Game, destruction: Destroy) -> Move:
    move = proposal(game, destruction.subject, "graveyard", destruction.cause, verb="destroy")
    move.applied = destruction.applied
    return move


def is_possible(game: Game, move: Move) -> bool:
    obj = move.subject
    if not obj.present:
        return False
    if obj.kind == "token" and obj.zone != "battlefield" and obj.entered:
        return False  # 111.8
    if obj.zone == "sideboard" and game.variant == "commander" and move.cause and move.cause.resolving:
        return False  # 903.11
    if move.to != "battlefield":
        return True
    if is_barred(game, move):
        return False
    return is_of_a_type_that_can_enter(move.result) and departed.can_gain_control(
        game, move.result.controller
    )


@rule("110.4", "304.4", "307.4", "400.4a", "712.14b", when=False)
def is_of_a_type_that_can_enter(arriving: GameObject) -> bool:
    return not arriving.base.types & {"Instant", "Sorcery"}


def take_out(game: Game, obj: GameObject) -> None:
    """Remove an object from its zone. It keeps its last known information."""
    zone = game.zone(obj.zone, obj.owner)
    if obj in zone and (obj.owner.present or obj.zone in game.zones):
        zone.remove(obj)
    obj.present = False
    if obj in game.combat.attacking:
        obj.marks["was attacking"] = 1
        game.combat.attacked_last[obj] = game.combat.attacking[obj]
    if obj in game.combat.blocking:
        obj.marks["was blocking"] = 1
    if opposite := game.combat.blocking.get(obj) or game.combat.blockers_of.get(obj):
        game.combat.fought_last[obj] = [*opposite]
    if obj.zone == "battlefield" and game.combat.defender_of:
        fighters.remove_from_combat(game, obj)
    game.note_change()


@rule("400.3", "404.1")
def put_in(game: Game, move: Move, together: int) -> None:
    new = move.result
    new.timestamp, new.entered = game.tick(), together
    faces.show_face(new)
    zone = game.zone(new.zone, new.owner)
    place = move.from_top if new.zone == "library" and new.kind == "card" else None
    zone.insert(len(zone) if place is None else place, new)
    if new.kind != "card" and new.zone not in ("battlefield", "stack"):
        game.strays.append(new)  # 111.7, 707.10a
    if move.exiled_by and new.zone == "exile":
        link_exiled(game, move.exiled_by, new)
    if move.blocking and new.zone == "battlefield":
        fighters.set_blocking(game, new, move.blocking)
    if move.attacking and new.zone == "battlefield":
        fighters.set_attacking(game, new, move.attacking)  # 506.3d, 508.4, 508.4c, 508.4d


@rule("607.2a", "607.2b", "607.2k", "607.3", "614.14")
def link_exiled(game: Game, source: GameObject, card: GameObject) -> None:
    source.exiled = (*source.exiled, card)


def relocate(game: Game, obj: GameObject, to: Zone) -> GameObject:
    """A move that nothing replaces or triggers on, such as a card going onto the stack."""
    move = proposal(game, obj, to)
    move.from_top = None
    take_out(game, obj)
    put_in(game, move, game.tick())
    return move.result


@rule("701.24a")
def shuffle(game: Game, player: Player) -> None:
    game.random.shuffle(player.zones["library"])
    player.zones["library"].sort(key=lambda one: one.kind != "card")  # a token is never the top card (111.6)
    for card in player.zones["library"]:
        card.shown_to = ()
    player.shuffled = True
    triggers.notice(game, Shuffles(player))


class BarsEntry(Modifier, frozen=True):
    """Those can't enter the battlefield: cards as they are where they are, or permanents as they would be."""

    those: Filter


@rule("111.5", "614.17d", "701.40f", when=True)
def is_barred(game: Game, move: Move) -> bool:
    card = replace(move.subject, now=move.result.now) if move.result.face_down else move.subject
    return any(
        bar.those.fits(ctx, card) or bar.those.fits(ctx, move.result)
        for permanent in game.battlefield
        if permanent.now.having(BarsEntry)
        for bar, ctx in modifiers.of(game, permanent, BarsEntry)
    )


@rule("607.1", "607.5", "614.14")
def link_of(ctx: Context) -> str:
    """The same for abilities that can be linked: those printed on an object, or gained from one other."""
    texts = [{one.text for one, _ in face.working} for face in (ctx.source.now, ctx.source.base)]
    return ctx.ability.lent_by or ("gained" if ctx.ability.text in texts[0] - texts[1] else "")
