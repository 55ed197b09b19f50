"""Effects on "the next spell you cast this turn", and abilities that spells gain as they are cast."""

from msgspec.structs import replace

from ...model.abilities import END_OF_TURN, FOREVER, ON_STACK, Against, Price, Static, Under
from ...model.context import Announcement, Context
from ...model.events import Casts
from ...model.objects import GameObject
from ...model.references import YOU, Known
from ...model.tree import Change, Filter, Instruction, Selector
from ...procedures.permissions import FREE, AsThoughFlash, WayToCast
from ...procedures.resolving import CantBeCountered
from ...procedures.spell_costs import WhileCasting
from ...reader.grammar import include, phrase, vocabulary, wording
from ...table import rule
from ...tracking import effects
from ..filters import IS_YOU, OfObjects, all_of
from ..granting import Gain
from ..lasting import Apply
from ..selectors import Every
from ..spell_qualities import CastFrom


class _IsNext(OfObjects, frozen=True):
    """The first such spell that the controller casts after that point of the turn, or is now casting."""

    such: Filter
    since: int

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        log = ctx.game.turn.log
        earlier = [one.other for one in log[: self.since] if isinstance(one, Casts)]
        later = [
            one.other
            for one in log[self.since :]
            if isinstance(one, Casts) and self.such.fits(ctx, one.other)
        ]
        return obj is later[0] if later else obj not in earlier and self.such.fits(ctx, obj)

    def places(self) -> frozenset[str]:
        return ON_STACK


class _ForTheNext(Instruction, frozen=True):
    such: Filter
    change: Change | Against

    @rule("611.2f")
    async def do(self, ctx: Context) -> None:
        spell = _IsNext(all_of(self.such, CastFrom(by=IS_YOU)), len(ctx.game.turn.log))
        if isinstance(self.change, Against):
            static = Static(YOU, (Under(effects.fixed(ctx, replace(self.change, those=spell))),))
        else:
            static = Static(Every(spell), (self.change,))
        effects.begin(ctx, static, END_OF_TURN)


include("for the next spell", "cost change")
phrase("for the next spell", "has <keyword,and>", Gain)
vocabulary(
    "for the next spell",
    {"can be cast as though it had flash": AsThoughFlash(), "can't be countered": Under(CantBeCountered())},
)


@wording("clause", "the next <noun> you cast [<qualifier>] this turn <for the next spell>")
def _next_spell(noun: Filter, more: Filter | None, change: Change | Against) -> Instruction | None:
    such = all_of(noun, more)
    return _ForTheNext(such, change) if such.places() == ON_STACK else None


class _GainsForGood(WhileCasting, frozen=True):
    such: Filter
    gain: Gain

    @rule("610.5")
    async def choose(self, ctx: Context, announcement: Announcement) -> Price:
        if self.such.fits(ctx, spell := announcement.ctx.source):
            effects.begin(ctx, Static(Known((spell,)), (self.gain,)), FOREVER, [spell])
        return FREE


phrase(
    "clause",
    "<spells> you cast gain <keyword> as you cast them",
    lambda spells, gained: (
        Apply(YOU, (Under(_GainsForGood(spells, Gain((gained,)))),))
        if not any(isinstance(one, WayToCast) for one in gained.parts)
        else None
    ),
)


@wording("object", "the first <noun> you cast [<origins>] each turn")
def _first_spell(noun: Filter, origin: Filter | None) -> Selector | None:
    return Every(_IsNext(all_of(noun, origin, CastFrom(by=IS_YOU)), 0)) if noun.places() == ON_STACK else None
