"""Extra turns and phases (500.7, 500.8), ending the turn (724), and emblems (114)."""

from msgspec.structs import replace

from mtgconform.protocol import Step

from ...events import zones
from ...model.abilities import Ability, Body
from ...model.characteristics import Characteristics
from ...model.context import About, Context
from ...model.events import BeginStep, Event
from ...model.game import COMBAT_STEPS, Combat
from ...model.objects import GameObject
from ...model.references import ONE
from ...model.tree import Amount, Instruction, Node, Trigger
from ...procedures import state_based, turns
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...tracking import moves
from ..flow import Steps
from ..lasting import Later
from ..lines import Several
from ..pronouns import SELF
from ..sentences import Amendment, altered


class ExtraTurns(Instruction, frozen=True):
    once_for_a_team = True
    amount: Amount = ONE
    skipped: tuple[Step, ...] = ()

    @rule("500.7")
    async def do(self, ctx: Context) -> None:
        for _ in range(self.amount.count(ctx)):
            turns.add_extra_turn(ctx.game, ctx.actor.side, self.skipped)
            ctx.game.extra_turns[-1].given_by = ctx.on_stack


class _Skipping(Amendment, frozen=True):
    steps: tuple[Step, ...]

    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, ExtraTurns, lambda one: replace(one, skipped=self.steps))


class _InThatTurn(Amendment, frozen=True):
    """At the beginning of a step of the extra turn."""

    steps: tuple[Step, ...]
    body: Instruction

    def amend(self, previous: Instruction) -> Instruction | None:
        if previous != ExtraTurns():
            return None
        return Steps((previous, Later(_StepOfThatTurn(self.steps), Body.of(self.body))))


class _StepOfThatTurn(Trigger, frozen=True):
    steps: tuple[Step, ...]

    def watches(self) -> tuple[type[Event], ...]:
        return (BeginStep,)

    def match(self, ctx: Context, event: BeginStep) -> About | None:
        is_due = event.step in self.steps and ctx.game.turn.given_by is ctx.on_stack
        return About(named=()) if is_due else None


class ExtraPhases(Instruction, frozen=True):
    steps: tuple[Step, ...]
    only_in_main: bool = False

    @rule("500.8")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        if self.only_in_main and game.step not in ("main-1", "main-2"):
            return
        phase = next((steps for steps in _PHASES if game.step in steps), (game.step,))
        rest = phase[phase.index(game.step) + 1 :]
        at = sum(ours == next_ for ours, next_ in zip(rest, game.turn.steps_left, strict=False))
        game.turn.steps_left[at:at] = self.steps


_BEGINNING: tuple[Step, ...] = ("untap", "upkeep", "draw")
_PHASES: tuple[tuple[Step, ...], ...] = (_BEGINNING, COMBAT_STEPS, ("end", "cleanup"))


class EndTheTurn(Instruction, frozen=True):
    @rule("724.1")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        game.triggered.clear()  # 724.1a
        for ability in [obj for obj in game.stack if obj.kind == "ability"]:
            moves.take_out(game, ability)  # 724.1b
        await zones.put(game, list(game.stack), "exile")  # 724.1b
        await state_based.check(game)  # 724.1c
        game.combat, game.turn.is_ended = Combat(), True  # 724.1d, 724.1f
        game.turn.steps_left = [] if game.step == "cleanup" else ["cleanup"]  # 724.1d, 724.1e


class GetEmblem(Instruction, frozen=True):
    abilities: tuple[Ability, ...]

    def bind(self, scope: Scope) -> Node:
        bound = (scope.ability(one, frozenset({"emblem"})) for one in self.abilities)
        return replace(self, abilities=tuple(map(_in_the_command_zone, bound)))

    @rule("114.1", "114.2", "114.3")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        emblem = GameObject.new(
            f"emblem-{game.tick()}", Characteristics(abilities=self.abilities), ctx.actor, "command"
        )
        emblem.kind, emblem.timestamp = "emblem", game.tick()
        game.zones["command"].append(emblem)


@rule("114.4")
def _in_the_command_zone(ability: Ability) -> Ability:
    if isinstance(ability, Several):
        ability = replace(ability, parts=tuple(map(_in_the_command_zone, ability.parts)))
    return replace(ability, zones=frozenset({"command"}))


phrase("action", "take <count> extra turn[s] after this one", ExtraTurns)
phrase("sentence", "skip the <step> of that turn .", _Skipping)
phrase("sentence", "at the beginning of that turn 's <step> , <statement> .", _InThatTurn)
vocabulary(
    "extra phases",
    {
        "there (is | 's) an additional combat phase": COMBAT_STEPS,
        "there is an additional combat phase followed by an additional main phase": (*COMBAT_STEPS, "main-2"),
        "there is an additional beginning phase": _BEGINNING,
    },
)
phrase(
    "clause",
    "after this [<(main)> | combat] phase , <extra phases>",
    lambda main, steps: ExtraPhases(steps, bool(main)),
)
phrase("clause", "<extra phases> after this phase", ExtraPhases)
vocabulary("action", {"end the turn": EndTheTurn()})
phrase("action", "get an emblem with <quoted,and>", GetEmblem)
vocabulary("self", {"this emblem": SELF})
