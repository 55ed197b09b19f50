"""Extra turns and phases (500.7, 500.8), ending the turn (724), and emblems (114)."""

from msgspec.structs import replace

from mtgconform.protocol import Step

from ...events import zones
from ...model.abilities import Ability, Body
from ...model.characteristics import Characteristics
from ...model.context import About, Context
from ...model.events import BeginStep, Event
from ...model.game import COMBAT_STEPS, Combat, Game
from ...model.objects import GameObject
from ...model.references import ONE
from ...model.tree import Amount, Condition, Instruction, Node, Trigger
from ...procedures import state_based, turns
from ...queries import finding, players
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ..conditions import During
from ..filters import IS_YOU
from ..flow import Steps
from ..lasting import Later
from ..planes import from_the_command_zone
from ..pronouns import SELF
from ..sentences import Amendment, altered
from ..when import StepBegins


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
        await _cut_short(ctx.game)
        ctx.game.turn.steps_left = [] if ctx.game.step == "cleanup" else ["cleanup"]  # 724.1d, 724.1e


class _EndCombat(Instruction, frozen=True):
    @rule("724.2")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        if game.step not in COMBAT_STEPS:
            return  # 724.2g
        await _cut_short(game)
        effects.end(game, lambda effect: effects.lasts_until(effect, "end of combat"))  # 724.2d
        del game.turn.steps_left[: len(COMBAT_STEPS) - 1 - COMBAT_STEPS.index(game.step)]  # 724.2d, 724.2e


async def _cut_short(game: Game) -> None:
    game.triggered.clear()  # 724.1a, 724.2a

    await zones.put(game, list(game.stack), "exile")  # 724.1b, 724.2b
    await state_based.check(game)  # 724.1c, 724.2c
    game.combat, game.turn.is_ended = Combat(), True  # 724.1d, 724.1f, 724.2f


class GetEmblem(Instruction, frozen=True):
    abilities: tuple[Ability, ...]

    def bind(self, scope: Scope) -> Node:
        bound = (scope.ability(one, frozenset({"emblem"})) for one in self.abilities)
        return replace(self, abilities=tuple(map(from_the_command_zone, bound)))

    @rule("114.1", "114.2", "114.3")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        emblem = GameObject.new(
            f"emblem-{game.tick()}", Characteristics(abilities=self.abilities), ctx.actor, "command"
        )
        emblem.kind, emblem.timestamp = "emblem", game.tick()
        game.zones["command"].append(emblem)  # 109.4c, 114.2, 408.1, 408.2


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


class _ExtraSteps(Instruction, frozen=True):
    amount: Amount
    after_the_phase: bool

    @rule("500.9", "500.10", "500.10a")
    async def do(self, ctx: Context) -> None:
        steps = _BEGINNING[1:2] * self.amount.count(ctx)
        if not players.is_active(ctx.game, ctx.actor):
            return  # 500.10a
        if self.after_the_phase:
            await ExtraPhases(steps).do(ctx)
        else:
            ctx.game.turn.steps_left[:0] = steps


phrase(
    "action",
    "get <count> additional upkeep step[s] after this (step | <(phase)>)",
    lambda amount, phase: _ExtraSteps(amount, bool(phase)),
)


class _FirstSuchStep(StepBegins, frozen=True):
    @rule("505.1b")
    def match(self, ctx: Context, event: BeginStep) -> About | None:
        first = next((one for one in finding.this_turn(ctx.game, BeginStep) if one.step in self.steps), None)
        return StepBegins.match(self, ctx, event) if event is first else None


phrase(
    "trigger",
    "at the beginning of <whose turn> second main phase",
    lambda whose: _FirstSuchStep(("main-2",), who=whose),
)
phrase(
    "trigger",
    "at the beginning of <whose turn> first upkeep each turn",
    lambda whose: _FirstSuchStep(("upkeep",), who=whose),
)


class _FirstCombat(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return not any(event.step == "end-combat" for event in finding.this_turn(ctx.game, BeginStep))


vocabulary(
    "fact",
    {
        "it 's the first combat phase of the turn": _FirstCombat(),
        "it 's your main phase": During(IS_YOU, ("main-1", "main-2")),
        "it 's your combat phase": During(IS_YOU, COMBAT_STEPS),
    },
)
vocabulary("action", {"end the combat phase": _EndCombat()})
