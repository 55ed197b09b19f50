"""Preparation cards (722)."""

from collections.abc import Sequence

from ...model.abilities import FOREVER, Replacement, Static, Under
from ...model.context import Context, Effect
from ...model.events import Move, Proposed
from ...model.game import Game
from ...model.objects import GameObject
from ...model.references import THIS, Known
from ...model.tree import Instruction, Selector
from ...procedures.permissions import MayBePlayed
from ...procedures.state_based import FURTHER
from ...queries import influence
from ...reader.grammar import phrase
from ...table import rule
from ...tracking import effects, moves
from ...wordings.arriving import Entering
from ...wordings.filters import state_word
from ...wordings.pronouns import SUBJECT
from ...wordings.selectors import Behind


class _Copies(dict[GameObject, GameObject]):
    """For each permanent that has been prepared, the copy in exile."""


class _Away(set[GameObject]):
    """The permanents that were prepared as they left or phased out."""


@rule("722.3a", "722.3c")
def _is_prepared(game: Game, permanent: GameObject) -> bool:
    """It stops being so as the copy is cast."""
    copy = game.part(_Copies).get(permanent)
    return copy is not None and copy.present


@rule("722.3a", "722.3c")
def _prepare(game: Game, permanent: GameObject) -> None:
    if permanent.base.layout != "prepare" or _is_prepared(game, permanent):
        return
    copy = GameObject.new(f"copy-{game.tick()}", permanent.base.faces[1], permanent.controller, "exile")
    copy.kind, game.part(_Copies)[permanent] = "copy", copy
    copy.copy_of = permanent.id
    game.zones["exile"].append(copy)
    leave = MayBePlayed(by=Behind(THIS))
    ctx = Context(game, permanent, permanent.controller, leave)
    effects.begin(ctx, Static(Known((copy,)), (Under(leave),)), FOREVER, [copy])


@rule("722.3c")
async def _follow_permanents(game: Game) -> Sequence[Proposed]:
    """A copy goes when its permanent leaves or phases out, and a new one comes when that phases in."""
    for permanent, copy in [*game.part(_Copies).items()]:
        if copy.present and not permanent.is_permanent:
            moves.take_out(game, copy)
            game.part(_Away).add(permanent)
        elif permanent in game.part(_Away) and permanent.is_permanent:
            game.part(_Away).remove(permanent)
            _prepare(game, permanent)
    return []


FURTHER.append(_follow_permanents)


class _Prepare(Instruction, frozen=True):
    what: Selector
    undone: bool = False

    async def do(self, ctx: Context) -> None:
        for permanent in influence.permanents(ctx, self.what):
            if not self.undone:
                _prepare(ctx.game, permanent)
            elif _is_prepared(ctx.game, permanent):
                moves.take_out(ctx.game, ctx.game.part(_Copies)[permanent])  # 722.3b


class _EntersPrepared(Entering, frozen=True):
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            _prepare(effect.ctx.game, move.result)
        return events


state_word("prepared", _is_prepared)
phrase("deed", "become (prepared | <(unprepared)>)", lambda undone: _Prepare(SUBJECT, bool(undone)))
phrase("ability", "<self> enters prepared .", _EntersPrepared)
