"""Keywords that trigger as their permanent enters."""

from collections.abc import Sequence

from ..events import zones
from ..model.abilities import END_OF_TURN, Ability, Keyword, Static
from ..model.context import Context
from ..model.events import Between, Event
from ..model.references import Known
from ..model.tree import Amount, Filter, Instruction, Selector, Target
from ..queries import influence
from ..reader.grammar import phrase
from ..table import rule
from ..tracking import effects, triggers
from ..wordings.conditions import Not
from ..wordings.filters import CREATURE, YOURS, all_of
from ..wordings.flow import Did, If, May, Steps
from ..wordings.granting import Gain
from ..wordings.lines import triggered
from ..wordings.markers.placing import PlaceCounters, SoMany
from ..wordings.moving.exiling import Exile
from ..wordings.moving.removal import Sacrifice, sacrifice
from ..wordings.nouns import other
from ..wordings.pronouns import IT, SELF
from ..wordings.selectors import Some
from ..wordings.when import ENTERS, Happens, of_this
from .defining import keyword, meaning, worded

_ENTERS = "When this permanent enters,"


def _comes_with_a_wielder(name: str, token: str) -> None:
    worded(name, f"{_ENTERS} create a {token} creature token, then attach this Equipment to it.")


_comes_with_a_wielder("living weapon", "0/0 black Phyrexian Germ")  # 702.92
_comes_with_a_wielder("for mirrodin!", "2/2 red Rebel")  # 702.163
_comes_with_a_wielder("job select", "1/1 colorless Hero")  # 702.182
worded(  # 702.123
    "fabricate N",
    f"{_ENTERS} you may put N +1/+1 counters on it. If you don't, create N 1/1 colorless Servo artifact "
    "creature tokens.",
)


@keyword("champion", "(a | an) <noun>")
def _champion(noun: Filter) -> Sequence[Ability]:  # 702.72
    exile = Exile(Some(other(all_of(noun, YOURS))))
    stay = Steps((May(exile), If(Not(Did()), sacrifice(SELF))))
    back = meaning(
        "When this permanent leaves the battlefield, return the exiled card to the battlefield under its "
        "owner's control."
    )
    return [triggered(of_this(ENTERS), stay), back]


class Exploits(Between):
    """A creature sacrifices one by its exploit ability."""


class _Exploit(Instruction, frozen=True):
    victim: Sacrifice

    @rule("702.110b")
    async def do(self, ctx: Context) -> None:
        await self.victim.what.choose(ctx)
        for victim in influence.permanents(ctx, self.victim.what):
            event = Exploits(ctx.source, victim)
            seen = triggers.look_back(ctx.game, event) if ctx.source.is_permanent else []
            await zones.put(ctx.game, [victim], "graveyard", ctx, verb="sacrifice")
            for triggering in seen:
                triggers.fire(*triggering)

    def is_possible(self, ctx: Context) -> bool:
        return self.victim.is_possible(ctx)


class _Exploiting(Happens, frozen=True):
    def looks_back(self, event: Event) -> bool:
        return True


phrase("happening", "exploit <one>", lambda victim: _Exploiting(Exploits, victim))


@keyword("exploit")
def _exploit() -> Sequence[Ability]:  # 702.110a
    return [triggered(of_this(ENTERS), May(_Exploit(sacrifice(Some(CREATURE)))))]


class _LendAbilities(Instruction, frozen=True):
    to: Selector

    @rule("702.165a", "702.165c")
    async def do(self, ctx: Context) -> None:
        printed = ctx.source.base.abilities
        is_backup = [isinstance(one, Keyword) and one.name == "backup" for one in printed]
        below = printed[len(printed) - is_backup[::-1].index(True) :] if any(is_backup) else ()
        others = [one for one in influence.permanents(ctx, self.to) if one is not ctx.source]
        effects.begin(ctx, Static(Known(tuple(others)), (Gain(below),)), END_OF_TURN, others)


@keyword("backup", "<number>")
def _backup(number: Amount) -> Sequence[Ability]:  # 702.165
    body = Steps((PlaceCounters((SoMany(number, "+1/+1"),), Target(CREATURE)), _LendAbilities(IT)))
    return [triggered(of_this(ENTERS), body)]
