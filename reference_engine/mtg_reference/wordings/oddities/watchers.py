"""Trigger events that only a few cards wait for."""

from typing import Any, cast

from msgspec.structs import replace

from ...model.abilities import END_OF_TURN, ON_BATTLEFIELD, Ability, Body
from ...model.characteristics import COLOR_OF
from ...model.context import About, Context
from ...model.events import Event, IsTappedForMana, Move
from ...model.tree import Filter, Instruction, Target
from ...reader.grammar import phrase, wording
from ...reader.parser import unbound
from ..chosen import Choose
from ..filters import PERMANENT, In, Is
from ..flow import Steps
from ..lasting import Later
from ..lines import triggered
from ..pronouns import IT
from ..when import Happens, Moves, MovesIt


class _Destroys(MovesIt, frozen=True):
    """Its subject is the controller of the spell or ability. Lethal damage destroys by a rule."""

    def looks_back(self, event: Event) -> bool:
        return True

    def match(self, ctx: Context, event: Move) -> About | None:
        return MovesIt.match(self, ctx, replace(event, by=event.cause.controller)) if event.cause else None


phrase(
    "plain event",
    "a spell or ability <whoever> controls destroys <one>",
    lambda who, what: _Destroys("destroy", what, who=who),
)


class _IsChampioned(Moves, frozen=True):
    def match(self, ctx: Context, event: Move) -> About | None:
        cause = event.cause
        is_by_champion = cause and cause.source is ctx.source and cause.ability.text.startswith("Champion")
        return Moves.match(self, ctx, event) if is_by_champion else None  # 702.72c


phrase(
    "plain event",
    "<one> is championed with <self>",
    lambda who, _: _IsChampioned(PERMANENT, In("exile"), who=who),
)


class _TappedForChosenColor(Happens, frozen=True):
    def match(self, ctx: Context, event: Any) -> About | None:
        is_so = ctx.source.chosen.get("color") in [COLOR_OF[one] for one in event.mana if one in COLOR_OF]
        return Happens.match(self, ctx, event) if is_so else None


@wording(
    "ability",
    "whenever <one> is tapped for mana of the chosen color , its controller adds an additional one mana of"
    " that color .",
)
def _one_more_of_that_color(who: Filter) -> Ability:
    adding = cast(Instruction, unbound("effect", "Its controller adds one mana of the chosen color."))
    return triggered(_TappedForChosenColor(IsTappedForMana, who=who), adding)


@wording("sentence", "when <target> is put into <zone> this turn , <statement> .")
def _when_target_goes(target: Target, zone: Filter, body: Instruction) -> Instruction | None:
    if target.filter.places() != ON_BATTLEFIELD or target.is_plural():
        return None
    return Steps(
        (Choose(target), Later(Moves(PERMANENT, zone, who=Is(IT)), Body.of(body), until=END_OF_TURN))
    )
