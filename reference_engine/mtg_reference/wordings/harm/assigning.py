"""Effects that change how a creature assigns its combat damage (510.1)."""

from collections.abc import Sequence
from itertools import takewhile

from ...asking import choices
from ...model.abilities import Modifier, Under
from ...model.context import Context
from ...model.events import Attacks, BeginStep, Blocks, Event
from ...model.objects import Entity
from ...model.references import THIS, OfEvent
from ...model.tree import Condition, Instruction, Node, Selector
from ...procedures.combat_damage import AssignsNothing, AssignsToughness, MayIgnoreBlockers
from ...queries import influence
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...tracking import fighters
from ..lasting import Apply
from ..pronouns import IT, SUBJECT
from ..standing import standing


def _under(modifier: Modifier) -> Instruction:
    return Apply(SUBJECT, (Under(modifier),))


vocabulary(
    "deed",
    {
        "assign combat damage equal to (its | their) toughness rather than (its | their) power": _under(
            AssignsToughness()
        ),
        "assign no combat damage": _under(AssignsNothing()),
    },
)
phrase(
    "standing",
    "you may have <singled out> assign its combat damage as though it weren't blocked .",
    lambda what: standing(None, Apply(what, (Under(MayIgnoreBlockers()),)), None, None),
)


class RemoveFromCombat(Instruction, frozen=True):
    what: Selector

    @rule("506.4")
    async def do(self, ctx: Context) -> None:
        for permanent in await choices.permanents(ctx, self.what):
            fighters.remove_from_combat(ctx.game, permanent)


phrase("action", "remove <object> from combat", RemoveFromCombat)


class AttackedBy(Selector, frozen=True):
    attacker: Selector

    def bind(self, scope: Scope) -> Node:
        """What triggered the ability comes before the source that the sentence has just named."""
        before, is_triggering = scope.mentions[:], scope.about(OfEvent()) is not None
        attacker = scope.among(self.attacker, lambda said: not is_triggering or said.selector != THIS)
        scope.mentions = before
        return AttackedBy(attacker)

    def select(self, ctx: Context) -> Sequence[Entity]:
        return [
            whom
            for one in influence.known_objects(ctx, self.attacker)
            if (whom := fighters.attacked_by(ctx.game, one))
        ]


phrase(
    "victim",
    "the player or planeswalker (it 's | <pronoun> is) attacking",
    lambda that: AttackedBy(that or IT),
)


class FoughtThisCombat(Condition, frozen=True):
    creature: Selector

    def holds(self, ctx: Context) -> bool:
        def is_later(event: Event) -> bool:
            return not isinstance(event, BeginStep) or event.step != "begin-combat"

        fought = [
            one.subject
            for one in takewhile(is_later, reversed(ctx.game.turn.log))
            if isinstance(one, Attacks | Blocks)
        ]
        return any(one in fought for one in self.creature.select(ctx))


phrase("fact", "<singled out> attacked or blocked this combat", FoughtThisCombat)
