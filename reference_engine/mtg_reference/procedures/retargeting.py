"""Changing the targets of a spell or ability (115.7)."""

from functools import partial

from msgspec.structs import replace

from ..asking import choices
from ..model.context import Announcement, ChosenTarget, Context
from ..model.events import BecomesTarget
from ..model.objects import Entity, GameObject
from ..queries import targeting
from ..table import rule
from ..tracking import triggers


@rule("115.7a", "115.8", "700.2f")
def alternatives(obj: GameObject, announcement: Announcement, chosen: ChosenTarget) -> list[Entity]:
    """What that target could be changed to."""
    ctx = announcement.ctx
    ctx.controller = obj.controller
    legal = targeting.legal_targets(ctx, chosen.wanted)
    return [entity for entity in legal if not targeting.clashes(chosen, entity, announcement.targets)]


def retarget(obj: GameObject, chosen: ChosenTarget, entity: Entity) -> None:
    announcement = obj.announcement
    is_new = announcement and all(one.entity is not entity for one in announcement.targets)
    chosen.entity = entity
    if announcement and is_new:
        triggers.notice(announcement.ctx.game, BecomesTarget(entity, obj))


@rule("115.7d", "707.10c")
async def choose_new_targets(ctx: Context, obj: GameObject, *, is_new: bool = False) -> None:
    """Any may be left as it is, even if it is illegal by now. A new copy's targets are noticed afterwards."""
    announcement = obj.announcement
    if not (announcement and announcement.targets and await choices.accept(ctx, ctx.actor, "New targets?")):
        return
    new = [replace(chosen) for chosen in announcement.targets]
    for at, chosen in enumerate(new):
        among = partial(_new_or_old, obj, announcement, chosen, new[:at])
        for entity in await choices.pick(
            ctx.game, ctx.actor, ctx, "Choose the target", among, last_known=len(new) > 1
        ):
            chosen.entity = entity
    if not any(targeting.clashes(chosen, chosen.entity, new) for chosen in new):
        for old, chosen in zip(announcement.targets, new, strict=True):
            if is_new:
                old.entity = chosen.entity
            else:
                retarget(obj, old, chosen.entity)


@rule("115.7e")
def _new_or_old(
    obj: GameObject, announcement: Announcement, chosen: ChosenTarget, settled: list[ChosenTarget]
) -> list[Entity]:
    """Only the final set must be legal, so it may take a target that is yet to be changed."""
    ctx = announcement.ctx
    ctx.controller = obj.controller
    among = [chosen.entity, *targeting.legal_targets(ctx, chosen.wanted)] if obj.present else []
    return [entity for entity in among if not targeting.clashes(chosen, entity, settled)]
