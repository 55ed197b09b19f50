""" "For each ...": an instruction that is followed for several players or objects (608.2f)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..asking import choices
from ..errors import UnreadError
from ..model.context import Context, Result
from ..model.objects import Entity, player_behind
from ..model.references import EACH, YOU, ResultOf, ResultSize
from ..model.tree import Filter, Instruction, Node, Proposing, Target, rewritten, walk
from ..queries import players
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from .amounts import Count, all_fitting
from .flow import Steps
from .pronouns import Treated
from .selectors import Behind, Every, Some, Top
from .side_by_side import for_each_of


class ForEach(Instruction, frozen=True):
    """ "For each creature, ...": inside, "it" or "that player" is the one being dealt with."""

    those: Filter
    body: Instruction

    def bind(self, scope: Scope) -> Node:
        before = len(scope.mentions)
        those, start = scope.bind(Every(self.those)), len(scope.targets or ())
        scope.mentions[before:] = [  # "it" is one of the cards "exiled this way", and never all of them
            one._replace(plural=True) if isinstance(one.selector, ResultOf) else one
            for one in scope.mentions[before:]
        ]
        mentioned = len(scope.mentions)
        with scope.each(those):
            body = scope.bind(self.body)
        if getattr(body, "affects", None) == EACH and Treated("sacrificed") in walk(self.those):
            raise UnreadError("what has been sacrificed can't be changed")
        if scope.targets and (inside := scope.targets[start:]):
            if those.filter.places() != PLAYERS:
                raise UnreadError("it has a target for each of several objects")
            for_each = {one: replace(one, for_each=those.filter) for one in inside}
            scope.targets[start:], body = for_each.values(), rewritten(body, for_each.get)
        scope.mentions[mentioned:] = [
            one._replace(plural=True)
            for one in scope.mentions[mentioned:]
            if one.selector != Behind(EACH)  # outside, nothing is being dealt with
        ]
        return _with_totals(replace(self, those=those.filter, body=body))

    async def do(self, ctx: Context) -> Result:
        those = all_fitting(ctx, self.those)
        in_turn = any(map(_takes_from_your_library, walk(self.body))) and EACH in walk(self.body)
        contexts = [
            replace(ctx, each=one, results=dict(ctx.results))
            for one in (await _in_turn(ctx, those) if in_turn else those)
        ]
        return await for_each_of(ctx, contexts, self.body, at_once=not in_turn)


def _takes_from_your_library(part: Node) -> bool:
    if isinstance(part, Steps):  # a step with no subject of its own is yours
        return any(step.participle() == "milled" for step in part.steps if isinstance(step, Proposing))
    return isinstance(part, Top) and part.whose == YOU


def _with_totals(whole: ForEach) -> Instruction:
    """ "For each card, you gain 1 life" is one gain. So it is with counters and tokens that are all alike."""
    steps = whole.body.steps if isinstance(whole.body, Steps) else (whole.body,)
    parts = list(walk(whole.body))
    made = {one.key for one in parts if isinstance(one, Instruction)}
    if any(
        one == EACH
        or isinstance(one, Some)
        or (isinstance(one, Target) and one.for_each)
        or (isinstance(one, ResultOf | ResultSize) and one.key in made)
        for one in parts
    ):
        return whole
    totals = [step.added_up(Count(whole.those)) for step in steps]
    if not any(totals):
        return whole
    each = (total or replace(whole, body=step) for step, total in zip(steps, totals, strict=True))
    return Steps(tuple(each), key=whole.key)


@rule("608.2f")
async def _in_turn(ctx: Context, those: Sequence[Entity]) -> list[Entity]:
    """For what can't be done to all at once: by turn order, and then as the controller chooses."""
    ordered: list[Entity] = []
    for player in players.in_turn_order(ctx.game):
        theirs = [one for one in those if player_behind(one) is player]
        ordered += await choices.order(ctx.game, (ctx.controller,), ctx.source, None, theirs)
    return ordered
