"""Casting spells (601)."""

from msgspec.structs import replace

from mtgconform.protocol import Cast, PayLife

from ..asking import choices, naming
from ..errors import ForbiddenError, IllegalError, require
from ..events import carrying_out
from ..model.abilities import FOREVER, Ability, Body, Enchant, Keyword, Mode, Price, Spell, Static, Triggered
from ..model.context import Announcement, Context
from ..model.events import Casts
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.references import THIS
from ..model.tree import Change, Instruction, Layer, Target
from ..queries import commanders, modifiers
from ..table import rule
from ..tracking import effects, faces, layers, moves, triggers
from . import announcing, bills, paying, permissions, spell_costs
from .permissions import CantCast, Permission, WayToCast


@rule("601.2", "701.5a")
async def cast(
    game: Game, player: Player, card: GameObject, action: Cast, permission: Permission | None = None
) -> None:
    if card.kind == "token" or card.zone in ("battlefield", "stack"):
        raise ForbiddenError(f"{card} can't be cast from there")
    face = permissions.face_named(card, action.face)
    if permission and permission.face is not None:
        face = permission.face  # 712.11a
    elif not permissions.can_be_chosen(card, face):
        raise ForbiddenError(f"{action.face} can't be cast")
    as_told = permission is not None and action.using in (None, permission.word)
    way = (
        None
        if as_told
        else permissions.way_named(game, permissions.as_played(game, card, player, face), action)
    )
    seen = _as_cast(game, card, player, face, way)
    leave = await _chosen_leave(game, player, seen, _leaves_to_cast(game, player, seen, way, permission))
    if permissions.is_prohibited(game, player, seen, action.x or 0):
        raise ForbiddenError(f"{player} can't cast {seen}")
    price = spell_costs.price_of(seen, way, leave) + Price(commanders.tax(game, card))
    spell, announcement = put_on_stack(game, player, card, seen, way.word if way else leave.word)
    ctx = announcement.ctx
    announcement.commanded = (leave.commanded_by, player) if leave.commanded_by else None
    for rider in (*(way.riders if way else ()), *leave.riders):  # 400.7h, 611.3d
        effects.begin(ctx, rider, FOREVER, [spell] if isinstance(rider, Static) else None)
    if way:
        _keep_granted_keyword(ctx, seen, way)
        price += await way.prepare(announcement)
    price += await spell_costs.chosen_costs(announcement)
    await announcing.announce(announcement, action, price, *spell_costs.required(ctx))
    require(
        not modifiers.holds_against(game, player, CantCast, spell), f"{spell} can't be cast"
    )  # 601.2e, 601.5
    require(not leave.allows or leave.allows(spell), f"{spell} can't be cast that way")  # 601.2e
    price += spell_costs.required_costs(announcement)
    by_life = sum(one.amount for one in action.pay or () if isinstance(one, PayLife)) // 2  # 601.2b
    bill = bills.total(ctx, price, spell, leave.any_mana, by_life)
    bill.only_needed_lands = leave.commanded_by is not None
    await paying.pay(ctx, bill, action.pay)
    commanders.note_cast(game, card)
    game.turn.log += [leave.uses_up] if leave.uses_up else []
    await carrying_out.catch_up(game)
    game.batch += 1
    _follow_onto_the_stack(game, card, spell)  # 400.7h
    triggers.notice(game, Casts(player, spell))  # 601.2i
    announcing.notice_targets(game, spell)


def _follow_onto_the_stack(game: Game, card: GameObject, spell: GameObject) -> None:
    """The rest of an effect that let the card be cast can find the spell: "when you cast it" (400.7h)."""
    allowing = {one.ctx.on_stack for one in game.effects if one.locked and card in one.locked}
    for effect in game.effects:
        if effect.ctx.on_stack in allowing and isinstance(effect.ability, Triggered):
            effect.ctx.moved[card] = spell


class _Keeps(Change, frozen=True):
    layer = Layer.ABILITY
    keyword: Keyword

    def apply(self, ctx: Context, obj: GameObject) -> None:
        if self.keyword not in obj.now.abilities:
            obj.now = replace(obj.now, abilities=(*obj.now.abilities, self.keyword))


@rule("400.7b", "400.7g")
def _keep_granted_keyword(ctx: Context, seen: GameObject, way: WayToCast) -> None:
    for granted in (one for one in seen.now.having(Keyword) if one not in seen.base.abilities):
        if way in granted.parts and not way.face_down:
            effects.begin(ctx, Static(THIS, (_Keeps(granted),)), FOREVER, [ctx.source])


def _as_cast(
    game: Game, card: GameObject, player: Player, face: int | None, way: WayToCast | None
) -> GameObject:
    face = way.face if way and way.face is not None else face  # 712.11a, 712.11d
    seen = permissions.as_played(game, card, player, face, bool(way and way.face_down))
    if way:
        way.shape(seen)
    return seen


