"""Casting spells (601)."""

from msgspec.structs import replace

from mtgconform.protocol import Cast

from ..asking import choices, naming
from ..errors import ForbiddenError, IllegalError, require
from ..events import happening
from ..model.abilities import FOREVER, Body, Enchant, Mode, Modifier, Price, Spell
from ..model.context import Announcement, Context
from ..model.events import Casts
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.tree import Instruction, Target
from ..queries import commanders, modifiers
from ..table import rule
from ..tracking import effects, faces, layers, moves, triggers
from . import announcing, bills, paying, permissions
from .bills import AnyManaPays
from .permissions import FREE, Permission, WayToCast


class ExtraCost(Modifier, frozen=True):
    """An additional cost of this spell. With a `word` it is optional, and the spell remembers it by that."""

    price: Price
    word: str = ""
    repeats: bool = False


@rule("601.2")
async def cast(
    game: Game, player: Player, card: GameObject, action: Cast, permission: Permission | None = None
) -> None:
    if card.kind == "token" or card.zone in ("battlefield", "stack"):
        raise ForbiddenError(f"{card} can't be cast from there")
    face = permissions.face_named(card, action.face)
    if not permissions.can_be_chosen(card, face):
        raise ForbiddenError(f"{action.face} can't be cast")
    way = permissions.way_named(game, permissions.as_played(card, player, face), action.using)
    seen = _as_cast(card, player, face, way)
    leave = _leave_to_cast(game, player, seen, way, permission)
    any_color = player in [ctx.actor for _, ctx in modifiers.of(game, card, AnyManaPays)]
    price = price_of(seen, way, leave)
    price += Price(commanders.tax(game, card))
    commanders.note_cast(game, card)
    spell, announcement = put_on_stack(game, player, card, seen)
    ctx = announcement.ctx
    announcement.way = way.word if way else leave.word
    announcement.commanded = (leave.commanded_by, player) if leave.commanded_by else None
    for rider in (*(way.riders if way else ()), *leave.riders):
        effects.begin(ctx, rider, FOREVER)
    price += await additional_costs(announcement)
    await announcing.announce(announcement, action, price)
    bill = bills.total(ctx, price, spell, any_color)
    bill.only_needed_lands = leave.commanded_by is not None
    await paying.pay(ctx, bill, action.pay)
    await happening.catch_up(game)
    game.batch += 1
    triggers.notice(game, Casts(player, spell))  # 601.2i
    announcing.notice_targets(game, spell)


def _as_cast(card: GameObject, player: Player, face: int | None, way: WayToCast | None) -> GameObject:
    face = way.face if way and way.face is not None else face
    return permissions.as_played(card, player, face, bool(way and way.face_down))


def _leave_to_cast(
    game: Game, player: Player, seen: GameObject, way: WayToCast | None, permission: Permission | None
) -> Permission:
    if not permissions.is_castable_type(seen):
        raise ForbiddenError(f"{seen} is a land, which is played and not cast")
    if not permissions.has_timing(game, player, seen, told_to=permission is not None):
        raise ForbiddenError(f"{seen} can't be cast now")
    if permissions.is_prohibited(game, player, seen):
        raise ForbiddenError(f"{player} can't cast {seen}")
    if way and way.opens:
        if seen.zone != way.opens or seen.owner is not player:
            raise ForbiddenError(f"{seen} is not in {player}'s {way.opens}")
    elif permission is None:
        leaves = permissions.leave_to_play(game, player, seen, as_land=False)
        if not leaves:
            raise ForbiddenError(f"{player} can't cast {seen} from there")
        return Permission(FREE if all(one.free for one in leaves) else None)
    return permission or Permission()


@rule("112.1", "112.2", "112.3", "405.1", "601.2a")
def put_on_stack(
    game: Game, player: Player, card: GameObject, seen: GameObject
) -> tuple[GameObject, Announcement]:
    spell = moves.relocate(game, card, "stack")
    spell.controller = spell.default_controller = player
    spell.face, spell.face_down = seen.face, seen.face_down
    faces.show_face(spell)
    ability = spell_ability(spell)
    announcement = Announcement(
        Context(game, spell, player, ability, on_stack=spell), ability, cast_from=card.zone
    )
    spell.announcement = announcement
    layers.refresh(game)
    announcement.ability = announcement.ctx.ability = spell_ability(spell)  # an effect may have changed it
    return spell, announcement


class _Nothing(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        pass


@rule()
def spell_ability(card: GameObject) -> Spell:
    """Its instructions. A permanent spell has none, but an Aura has a target."""
    for ability in card.now.having(Spell):
        return ability
    enchants = card.now.having(Enchant) if "Aura" in card.now.subtypes else ()
    targets = tuple(Target(enchant.filter) for enchant in enchants[:1])  # 115.1b, 303.4a
    return Spell(Body((Mode(_Nothing(), targets),)))


@rule("118.9", "601.2f")
def price_of(card: GameObject, way: WayToCast | None, permission: Permission) -> Price:
    alternatives = [one for one in (way.price if way else None, permission.price) if one is not None]
    require(len(alternatives) < 2, "only one alternative cost can be used")  # 118.9a
    require(
        alternatives or card.now.mana_cost is not None, f"{card} has no mana cost to pay"
    )  # 118.6, 202.1b
    return (alternatives[0] if alternatives else Price(card.now.mana_cost or "")) + (
        way.also if way else FREE
    )


@rule("118.8", "601.2b")
async def additional_costs(announcement: Announcement) -> Price:
    ctx, price = announcement.ctx, FREE
    for extra, _ in modifiers.of(ctx.game, ctx.source, ExtraCost):
        text, times = f"Pay {extra.word} {extra.price.mana}? {extra.text}", 1
        if extra.word:
            times = (
                await naming.number(ctx, text, _MOST_TIMES)
                if extra.repeats
                else await choices.accept(ctx, ctx.controller, text)
            )
            for name in (extra.word, f"{extra.word} {extra.price.mana}"):
                announcement.paid[name] = announcement.paid.get(name, 0) + times
        price += Price(extra.price.mana * times, extra.price.others * times)
    return price


_MOST_TIMES = 1000


def could_cast(game: Game, player: Player, card: GameObject, permission: Permission) -> bool:
    """Whether the player is able to, in any way: it has targets, and they can pay."""
    ways = [way for way, _ in modifiers.of(game, card, WayToCast) if not way.opens]
    its_faces = [n for n in range(len(card.copiable.faces)) if permissions.can_be_chosen(card, n)]
    return any(
        _could_cast_so(game, player, _as_cast(card, player, face, way), way, permission)
        for face in its_faces or (None,)
        for way in (None, *ways)
    )


def _could_cast_so(
    game: Game, player: Player, seen: GameObject, way: WayToCast | None, permission: Permission
) -> bool:
    try:
        price = price_of(seen, way, _leave_to_cast(game, player, seen, way, permission))
    except IllegalError:
        return False
    spell, ability = replace(seen, zone="stack"), spell_ability(seen)
    ctx = Context(game, spell, player, ability)
    price = sum((one.price for one, _ in modifiers.of(game, spell, ExtraCost) if not one.word), price)
    has_modes = len(announcing.possible_modes(ctx, ability.body)) >= ability.body.least
    return has_modes and paying.can_afford(ctx, bills.total(ctx, price, spell))
