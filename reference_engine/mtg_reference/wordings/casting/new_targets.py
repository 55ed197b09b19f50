"""Changing the targets of a spell or ability (115.7)."""

from ...asking import choices
from ...model.context import ChosenTarget, Context
from ...model.objects import Entity, GameObject
from ...model.references import YOU
from ...model.tree import Filter, Instruction, Selector
from ...procedures import retargeting
from ...queries import influence
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ..conditions import Fits
from ..filters import ANYTHING, OfObjects, all_of
from ..flow import If
from ..pronouns import Pronoun
from ..spell_qualities import Targeting


class ChooseNewTargets(Instruction, frozen=True):
    asks_for_itself = True
    of: Selector

    async def do(self, ctx: Context) -> None:
        for obj in influence.objects(ctx, self.of):
            await retargeting.choose_new_targets(ctx, obj)


class ChangeTarget(Instruction, frozen=True):
    """One of its targets: to that one or, with None, to another that the player chooses."""

    of: Selector
    to: Selector | None = None
    only_to: Filter = ANYTHING

    @rule("115.7a", "115.7b")
    async def do(self, ctx: Context) -> None:
        for obj in influence.objects(ctx, self.of):
            said = obj.announcement
            able = {one: new for one in said.targets if (new := self._others(ctx, obj, one))} if said else {}
            old = list(dict.fromkeys(one.entity for one in able))
            old = await choices.pick(ctx.game, ctx.actor, ctx, "Which target?", old, last_known=True)
            for chosen in [one for one in able if one.entity in old][:1]:
                for entity in await choices.pick(ctx.game, ctx.actor, ctx, "New target", able[chosen]):
                    retargeting.retarget(obj, chosen, entity)

    def _others(self, ctx: Context, obj: GameObject, chosen: ChosenTarget) -> list[Entity]:
        assert obj.announcement
        legal = retargeting.alternatives(obj, obj.announcement, chosen)
        legal = [one for one in legal if one is not chosen.entity and self.only_to.fits(ctx, one)]
        return [one for one in legal if not self.to or one in influence.affected(ctx, self.to)]


class _SingleTarget(OfObjects, frozen=True):
    @rule("115.9a")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.announcement is not None and len(obj.announcement.targets) == 1


phrase(
    "action",
    "choose new targets for <singled out>",
    lambda that: None if isinstance(that, Pronoun) and that.noun == "copy" else ChooseNewTargets(that),
)
phrase(
    "action",
    "change (the | a) target of <singled out> [to (<self> | <(you)>)]",
    lambda of, this, you: ChangeTarget(of, YOU if you else this),
)
vocabulary("feature", {"a single target": _SingleTarget()})
phrase(
    "sentence",
    "if <target> has only one target and that target is (a | an) <noun> , change that spell 's target to"
    " another <noun> .",
    lambda spell, old, new: If(
        Fits(spell, all_of(_SingleTarget(), Targeting(old))), ChangeTarget(Pronoun("spell"), None, new)
    ),
)
