"""Speed: "start your engines!" and max speed (702.178, 702.179)."""

from msgspec.structs import replace

from ..model.abilities import FOREVER, Ability, Body, Triggered
from ..model.characteristics import Characteristics
from ..model.context import Context
from ..model.events import LoseLife, Proposed
from ..model.game import Game
from ..model.objects import GameObject
from ..model.references import Number
from ..model.tree import Amount, Instruction, Node
from ..procedures import state_based
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import Scope
from ..table import rule
from ..tracking import effects
from ..wordings.amounts import Comparison
from ..wordings.conditions import Compare, During, Not, both
from ..wordings.filters import IS_YOU, OPPONENT
from ..wordings.occasions import While
from ..wordings.standing import Several
from ..wordings.when import Happens
from .defining import plain

_SPEED, _MOST = "speed", 4


class _Speed(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return ctx.actor.marks.get(_SPEED, 0)


class _SpeedUp(Instruction, frozen=True):
    @rule("702.179d")
    async def do(self, ctx: Context) -> None:
        ctx.controller.marks[_SPEED] += 1


_AT_MAX = Compare(_Speed(), Comparison("=", Number(_MOST)))
_INHERENT = Triggered(
    Body.of(_SpeedUp()),
    While(Happens(LoseLife, who=OPPONENT, together=True), During(IS_YOU)),
    Not(_AT_MAX),
    once_a_turn=True,
    text="Your speed increases",
)


@rule("702.179a", "702.179b", "704.5z")
async def _start_engines(game: Game) -> list[Proposed]:
    for obj in game.battlefield:
        if "start your engines!" in obj.now.keywords and _SPEED not in obj.controller.marks:
            obj.controller.marks[_SPEED] = 1
            source = GameObject.new("speed", Characteristics(name="Speed"), obj.controller, "command")
            effects.begin(Context(game, source, obj.controller, _INHERENT), _INHERENT, FOREVER)  # 702.179d
    return []


def _at_max_speed(ability: Ability) -> Ability:  # 702.178a
    if isinstance(ability, Several):
        return replace(ability, parts=tuple(map(_at_max_speed, ability.parts)))
    return _AtMaxSpeed(ability, zones=ability.zones)  # 702.178b


class _AtMaxSpeed(Ability, frozen=True):
    ability: Ability

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind(self.ability)
        return replace(bound, text=self.text, only_while=both(bound.only_while, _AT_MAX))


plain("start your engines!")  # 702.179
state_based.FURTHER.append(_start_engines)
phrase("ability", "max speed — <ability>", _at_max_speed)
vocabulary("term", {"your speed": _Speed()})
vocabulary("player state", {"have max speed": _AT_MAX})  # 702.179e
