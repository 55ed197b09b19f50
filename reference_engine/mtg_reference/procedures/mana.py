"""Mana abilities (605)."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ..events import carrying_out
from ..events.carrying_out import carries_out
from ..events.permanents import TapSymbol, taps_itself
from ..model.abilities import Activated, Against, Body, Modifier, Price, Triggered
from ..model.characteristics import ANY_MANA, MANA_OF_LAND_TYPE
from ..model.context import About, Context
from ..model.events import IsTappedForMana, Proposed
from ..model.game import Game
from ..model.objects import GameObject, Mana, Player, Terms
from ..model.tree import Instruction
from ..queries import influence, modifiers, typeline
from ..table import rule
from ..tracking import effects, triggers
from . import loyalty

_ENDING_WITH = {"end-combat": ["end of combat"], "cleanup": ["end of combat", "end of turn"]}


class CantActivate(Modifier, frozen=True):
    """Its activated abilities can't be activated."""

    even_mana: bool = True


class CantActivateThose(Against, frozen=True):
    """A player can't activate the abilities of those sources, or any."""

    even_mana: bool = True
    only_loyalty: bool = False

    def covers(self, ability: Activated) -> bool:
        return ability.loyalty is not None if self.only_loyalty else self.even_mana or not ability.is_mana


class KeepsMana(Modifier, frozen=True):
    """A player doesn't lose unspent mana of these types as steps end; with `becomes`, it turns into that."""

    types: frozenset[str] = ANY_MANA
    becomes: str = ""


class Adds(Instruction, frozen=True, kw_only=True):
    """An instruction that adds mana. It makes an ability with no target a mana ability (605.1a)."""

    terms: Terms = Terms()


class _AddOne(Adds, frozen=True):
    type: str

    def could_add(self, ctx: Context) -> Sequence[str]:
        return (self.type,)

    async def do(self, ctx: Context) -> None:
        await add(ctx, self.type, self.terms)


class MakesMana(Proposed):
    subject: Player
    mana: str
    by: Context
    terms: Terms

    def is_by_tapping(self) -> bool:
        ability = self.by.ability
        return isinstance(ability, Activated) and ability.is_mana and taps_itself(ability.price)  # 106.12


async def add(ctx: Context, mana: str, terms: Terms) -> None:
    await carrying_out.happen(
        ctx.game, MakesMana(ctx.actor, mana, ctx, effects.with_choices_fixed(ctx, terms))
    )


@cache
def of_land_type(land_type: str) -> Activated:
    mana = MANA_OF_LAND_TYPE[land_type]
    return Activated(
        Body.of(_AddOne(mana)), Price("", (TapSymbol(),)), is_mana=True, text=f"{{T}}: Add {{{mana}}}."
    )


def abilities_of(source: GameObject) -> list[Activated]:
    found = [one for one in source.now.having(Activated) if one.is_mana and source.zone in one.zones]
    found += map(of_land_type, typeline.land_types_for_mana(source))  # 305.6
    return found


class Way(NamedTuple):
    """A mana ability that could be activated now, and the lots of mana that it could make."""

    ability: Activated
    lots: Sequence[str]

    def burden(self) -> int:
        """How much it costs or does besides a tap and the mana."""
        return _burden(self.ability)


@lru_cache(maxsize=4096)
def _burden(ability: Activated) -> int:
    extra = not isinstance(ability.body.modes[0].instruction, Adds)
    return extra + sum(not isinstance(cost, TapSymbol) for cost in ability.price.others)


def ways(game: Game, player: Player, source: GameObject) -> list[Way]:
    """The least burdensome first. Any mana in their own costs is not checked."""
    found = []
    for ability in abilities_of(source):
        ctx = Context(game, source, player, ability)
        if not why_not(ctx, ability) and all(cost.is_possible(ctx) for cost in ability.price.others):
            found.append(Way(ability, ability.body.modes[0].instruction.could_add(ctx)))
    return sorted(found, key=Way.burden)


@rule("602.5")
def why_not(ctx: Context, ability: Activated) -> str | None:
    """What forbids even beginning to activate it, whether it is a mana ability or not."""
    game, source, player = ctx.game, ctx.source, ctx.controller
    if not ability.any_player and not is_theirs_to_use(game, player, source):
        return f"{player} does not control {source}"
    if not influence.can_activate(game, player, source):
        return f"{source} is out of range"
    if any(one.even_mana or not ability.is_mana for one, _ in modifiers.of(game, source, CantActivate)):
        return f"{source} can't be activated"
    for ban, own in modifiers.of(game, player, CantActivateThose):
        if ban.covers(ability) and (not ban.those or ban.those.fits(own, source)):
            return f"{player} can't activate that"
    if ability.only_while and not ability.only_while.holds(ctx):
        return "that ability can't be activated now"  # 113.10a, 602.1b, 602.5
    if loyalty.is_limited(game, source, ability) and not loyalty.may_activate(game, player, source):
        return "only once a turn, and only as a sorcery"
    return None


@rule("602.2", "723.5a")
def is_theirs_to_use(game: Game, player: Player, permanent: GameObject) -> bool:
    """Costs are paid with what the player controls, whoever decides for whom."""
    return permanent.controller is player


@rule("113.4", "405.6c", "605.3b")
async def resolve(ctx: Context, ability: Activated) -> None:
    """At once, without the stack, and so do the mana abilities that it triggers."""
    game, start = ctx.game, len(ctx.game.turn.log)
    ctx.resolving = True
    await carrying_out.follow(ctx, ability.body.modes[0].instruction)
    made = "".join(one.mana for one in game.turn.log[start:] if isinstance(one, MakesMana))
    if made and taps_itself(ability.price):
        triggers.notice(game, IsTappedForMana(ctx.source, ctx.controller, made))  # 106.12, 106.12a
    for obj in list(game.triggered):
        await resolve_if_mana(game, obj)


@rule("605.1b", "605.4a")
async def resolve_if_mana(game: Game, obj: GameObject) -> None:
    announcement = obj.announcement
    if announcement and isinstance(announcement.ability, Triggered) and announcement.ability.is_mana:
        game.triggered.remove(obj)
        await carrying_out.follow(announcement.ctx, announcement.ability.body.modes[0].instruction)


@carries_out(MakesMana)
@rule("106.4")
async def _put_in_pool(game: Game, events: list[MakesMana]) -> None:
    for event in events:
        event.subject.mana += [Mana(one, event.by, event.terms) for one in event.mana]
        triggers.notice(game, event)


@rule("106.4", "500.5", "703.4q")
def empty_pools(game: Game) -> None:
    over = ("", *_ENDING_WITH.get(game.step, ()))
    for player in [one for one in game.players if one.mana]:
        keeping = [one for one, _ in modifiers.of(game, player, KeepsMana)]
        kept = {kind for one in keeping if not one.becomes for kind in one.types}
        lost = [one for one in player.mana if one.type not in kept and one.terms.kept_until in over]
        if turned := next((one.becomes for one in keeping if one.becomes), ""):
            for one in lost:
                one.type = turned
        else:
            player.mana = [one for one in player.mana if one not in lost]


@rule("106.6")
async def follow_its_terms(spent: Mana, paid_for: GameObject) -> None:
    if spent.terms.when_spent:
        await carrying_out.follow(
            replace(spent.made_by.fork(), about=About((paid_for,))), spent.terms.when_spent
        )
