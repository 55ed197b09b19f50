"""Costs that may be paid as a creature attacks: exert (701.43) and enlist (702.154)."""

from collections.abc import Sequence
from functools import partial

from ..events import permanents
from ..model.abilities import END_OF_TURN, Ability, Body, Static, Under, Until
from ..model.context import Context
from ..model.events import Between
from ..model.objects import GameObject
from ..model.references import THIS, ZERO, Known
from ..model.tree import Instruction, Selector
from ..procedures.attacking import AsItAttacks
from ..procedures.turn_based import DoesntUntap
from ..queries import influence
from ..reader.grammar import phrase, wording
from ..table import rule
from ..tracking import effects, triggers
from ..wordings.amounts import Measure
from ..wordings.conditions import During, Not
from ..wordings.filters import CREATURE, IS_YOU, UNTAPPED, YOURS, Is, OfObjects, all_of
from ..wordings.flow import If, May, Steps, in_order
from ..wordings.happenings import verb_on
from ..wordings.history import happened
from ..wordings.lasting import Apply, Later
from ..wordings.pronouns import IT
from ..wordings.selectors import Some
from ..wordings.sizes import Pump
from ..wordings.tapping import Tapping
from ..wordings.when import Happens
from .defining import keyword


class Exerts(Between):
    pass


class Exert(Instruction, frozen=True):
    payable = True
    what: Selector

    def is_possible(self, ctx: Context) -> bool:
        return bool(influence.permanents(ctx, self.what))  # 701.43c

    @rule("701.43a", "701.43b")
    async def do(self, ctx: Context) -> None:
        for one in influence.permanents(ctx, self.what):
            stays_tapped = Static(Known((one,)), (Under(DoesntUntap(only_while=During(IS_YOU))),))
            effects.begin(ctx, stays_tapped, Until("your next untap"), [one])
            triggers.notice(ctx.game, Exerts(ctx.actor, one))


phrase("action", "exert <self>", Exert)
verb_on("exert", partial(Happens, Exerts))


@wording("ability", "you may exert <self> as (it | he | she) attacks . [when you do , <body>]")
def _exerts_as_it_attacks(this: Selector, reward: Body | None) -> Ability:  # 701.43d
    return AsItAttacks(May(in_order([Exert(this), *([Later(None, reward)] if reward else [])])))


class _CouldBeEnlisted(OfObjects, frozen=True):
    @rule("702.154a")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj not in ctx.game.combat.attacking and not permanents.is_summoning_sick(ctx.game, obj)


@keyword("enlist")
def _enlist() -> Sequence[Ability]:  # 702.154
    helper = Some(all_of(CREATURE, YOURS, UNTAPPED, _CouldBeEnlisted()))
    boost = Apply(THIS, (Pump(Measure(IT, "power"), ZERO),), until=END_OF_TURN)
    return [AsItAttacks(May(Steps((Tapping(helper), Later(None, Body.of(boost))))))]


@wording(
    "ability",
    "if <self> hasn't been exerted this turn , you may exert it as it attacks . when you do , <body>",
)
def _exerts_once_a_turn(this: Selector, reward: Body) -> Ability:
    is_fresh = Not(happened(Happens(Exerts, Is(this))))
    return AsItAttacks(If(is_fresh, May(Steps((Exert(this), Later(None, reward))))))
