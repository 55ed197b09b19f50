"""Auras that bring back the creature card that they enchant, and then hold it on the battlefield."""

from msgspec.structs import replace

from ...asking import naming
from ...events import carrying_out
from ...model.abilities import FOREVER, Body, Enchant, Keyword, Price, Static
from ...model.context import Context
from ...model.references import THIS, Known
from ...model.subtypes import CREATURE_TYPES
from ...model.tree import Condition, Filter, Instruction, Target
from ...queries import influence, players
from ...reader.grammar import phrase, vocabulary, wording
from ...tracking import effects
from ..amounts import Comparison, Measure, X
from ..attachments import Attach
from ..chosen import Choose
from ..conditions import Compare, Joined
from ..filters import CARD, CREATURE, IS_THIS, IS_YOU, PLAYER, In, Is, OfType, OwnedBy, actors, all_of, any_of
from ..flow import By, Did, If, May, Pay, Steps
from ..granting import Gain, LoseAbilities
from ..lasting import Later
from ..moving.manners import Manner
from ..moving.putting import Put
from ..moving.removal import Sacrifice
from ..nouns import other
from ..pronouns import IT, Pronoun
from ..selectors import Attached, Behind, Every, Such
from ..sentences import Amendment
from ..when import LEAVES


class _RaiseHost(Instruction, frozen=True):
    manners: tuple[Manner, ...]

    async def do(self, ctx: Context) -> None:
        host = Such(Attached(CARD), In("graveyard"))
        put = await carrying_out.follow(ctx, Put(host, "battlefield", self.manners))
        raised = Known(tuple(map(ctx.now, put.things)))
        enchant = Keyword(("enchant",), (Enchant(all_of(CREATURE, Is(raised))),), text="Enchant creature")
        changes = LoseAbilities(("enchant",)), Gain((enchant,))
        effects.begin(ctx, Static(THIS, changes), FOREVER, [ctx.source])
        await carrying_out.follow(ctx, Attach(THIS, raised))
        sacrificed = Body.of(By(Behind(raised), Sacrifice(raised)))
        await carrying_out.follow(ctx, Later(replace(LEAVES, who=IS_THIS), sacrificed))


@wording(
    "sentence",
    "it loses “ enchant creature card in a graveyard . ” and gains “ enchant creature put onto the"
    " battlefield with this Aura . ” . (return enchanted creature card to | put enchanted creature card onto)"
    " the battlefield <manners> and attach this Aura to it ."
    " when this Aura leaves the battlefield , that creature 's controller sacrifices it .",
)
def _raises_its_host(manners: tuple[Manner, ...]) -> Instruction:
    return _RaiseHost(manners)


@wording(
    "sentence",
    "you may pay {X} . if you do , return another target <noun> with mana value x from your graveyard"
    " to the battlefield .",
)
def _pay_its_mana_value(noun: Filter) -> Instruction:
    """The target is chosen before X is, so it is measured only then."""
    target = Target(other(all_of(noun, In("graveyard"), OwnedBy(IS_YOU))))
    is_paid_for = Joined("and", (Did(), Compare(Measure(IT, "mana value"), Comparison("=", X()))))
    return Steps((Choose(target), May(Pay(Price("{X}"))), If(is_paid_for, Put(IT, "battlefield"))))


class _ReturnChosenTypes(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        choosers = influence.seen(ctx, players.in_turn_order(ctx.game))
        named = [
            await naming.word(replace(ctx, acting=one), "Which type?", CREATURE_TYPES) for one in choosers
        ]
        cards = all_of(CARD, OfType("Creature"), any_of(list(map(OfType, named))), actors("graveyard"))
        await carrying_out.follow(ctx, By(Every(PLAYER), Put(Every(cards), "battlefield")))


vocabulary(
    "sentence",
    {
        "each player chooses a creature type . each player returns all creature cards of a type chosen this"
        " way from their graveyard to the battlefield .": _ReturnChosenTypes()
    },
)


class _OrToTheBattlefield(Amendment, frozen=True):
    """A player who declines this still has the first offer."""

    condition: Condition

    def amend(self, previous: Instruction) -> Instruction | None:
        if not isinstance(previous, May) or not isinstance(previous.body, Put):
            return None
        better = May(Put(Pronoun("card"), "battlefield"))
        return If(self.condition, better, previous, first="otherwise", falls_back=True)


phrase(
    "sentence",
    "if <condition> , you may return that nonland permanent card to the battlefield instead .",
    _OrToTheBattlefield,
)
