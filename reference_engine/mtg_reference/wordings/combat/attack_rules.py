"""Who can, can't or must attack."""

from msgspec.structs import replace

from ...model.abilities import Ability, Static, Under, Until
from ...model.context import Context
from ...model.objects import Entity, player_behind
from ...model.references import YOU, Known
from ...model.tree import Condition, Filter, Instruction, Selector, rewritten, walk
from ...procedures.attacking import (
    AttacksAmongFew,
    AttacksDespiteDefender,
    CantAttack,
    CantAttackAlone,
    MustAttack,
    StaysUntapped,
)
from ...procedures.blocking import CantBlock, CantBlockAlone, MustBlock
from ...queries import influence
from ...reader.grammar import phrase, vocabulary, wording
from ...table import rule
from ...tracking import effects
from ...tracking.faces import CantTransform
from ..conditions import Not
from ..filters import CREATURE, IS_YOU, PLAYER, YOURS, ControlledBy, Is, Non, OfType, all_of, any_of
from ..lasting import Apply
from ..selectors import Defending, Every
from .parties import subject_to


class _Defended(Filter, frozen=True):
    """A player or permanent for whose defending player the condition holds."""

    condition: Condition

    @rule("508.5")
    def fits(self, ctx: Context, entity: Entity) -> bool:
        player = Known((player_behind(entity),))
        return rewritten(self.condition, lambda one: player if isinstance(one, Defending) else None).holds(
            ctx
        )


@wording("standing", "<object> can't attack <(unless | if)> <condition> .")
def _by_defender(who: Selector, word: str, condition: Condition) -> tuple[Ability, ...] | None:
    if Defending() not in walk(condition):
        return None
    barred = _Defended(condition if word == "if" else Not(condition))
    return (Static(who, (Under(CantAttack(barred)),)),)


phrase("defender", "<whoever>", lambda who: who)


@wording("defender", "<whoever> or (planeswalkers | a planeswalker) <whoever> control[s]")
def _and_planeswalkers(who: Filter, controller: Filter) -> Filter:
    return any_of([who, all_of(OfType("Planeswalker"), ControlledBy(controller))])


vocabulary(
    "deed",
    {
        "can't attack": subject_to(CantAttack()),
        "can't attack or block": subject_to(CantAttack(), CantBlock()),
        "can't attack alone": subject_to(CantAttackAlone()),
        "can't attack or block alone": subject_to(CantAttackAlone(), CantBlockAlone()),
        "attack each combat if able and attack[s] a player other than you if able": subject_to(
            MustAttack(), MustAttack(all_of(PLAYER, Non(IS_YOU)))
        ),
        "can't attack , block , or transform": subject_to(CantAttack(), CantBlock(), CantTransform()),
    },
)
phrase("deed", "can't attack <defender>", lambda who: subject_to(CantAttack(who)))
phrase(
    "deed",
    "attack [<defender>] [each combat | each turn] [<this turn>] if able",
    lambda who, until: subject_to(MustAttack(who), until=until),
)
phrase(
    "deed",
    "can attack [<this turn>] as though (it | they) didn't have defender",
    lambda until: subject_to(AttacksDespiteDefender(), until=until),
)
phrase(
    "clause",
    "attacking doesn't cause <object> to tap",
    lambda those: Apply(those, (Under(StaysUntapped()),)),
)


phrase(
    "deed",
    "attack or block[s] (each combat | <this turn>) if able",
    lambda until: subject_to(MustAttack(), MustBlock(), until=until),
)
phrase(
    "clause",
    "no more than <integer> creature[s] can attack [<defender>] each combat",
    lambda most, who: Apply(Every(CREATURE), (Under(AttacksAmongFew(who, most)),)),
)


class _InTheirNextTurn(Instruction, frozen=True):
    """That player's creatures must then attack such a defender, whenever they came."""

    player: Selector
    defender: Selector

    async def do(self, ctx: Context) -> None:
        required = Under(MustAttack(Is(Known(tuple(self.defender.select(ctx))))))
        for player in influence.players(ctx, self.player):
            effect = Static(
                Every(all_of(CREATURE, YOURS)), (required,), only_while=_After(ctx.game.turn.number)
            )
            effects.begin(replace(ctx, controller=player), effect, Until("the end of your next turn"))


class _After(Condition, frozen=True):
    turn: int

    def holds(self, ctx: Context) -> bool:
        return ctx.game.turn.number > self.turn


phrase(
    "clause",
    "during <target> 's next turn , creatures that player controls attack (<self> | you) if able",
    lambda player, this: _InTheirNextTurn(player, this or YOU),
)
