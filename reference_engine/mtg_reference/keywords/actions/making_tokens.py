"""Investigate, populate, incubate, amass and endure."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...events import carrying_out
from ...model.characteristics import Characteristics
from ...model.context import Context, Result
from ...model.events import CreateTokens, Event, Proposed, PutCounters
from ...model.objects import GameObject
from ...model.references import ONE, ZERO, Known, Number
from ...model.tree import Amount, Instruction, Selector
from ...queries import finding, influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.parser import unbound
from ...table import rule
from ...wordings.changing.retyping import SetTypes
from ...wordings.creating.blueprints import Blueprint, Described
from ...wordings.creating.copies import CopyOf
from ...wordings.creating.creating import Create
from ...wordings.creating.predefined import ability_from
from ...wordings.filters import CREATURE, IS_ACTOR, ControlledBy, OfKind, OfType, all_of
from ...wordings.lasting import Apply
from ...wordings.pronouns import SUBJECT, Treated
from ...wordings.repetition import Repeated
from ...wordings.selectors import Some
from ...wordings.when import Happens
from .repeating import Noticed


class Investigates(Event):
    pass


@wording("action", "investigate <repetitions>")
def _investigate(times: Amount) -> Instruction:  # 701.16a
    return Repeated(Noticed(unbound("action", "create a Clue token"), Investigates), times)


@wording("action", "populate <repetitions>")
def _populate(times: Amount) -> Instruction:  # 701.36a
    return Repeated(
        Create(ONE, CopyOf(Some(all_of(CREATURE, OfKind("token"), ControlledBy(IS_ACTOR))))), times
    )


class _Incubator(Blueprint, frozen=True):
    front: Described

    def nouns(self) -> frozenset[str]:
        return self.front.nouns()

    @rule("111.10i", "701.53b")
    async def kinds(self, ctx: Context) -> Sequence[Characteristics]:
        back = Described((ZERO, ZERO), words=("Phyrexian", "Artifact", "Creature"))
        both = self.front.characteristics(ctx), back.characteristics(ctx)
        return [replace(both[0], layout="transform", faces=both)]


class _Incubate(Create, frozen=True, kw_only=True):
    counters: Amount

    @rule("701.53a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        counters = {"+1/+1": self.counters.count(ctx)}
        proposed = await Create.events(self, ctx)
        return [replace(one, counters=counters) for one in proposed if isinstance(one, CreateTokens)]


@wording("action", "incubate <number> <repetitions>")
def _incubate(counters: Amount, times: Amount) -> Instruction | None:
    hatch = ability_from("{2}: Transform this token.")
    if hatch is None:
        return None
    front = Described(words=("Incubator", "Artifact"), abilities=(hatch,))
    return Repeated(_Incubate(ONE, _Incubator(front), counters=counters), times)


class Amass(Instruction, frozen=True):
    subtype: str
    amount: Amount

    def participle(self) -> str:
        return "amassed"

    @rule("701.47a")
    async def do(self, ctx: Context) -> Result:
        game, player = ctx.game, ctx.actor

        def armies() -> list[GameObject]:
            return [one for one in finding.creatures_of(game, (player,)) if one.now.has_subtype("Army")]

        if not armies():
            token = Described((ZERO, ZERO), ("black",), (self.subtype, "Army", "Creature"))
            await carrying_out.follow(ctx, Create(ONE, token))
        chosen = await choices.pick(game, player, ctx, "Choose an Army", armies)
        for army in chosen:
            await carrying_out.happen(game, PutCounters(army, self.amount.count(ctx), "+1/+1"))
            if not army.now.has_subtype(self.subtype):
                also = SetTypes(subtypes=(self.subtype,), keeps="all")
                await carrying_out.follow(ctx, Apply(Known((army,)), (also,)))
        return Result(True, tuple(chosen))  # 701.47c


class Endure(Instruction, frozen=True):
    who: Selector
    amount: Amount

    @rule("701.63a", "701.63b")
    async def do(self, ctx: Context) -> None:
        count = self.amount.count(ctx)
        for permanent in influence.known_objects(ctx, self.who) if count else ():
            player = permanent.controller
            if permanent.is_permanent and await choices.accept(ctx, player, "Put the counters on it?"):
                await carrying_out.happen(ctx.game, PutCounters(permanent, count, "+1/+1"))
            else:
                spirit = Described((Number(count), Number(count)), ("white",), ("Spirit", "Creature"))
                await carrying_out.follow(replace(ctx, acting=player), Create(ONE, spirit))


vocabulary("happening", {"investigate": Happens(Investigates)})
phrase("action", "amass <subtypes> <number>", Amass)
vocabulary("pronoun", {"the (Army you amassed | amassed Army)": Treated("amassed", OfType("Army"))})
phrase("deed", "endure <number>", lambda amount: Endure(SUBJECT, amount))
