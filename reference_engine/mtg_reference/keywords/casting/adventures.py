"""Adventures (715) and Omens (720)."""

from collections.abc import Iterator, Sequence

from ...events.replacement import rule_effects
from ...model.abilities import Replacement
from ...model.context import Context, Effect
from ...model.events import Move, Proposed
from ...model.game import Game
from ...model.objects import GameObject
from ...procedures.permissions import MayBePlayed
from ...reader.grammar import vocabulary
from ...table import rule
from ...wordings.casting.countering import GoesElsewhere
from ...wordings.filters import Non, OfObjects, OfType
from .from_exile import while_it_stays


class _OnAnAdventure(GoesElsewhere, frozen=True):
    @rule("715.3d")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        await GoesElsewhere.replace(self, effect, events)
        for move in events:
            leave = MayBePlayed(Non(OfType("Adventure")))
            while_it_stays(effect.ctx.game, move.result, move.subject.controller, leave)
        return events


_AS_IT_RESOLVES = {
    "Adventure": _OnAnAdventure(only_resolved=True, text="Exile the Adventure"),  # 715.3d
    "Omen": GoesElsewhere(
        "library", only_resolved=True, then_shuffle=True, text="Shuffle the Omen in"
    ),  # 720.3d
}


@rule_effects(Move)
def _as_it_resolves(game: Game, move: Move) -> Iterator[Effect[Replacement]]:
    spell = move.subject
    for subtype, ability in _AS_IT_RESOLVES.items() if move.verb == "resolve" else ():
        if subtype in spell.base.subtypes:
            yield Effect(ability, Context(game, spell, spell.controller, ability))  # 715.3d, 720.3d


class _HasAnAdventure(OfObjects, frozen=True):
    @rule("715.2a")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return not obj.face_down and any("Adventure" in face.subtypes for face in obj.copiable.faces)


vocabulary("feature", {"an Adventure": _HasAnAdventure()})
