"""Keywords that give a cost to pay in place of the mana cost (118.9)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...errors import require
from ...model.abilities import ANYWHERE, ON_STACK, Ability, Keyword, Price, Static
from ...model.context import Announcement, Context
from ...model.events import Casts, Damage, LoseLife
from ...model.objects import GameObject
from ...model.references import THIS, Known
from ...model.subtypes import CREATURE_TYPES
from ...model.tree import Amount, Change, Condition, Filter, Instruction, Layer
from ...procedures.permissions import WayToCast
from ...procedures.resolving import OnceResolved
from ...queries import values
from ...reader.grammar import lexicon, phrase
from ...reader.parser import unbound
from ...table import rule
from ...wordings.amounts import SOME, CountersOn
from ...wordings.arriving import enters_with
from ...wordings.conditions import CastUsing, Compare, both
from ...wordings.filters import CREATURE, IS_YOU, OPPONENT, PLAYER, YOURS, APlayer, OfType, all_of, any_of
from ...wordings.history import happened
from ...wordings.lines import triggered
from ...wordings.moving.removal import SACRIFICEABLE, Sacrifice
from ...wordings.qualifiers import Sharing
from ...wordings.when import Deals, Happens, StepBegins
from ..defining import instructions, keyword, meaning, name_keyword, payment


def _way(word: str, price: Price, only_while: Condition | None = None) -> WayToCast:
    return WayToCast(word, price, zones=ANYWHERE, only_while=only_while)


def once_resolved(word: str, instruction: Instruction) -> Ability:
    return OnceResolved(instruction, zones=ON_STACK, only_while=CastUsing(word))


for _word in ("evoke", "dash", "blitz", "emerge", "surge", "prowl", "spectacle", "freerunning", "impending"):
    lexicon("cost name", {_word: _word})


@keyword("evoke", "<keyword cost>")
def _evoke(price: Price) -> Sequence[Ability]:  # 702.74
    evoked = meaning("When this permanent enters, if its evoke cost was paid, its controller sacrifices it.")
    return [_way("evoke", price), replace(evoked, text="Evoke: sacrifice it")]  # 702.74a


@keyword("dash", "<keyword cost>")
def _dash(price: Price) -> Sequence[Ability]:  # 702.109
    returning = "Return this permanent to its owner's hand at the beginning of the next end step."
    return [
        _way("dash", price),
        once_resolved("dash", instructions(returning)),  # 702.109a
        meaning("As long as this permanent's dash cost was paid, it has haste."),  # 702.109a
    ]


@keyword("blitz", "<keyword cost>")
def _blitz(price: Price) -> Sequence[Ability]:  # 702.152
    gains = (
        'it has haste and "When this permanent is put into a graveyard from the battlefield, draw a card."'
    )
    return [
        _way("blitz", price),
        once_resolved(
            "blitz", instructions("Sacrifice this permanent at the beginning of the next end step.")
        ),  # 702.152a
        meaning(f"As long as this permanent's blitz cost was paid, {gains}"),  # 702.152a
    ]


class _GivingUp(WayToCast, frozen=True, kw_only=True):
    """A permanent is sacrificed as well, and the spell costs less by its mana value or its mana cost."""

    offered: Filter

    @rule("702.48b", "702.48c", "702.119a", "702.119c")
    async def prepare(self, announcement: Announcement) -> Price:
        ctx = announcement.ctx
        able = [one for one in ctx.game.battlefield if all_of(self.offered, SACRIFICEABLE).fits(ctx, one)]
        require(able, "there is nothing to sacrifice")
        (chosen,) = await choices.pick(ctx.game, ctx.controller, ctx, "Sacrifice", able)
        by_value = f"{{{values.mana_value(chosen)}}}"
        announcement.discount = by_value if self.price else chosen.now.mana_cost or ""
        return Price("", (Sacrifice(Known((chosen,))),))


@keyword("emerge", "[from <noun>] <keyword cost>")
def _emerge(quality: Filter | None, price: Price) -> Sequence[Ability]:  # 702.119
    return [_GivingUp("emerge", price, offered=quality or CREATURE, zones=ANYWHERE)]  # 702.119a, 702.119b


name_keyword("offering")
phrase(
    "keyword",
    "<type word> offering",
    lambda word: Keyword(
        ("offering",), (_GivingUp("offering", offered=OfType(word), any_time=True, zones=ANYWHERE),)
    ),  # 702.48
)


@keyword("spectacle", "<keyword cost>")
def _spectacle(price: Price) -> Sequence[Ability]:  # 702.137
    return [_way("spectacle", price, happened(Happens(LoseLife, who=OPPONENT)))]  # 702.137a


@keyword("surge", "<keyword cost>")
def _surge(price: Price) -> Sequence[Ability]:  # 702.117
    return [_way("surge", price, happened(Happens(Casts, who=APlayer("team"))))]  # 702.117a


def _hit_a_player(source: Filter) -> Condition:
    return happened(Deals(Damage, all_of(source, YOURS), combat=True, who=PLAYER))


@keyword("prowl", "<keyword cost>")
def _prowl(price: Price) -> Sequence[Ability]:  # 702.76
    return [_way("prowl", price, _hit_a_player(Sharing("creature type", THIS)))]  # 702.76a


@keyword("freerunning", "<keyword cost>")
def _freerunning(price: Price) -> Sequence[Ability]:  # 702.173
    either = any_of([OfType("Assassin"), unbound("noun", "commander")])
    return [_way("freerunning", price, _hit_a_player(either))]  # 702.173a


@keyword("web-slinging", "<keyword cost>")
def _web_slinging(price: Price) -> Sequence[Ability]:  # 702.188
    return [_way("web-slinging", price + payment("return a tapped creature you control to its owner's hand"))]


class _NotACreature(Change, frozen=True):
    layer = Layer.TYPE

    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(
            obj.now, types=obj.now.types - {"Creature"}, subtypes=obj.now.subtypes - CREATURE_TYPES
        )


@keyword("impending", "<number> — <mana>")
def _impending(count: Amount, mana: str) -> Sequence[Ability]:  # 702.176
    waiting = both(CastUsing("impending"), Compare(CountersOn("time", THIS), SOME))
    counting_down = instructions("Remove a time counter from this permanent.")
    return [
        _way("impending", Price(mana)),
        replace(enters_with(count, "time"), only_while=CastUsing("impending")),  # 702.176a
        Static(THIS, (_NotACreature(),), only_while=waiting),  # 702.176a
        triggered(StepBegins(("end",), who=IS_YOU), counting_down, waiting),  # 702.176a
    ]


@keyword("more than meets the eye", "<mana>")
def _converted(mana: str) -> Sequence[Ability]:  # 702.162
    return [WayToCast("more-than-meets-the-eye", Price(mana), face=1, zones=ANYWHERE)]  # 702.162a
