"""Crew (702.122) and saddle (702.171)."""

from collections.abc import Sequence

from ..asking import choices
from ..errors import require
from ..events import carrying_out, permanents
from ..model.abilities import END_OF_TURN, Ability, Modifier, Price, Under
from ..model.context import Context, Result
from ..model.events import Between, Event
from ..model.game import Game
from ..model.objects import Entity, GameObject
from ..model.references import THIS
from ..model.tree import Amount, Condition, Filter, Instruction, Node, Selector
from ..procedures.activating import SorceryTiming
from ..procedures.attacking import CantAttack
from ..procedures.blocking import CantBlock
from ..queries import finding, influence, modifiers, values
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import Scope
from ..table import rule
from ..tracking import triggers
from ..wordings.changing.retyping import SetTypes
from ..wordings.combat.parties import subject_to
from ..wordings.filters import PERMANENT, OfType, all_of, state_word
from ..wordings.flow import Steps
from ..wordings.lasting import Apply
from ..wordings.lines import activated
from ..wordings.pronouns import SELF
from ..wordings.when import Happens
from .defining import keyword


class Boards(Between):
    """A creature crews a Vehicle or saddles a Mount."""


class BecomesCrewed(Event):
    pass


class BecomesSaddled(Event):
    pass


class CantCrew(Modifier, frozen=True):
    pass


class CrewsAsThough(Modifier, frozen=True):
    """It counts for more, or by its toughness, when it pays for one of those keywords."""

    keywords: tuple[str, ...]
    more: int = 0
    by_toughness: bool = False


class _CrewedOtherwise(Modifier, frozen=True):
    """This may be paid rather than its crew cost."""

    price: Price


class _TapForPower(Instruction, frozen=True):
    payable = True
    keyword: str
    needed: Amount

    def _able(self, ctx: Context) -> list[GameObject]:
        others = [
            one
            for one in finding.creatures_of(ctx.game, (ctx.actor,))
            if one is not ctx.source and not one.tapped
        ]
        return [
            one for one in others if self.keyword != "crew" or not modifiers.has(ctx.game, one, CantCrew)
        ]  # 702.122c

    def _worth(self, game: Game, creature: GameObject) -> int:
        ways = [one for one, _ in modifiers.of(game, creature, CrewsAsThough) if self.keyword in one.keywords]
        size = values.toughness if any(one.by_toughness for one in ways) else values.power
        return size(creature) + sum(one.more for one in ways)

    def _other_prices(self, ctx: Context) -> list[Price]:
        ways = modifiers.of(ctx.game, ctx.source, _CrewedOtherwise) if self.keyword == "crew" else []
        return [way.price for way, _ in ways if all(one.is_possible(ctx) for one in way.price.others)]

    def is_possible(self, ctx: Context) -> bool:
        return self._has_the_power(ctx) or bool(self._other_prices(ctx))

    def _has_the_power(self, ctx: Context) -> bool:
        return sum(max(0, self._worth(ctx.game, one)) for one in self._able(ctx)) >= self.needed.value(ctx)

    @rule("702.122a", "702.122b", "702.171a")
    async def do(self, ctx: Context) -> Result:
        def check(picked: list[GameObject]) -> None:
            require(
                sum(self._worth(ctx.game, one) for one in picked) >= self.needed.value(ctx),
                "too little power",
            )

        for price in self._other_prices(ctx):
            if not self._has_the_power(ctx) or await choices.accept(ctx, ctx.actor, "Pay the other cost?"):
                return await carrying_out.follow(ctx, Steps(price.others))
        able = self._able(ctx)
        picked = await choices.pick(ctx.game, ctx.actor, ctx, "Tap which?", able, 1, len(able), check=check)
        for creature in picked:
            permanents.tap(ctx.game, creature)
            triggers.notice(ctx.game, Boards(creature, ctx.source))  # 702.122b, 702.171c
        return Result(True, tuple(picked), len(picked))


class _Announce(Instruction, frozen=True):
    event: type[Event]

    @rule("702.122d")
    async def do(self, ctx: Context) -> None:
        for permanent in influence.permanents(ctx, THIS):
            triggers.notice(ctx.game, self.event(permanent))


class _Saddled(Modifier, frozen=True):
    """702.171b."""


@keyword("crew", "<number> [. <limits>]")
def _crew(needed: Amount, limits: Condition | None) -> Sequence[Ability]:  # 702.122
    animated = Apply(SELF, (SetTypes(types=("Artifact", "Creature"), keeps="all"),), until=END_OF_TURN)
    return [
        activated(
            Price("", (_TapForPower("crew", needed),)), Steps((animated, _Announce(BecomesCrewed))), limits
        )
    ]


@keyword("saddle", "<number>")
def _saddle(needed: Amount) -> Sequence[Ability]:  # 702.171
    saddled = Steps(
        (Apply(SELF, (Under(_Saddled()),), until=END_OF_TURN), _Announce(BecomesSaddled))
    )  # 702.171b
    return [activated(Price("", (_TapForPower("saddle", needed),)), saddled, SorceryTiming())]


class _Boarded(Filter, frozen=True):
    what: Selector

    def bind(self, scope: Scope) -> Node:
        return _Boarded(scope.aside(self.what))

    def fits(self, ctx: Context, entity: Entity) -> bool:
        those = self.what.select(ctx)
        return any(
            one.subject is entity and one.other in those for one in finding.this_turn(ctx.game, Boards)
        )


state_word("saddled", lambda game, obj: modifiers.has(game, obj, _Saddled))
phrase("qualifier", "that (crewed | saddled) <singled out> this turn", _Boarded)
vocabulary(
    "happening",
    {
        "become crewed": Happens(BecomesCrewed),
        "become saddled": Happens(BecomesSaddled),
        "crew a Vehicle": Happens(Boards, all_of(OfType("Vehicle"), PERMANENT)),
        "saddle a Mount or crews a Vehicle": Happens(Boards, PERMANENT),
    },
)
vocabulary("boarding", {"crews Vehicles": ("crew",), "saddles Mounts and crews Vehicles": ("crew", "saddle")})
phrase(
    "ability",
    "<self> <boarding> "
    "(as though its power were <integer> greater | using its toughness rather than its power) .",
    lambda _, keywords, more: CrewsAsThough(keywords, more or 0, by_toughness=more is None),
)
vocabulary(
    "deed",
    {
        "can't attack , block , or crew Vehicles": subject_to(CantAttack(), CantBlock(), CantCrew()),
        "become saddled": subject_to(_Saddled()),
    },
)


@wording("ability", "you may <payment> rather than pay <self> 's crew cost .")
def _crewed_otherwise(price: Price, _: Selector) -> Ability | None:
    return None if price.mana else _CrewedOtherwise(price)
