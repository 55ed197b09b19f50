"""What can be targeted (115)."""

from collections.abc import Iterable, Sequence

from ..model.abilities import Activated, Against, Triggered
from ..model.context import ChosenTarget, Context
from ..model.objects import Entity, player_behind
from ..model.tree import Selector, Target
from ..table import rule
from . import finding, influence, modifiers, players


class CantBeTargeted(Against, frozen=True):
    """By spells and abilities from those sources."""

    by_opponents_of: Selector | None = None
    kinds: tuple[str, ...] = ("spells", "abilities")

    def forbids(self, own: Context, ctx: Context) -> bool:
        kind = "abilities" if isinstance(ctx.ability, Activated | Triggered) else "spells"
        if kind not in self.kinds or (self.those and not self.those.fits(own, ctx.source)):
            return False
        return not self.by_opponents_of or any(
            players.are_opponents(ctx.game, player_behind(one), ctx.controller)
            for one in self.by_opponents_of.select(own)
        )


@rule("115.1")
def is_legal(ctx: Context, wanted: Target, entity: Entity) -> bool:
    if entity is ctx.on_stack:
        return False  # 115.5
    if not entity.present or not wanted.filter.fits(ctx, entity):
        return False  # 115.2
    shields = modifiers.of(ctx.game, entity, CantBeTargeted)
    return influence.can_target(ctx, entity) and not any(one.forbids(own, ctx) for one, own in shields)


def legal_targets(ctx: Context, wanted: Target) -> list[Entity]:
    return [one for one in finding.there(ctx.game, wanted.filter.places()) if is_legal(ctx, wanted, one)]


@rule("115.3")
def clashes(chosen: ChosenTarget, entity: Entity, others: list[ChosenTarget]) -> bool:
    """Whether `entity` is taken by the same use of the word "target", or must be another."""
    mine = chosen.wanted
    return any(
        other is not chosen
        and other.entity is entity
        and other.mode == chosen.mode
        and (other.wanted.slot in (mine.slot, *mine.apart_from) or mine.slot in other.wanted.apart_from)
        for other in others
    )


def bring_to_mind(ctx: Context, wanted: Iterable[Target], chosen: Sequence[ChosenTarget]) -> None:
    """Make these the targets that the text's words refer to."""
    for target in wanted:
        ctx.targets[target.slot] = [one for one in chosen if one.wanted.slot == target.slot]
