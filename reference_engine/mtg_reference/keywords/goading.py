"""The keyword actions that bind a creature in combat: goad, detain and suspect."""

from ..asking import choices
from ..model.abilities import Static, Under, Until
from ..model.context import Context, Result
from ..model.objects import GameObject
from ..model.references import Known
from ..model.tree import Change, Instruction, Selector
from ..procedures.attacking import CantAttack, MustAttack
from ..procedures.blocking import CantBlock
from ..procedures.mana import CantActivate
from ..queries import modifiers
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.parser import unbound
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects
from ..wordings.changing.turning import Turning
from ..wordings.conditions import Fits
from ..wordings.filters import IS_YOU, PLAYER, Non, all_of, state_word
from ..wordings.granting import Gain
from ..wordings.lasting import Apply
from ..wordings.pronouns import SUBJECT

_UNTIL_YOUR_TURN = Until("your next turn")


class _Goaded(MustAttack, frozen=True):
    """By the effect's controller. The same player's goading counts once (701.15d)."""


@rule("701.15a", "701.15b", "701.15c")
def _goading() -> tuple[Change, ...]:
    return (
        Under(_Goaded(once_per_player=True)),
        Under(_Goaded(all_of(PLAYER, Non(IS_YOU)), once_per_player=True)),
    )


class _Bind(Apply, frozen=True):
    """It binds only those that are there now, though it changes a rule."""

    async def do(self, ctx: Context) -> Result:
        return await Apply(
            Known(tuple(await choices.permanents(ctx, self.affects))), self.changes, until=self.until
        ).do(ctx)


@wording("action", "detain <objects>")
@rule("701.35a")
def _detain(what: Selector) -> Instruction:
    return _Bind(
        what, (Under(CantAttack()), Under(CantBlock()), Under(CantActivate())), until=_UNTIL_YOUR_TURN
    )


phrase("action", "goad <objects>", lambda what: _Bind(what, _goading(), until=_UNTIL_YOUR_TURN))
phrase("deed", "are goaded", lambda: Apply(SUBJECT, _goading()))
state_word("goaded", lambda game, obj: modifiers.has(game, obj, _Goaded))


class _Suspect(Turning, frozen=True):
    @rule("701.60a", "701.60c")
    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        those = [one for one in those if "suspected" not in one.marks]  # 701.60d
        gained = (
            Scope(frozenset(), False).ability(unbound("keyword", "menace")),
            CantBlock(text="This creature can't block."),
        )
        for creature in those:
            creature.marks["suspected"] = 1
            itself = Known((creature,))
            effects.begin(
                ctx, Static(itself, (Gain(gained),)), Until(as_long_as=Fits(itself, _SUSPECTED)), [creature]
            )
        return those


class _Clear(Turning, frozen=True):
    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        return [one for one in those if one.marks.pop("suspected", None)]


_SUSPECTED = state_word("suspected", lambda game, obj: "suspected" in obj.marks)
phrase("action", "suspect <objects>", _Suspect)
vocabulary("deed", {"(are | become) no longer suspected": _Clear(SUBJECT)})