async def _chosen_leave(game: Game, player: Player, card: GameObject, leaves: list[Permission]) -> Permission:
    """Which is used up: the player picks the permanent that gives it, and then names the card type."""
    uses = [(one.uses_up, one) for one in leaves if one.uses_up]
    if len(uses) < 2:
        return leaves[0]
    ctx, givers = Context(game, card, player, Ability()), list(dict.fromkeys(use.subject for use, _ in uses))
    giver = (
        await choices.pick(game, player, ctx, "Whose permission is used?", givers) if givers[1:] else givers
    )
    by_type = {use.leave.for_type: one for use, one in uses if use.subject in giver}
    return by_type[
        await naming.word(ctx, "As which type?", by_type) if len(by_type) > 1 else next(iter(by_type))
    ]


def _leaves_to_cast(
    game: Game, player: Player, seen: GameObject, way: WayToCast | None, permission: Permission | None
) -> list[Permission]:
    """Several, only if each would be used up."""
    if not permissions.is_castable_type(seen):
        raise ForbiddenError(f"{seen} is a land, which is played and not cast")
    if not permissions.has_timing(game, player, seen, told_to=bool(permission or (way and way.any_time))):
        raise ForbiddenError(f"{seen} can't be cast now")
    if way and way.opens:
        if seen.zone != way.opens or seen.owner is not player:
            raise ForbiddenError(f"{seen} is not in {player}'s {way.opens}")
    elif permission is None:
        leaves = permissions.leave_to_play(game, player, seen, as_land=False)
        if not leaves:
            raise ForbiddenError(f"{player} can't cast {seen} from there")
        if leaves[0].uses_up and leaves[1:]:
            return leaves
        return [next((one for one in leaves if one.price is None), leaves[0]) if way else leaves[0]]
    return [permission or Permission()]


@rule("112.1", "112.2", "112.3", "405.1", "601.2a")
def put_on_stack(
    game: Game, player: Player, card: GameObject, seen: GameObject, way: str
) -> tuple[GameObject, Announcement]:
    spell = moves.relocate(game, card, "stack")
    spell.controller = spell.default_controller = player
    spell.face, spell.face_down = seen.face, seen.face_down
    if seen.copiable is not card.copiable:
        spell.copiable = seen.copiable
    faces.show_face(spell)
    ability = spell_ability(spell)
    ctx = Context(game, spell, player, ability, on_stack=spell)
    spell.announcement = announcement = Announcement(ctx, ability, way=way, cast_from=card.zone, card=card)
    layers.refresh(game)
    announcement.ability = ctx.ability = spell_ability(spell)  # an effect may have changed it
    return spell, announcement


class _Nothing(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        pass


def spell_ability(card: GameObject) -> Spell:
    """Its instructions. A permanent spell has none, but an Aura has a target."""
    for ability in card.now.having(Spell):
        return ability
    enchants = card.now.having(Enchant) if "Aura" in card.now.subtypes else ()
    targets = tuple(Target(enchant.filter) for enchant in enchants[:1])  # 115.1b, 303.4a
    return Spell(Body((Mode(_Nothing(), targets),)))


def could_cast(game: Game, player: Player, card: GameObject, permission: Permission) -> bool:
    """Whether the player is able to, in any way: it has targets, and they can pay."""
    ways = [way for way in permissions.ways_to_cast(game, card) if not way.opens]
    its_faces = [n for n in range(len(card.copiable.faces)) if permissions.can_be_chosen(card, n)]
    return any(
        _could_cast_so(game, player, _as_cast(game, card, player, face, way), way, permission)
        for face in (its_faces or (None,) if permission.face is None else (permission.face,))
        for way in (None, *ways)
    )


def _could_cast_so(
    game: Game, player: Player, seen: GameObject, way: WayToCast | None, permission: Permission
) -> bool:
    try:
        price = spell_costs.price_of(seen, way, _leaves_to_cast(game, player, seen, way, permission)[0])
    except IllegalError:
        return False
    spell, ability = permissions.as_spell(game, seen), spell_ability(seen)
    if permissions.is_prohibited(game, player, seen) or (permission.allows and not permission.allows(spell)):
        return False
    ctx = Context(game, spell, player, ability)
    price = sum((extra.price * extra.times.count(ctx) for extra in spell_costs.required(ctx)), price)
    has_modes = len(announcing.possible_modes(ctx, ability.body)) >= min(1, ability.body.least)
    bill = bills.total(ctx, price, spell, permission.any_mana)
    return has_modes and paying.can_afford(ctx, bill, with_anything=permission.commanded_by is None)
