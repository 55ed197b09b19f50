"""Tapping and untapping (701.26), and not untapping in the untap step (502.3)."""

from msgspec.structs import replace

from ..asking import choices
from ..events import carrying_out, permanents
from ..model.abilities import Static, Under, Until
from ..model.context import Context, Result
from ..model.events import Untap
from ..model.references import ONE, YOU
from ..model.tree import Amount, Filter, Instruction, Node, Selector, walk
from ..procedures.turn_based import DoesntUntap, UntapLimit, UntapsWithOthers
from ..queries import influence
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects
from .amounts import counted, times
from .conditions import During
from .filters import IS_YOU, TAPPED, UNTAPPED, ControlledBy, Is
from .lasting import Apply
from .pronouns import SUBJECT, THAT_PLAYER
from .selectors import Every, Some, acted_on, within


class Tapping(Instruction, frozen=True):
    """Tap them or, with `untaps`, untap them."""

    payable = True
    what: Selector
    untaps: bool = False
    named: int = 0  # the key of all that it names, even those that are already so

    def participle(self) -> str:
        return "untapped" if self.untaps else "tapped"

    def bind(self, scope: Scope) -> Node:
        what, named = scope.permanent(self.what), scope.new_key()
        if isinstance(what, Some) and scope.in_cost:
            what = within(what, TAPPED if self.untaps else UNTAPPED)  # 118.3
        else:
            acted_on(scope, what, named)
        counted(scope, self.key, None if what.is_plural() else ONE)
        return replace(self, what=what, named=named)

    def scaled(self, each: Amount) -> Instruction | None:
        if not isinstance(self.what, Some) or self.what.amount is None:
            return None
        return replace(self, what=replace(self.what, amount=times(self.what.amount, each)))

    def is_possible(self, ctx: Context) -> bool:
        if any(isinstance(one, Some) for one in walk(self.what)):
            return self.what.is_available(ctx)
        return any(one.tapped == self.untaps for one in influence.permanents(ctx, self.what))

    @rule("701.26a", "701.26b")
    async def do(self, ctx: Context) -> Result:
        named = await choices.permanents(ctx, self.what)
        ctx.results[self.named] = Result(things=tuple(named))
        turning = [one for one in named if one.tapped == self.untaps]
        if self.untaps:
            await carrying_out.happen(ctx.game, *(Untap(one, cause=ctx) for one in turning))
        else:
            for one in turning:
                permanents.tap(ctx.game, one)
        return Result(bool(turning), tuple(turning), len(turning))


class TapOrUntap(Instruction, frozen=True):
    """Each is turned the only way that it can be."""

    what: Selector

    async def do(self, ctx: Context) -> None:
        for one in await choices.permanents(ctx, self.what):
            if one.tapped:
                await carrying_out.happen(ctx.game, Untap(one, cause=ctx))
            else:
                permanents.tap(ctx.game, one)


phrase("action", "<(tap | untap)> <objects>", lambda verb, what: Tapping(what, verb == "untap"))
phrase("action", "tap or untap <singled out>", lambda what: None if what.is_plural() else TapOrUntap(what))

_STAYS_TAPPED = Apply(SUBJECT, (Under(DoesntUntap()),))
_STAYS_TAPPED_FOR_YOU = Apply(SUBJECT, (Under(DoesntUntap(only_while=During(IS_YOU))),))
vocabulary("controller's", {"(its | their) (controller 's | controllers ')": True})
phrase("deed", "don't untap during <controller's> untap step[s]", lambda _: _STAYS_TAPPED)
phrase(
    "deed",
    "don't untap during <controller's> next untap step[s]",
    lambda _: replace(_STAYS_TAPPED, until=Until("its next untap")),
)
vocabulary(
    "deed",
    {
        "don't untap during your untap step": _STAYS_TAPPED_FOR_YOU,
        "don't untap during your next untap step": replace(
            _STAYS_TAPPED_FOR_YOU, until=Until("your next untap")
        ),
    },
)
phrase(
    "ability",
    "you may choose not to untap <self> during your untap step .",
    lambda _: DoesntUntap(by_choice=True),
)
phrase(
    "clause",
    "untap <object> during each other player 's untap step",
    lambda what: Apply(what, (Under(UntapsWithOthers()),)),
)
phrase(
    "deed",
    "can't untap more than <integer> <noun or nouns> during (your | their) untap step[s]",
    lambda most, those: Apply(SUBJECT, (Under(UntapLimit(those, most)),)),
)


class HeldNextUntap(Instruction, frozen=True):
    """Whatever fits then doesn't untap during that player's next untap step."""

    those: Filter
    whose: Selector

    @rule("611.2c")
    async def do(self, ctx: Context) -> None:
        for player in influence.players(ctx, self.whose):
            hold = Static(Every(self.those), (Under(DoesntUntap(only_while=During(IS_YOU))),))
            effects.begin(replace(ctx, controller=player), hold, Until("your next untap"))


phrase(
    "clause",
    "<nouns> don't untap during <target> 's next untap step",
    lambda those, whose: None if YOU in walk(those) else HeldNextUntap(those, whose),
)


@wording("clause", "<object> (don't | doesn't) untap during (that player 's | their) next untap step")
def _during_their_next(what: Selector) -> Instruction | None:
    """A description goes by what fits it in that step (611.2c)."""
    if not isinstance(what, Every):
        return HeldNextUntap(Is(what), THAT_PLAYER)
    is_theirs = any(isinstance(one, ControlledBy) and isinstance(one.player, Is) for one in walk(what))
    return HeldNextUntap(what.filter, THAT_PLAYER) if is_theirs and YOU not in walk(what) else None
