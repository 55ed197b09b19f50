"""Whole lines: spells, and activated, triggered and static abilities. A `line` is a tuple of abilities."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from msgspec.structs import astuple, replace

from ..model.abilities import (
    ANYWHERE,
    END_OF_TURN,
    ON_BATTLEFIELD,
    ON_STACK,
    Ability,
    Activated,
    Body,
    Price,
    Spell,
    Triggered,
)
from ..model.context import Context
from ..model.events import Activates, IsTappedForMana
from ..model.objects import GameObject
from ..model.references import ZERO, ChosenX
from ..model.tree import Condition, Instruction, Node, Target, Trigger, rewritten, walk
from ..procedures.activating import SorceryTiming
from ..procedures.mana import Adds
from ..procedures.spell_costs import ExtraCost
from ..reader.grammar import include, phrase, scanner, vocabulary, wording
from ..reader.parser import Line
from ..reader.scope import Scope
from ..reader.splitting import CLOSE, OPEN
from ..table import rule
from .amendments import paragraph
from .conditions import Not, Stays, both
from .filters import IS_YOU, PERMANENT, Is
from .flow import If, Steps, Where
from .lasting import Later
from .pronouns import SELF, Self
from .selectors import Such
from .when import Moves, Party

_MEANINGFUL_LABELS = re.compile(
    r"(boast|companion|exhaust|forecast|max speed|power-up|prize|solved|to solve|visit|"
    r"[ivx]+( , [ivx]+)*|.*choose.*|[+{0-9].*)"
)


@scanner("label")
def _label(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """An ability word or a flavor word, which has no meaning in the rules (207.2c, 207.2d)."""
    found = re.match(r"([^—:.•“{]{1,60}) — ", " ".join(line.written[at : at + 9]))
    if found and f"{found[1].split()[-1]} — " in line.text.replace("!", " !").replace("?", " ?"):
        words = found[1].lower()
        if not _MEANINGFUL_LABELS.fullmatch(words) and not line.phrases("keyword name", at):
            yield at + len(words.split()) + 1, words


class _WithCosts(Spell, frozen=True):
    """A spell whose text may speak of what paid its additional costs, which are bound already."""

    costs: tuple[ExtraCost, ...] = ()

    def bind(self, scope: Scope) -> Node:
        for _ in range(max((getattr(one, "key", 0) for one in walk(self.costs)), default=0)):
            scope.new_key()
        scope.done += [one for one in walk(self.costs) if isinstance(one, Instruction)]
        scope.x = ChosenX() if scope.card_has_x or ChosenX() in walk(self.costs) else None
        return Spell(scope.bind(self.body), text=self.text, zones=ON_STACK)


def whole_spell(
    lines: Sequence[Body | tuple[Any, ...]], costs: Sequence[ExtraCost], text: str
) -> Spell | None:
    if isinstance(lines[0], Body):
        return None if lines[1:] else _WithCosts(lines[0], tuple(costs), text=text)
    if any(isinstance(line, Body) for line in lines):
        return None
    effect = paragraph([one for line in lines if isinstance(line, tuple) for one in line])
    return _WithCosts(Body.of(effect), tuple(costs), text=text) if effect else None


phrase("spell line", "[<label>] (<sentence+> | <modes>)", lambda _, sentences, modes: sentences or modes)


def _without_given_abilities(part: Node) -> Node:
    return rewritten(part, lambda one: Steps(()) if isinstance(one, Ability) else None)


@rule("113.6b", "113.6j", "113.6m")
def works_in(*parts: Node | None) -> frozenset[str]:
    """An ability that moves its own card out of a zone, or asks whether it is there, works there."""
    for one in walk(tuple(map(_without_given_abilities, filter(None, parts)))):
        if one == Not(Stays(SELF, PERMANENT)) or one == Not(Stays(Self(by_name=True), PERMANENT)):
            return ANYWHERE - ON_BATTLEFIELD  # 113.6c
        if (
            isinstance(one, Such | Stays)
            and isinstance(one.those if isinstance(one, Such) else one.subject, Self)
            and (places := one.filter.places())
        ):
            return places
    return ON_BATTLEFIELD


@rule("605.1a", "605.1b", "605.2", "605.5a")
def adds_mana_at_once(body: Body) -> bool:
    """Not counting the abilities that it creates or gives."""
    own = rewritten(body, lambda one: Steps(()) if isinstance(one, Later | Ability) else None)
    return any(isinstance(one, Adds) for one in walk(own)) and not any(
        isinstance(one, Target) for one in walk(own)
    )


def activated(
    price: Price, body: Body | Instruction, only_while: Condition | None = None, **more: Any
) -> Activated:
    body = body if isinstance(body, Body) else Body.of(body)
    is_mana = adds_mana_at_once(body) and "loyalty" not in more
    more.setdefault("zones", works_in(price, body, only_while))
    return Activated(body, price, only_while=only_while, is_mana=is_mana, **more)


class UsedFewerThan(Condition, frozen=True):
    """This ability has been activated fewer times than that: this turn, or ever."""

    limit: int
    ever: bool = False

    @rule("602.5b")
    def holds(self, ctx: Context) -> bool:
        looked_at = [*(ctx.game.earlier_turns if self.ever else ()), ctx.game.turn]
        used = [one.other for turn in looked_at for one in turn.log if isinstance(one, Activates)]
        said = [obj.announcement.ctx for obj in used if isinstance(obj, GameObject) and obj.announcement]
        return sum(one.source is ctx.source and one.ability == ctx.ability for one in said) < self.limit


include("limit", "time")
phrase("limit", "if <condition>", lambda condition: condition)
vocabulary(
    "limit",
    {
        "as a sorcery": SorceryTiming(),
        "once each turn": UsedFewerThan(1),
        "twice each turn": UsedFewerThan(2),
        "once": UsedFewerThan(1, ever=True),
    },
)
phrase("only", "only <limit>", lambda limit: limit)
phrase("limits", "activate [this ability] <only,and> .", lambda limits: both(*limits))
phrase("ability", "<price> : <body> [<limits>]", activated)
phrase(
    "ability",
    "<price> : <body> any player may activate this ability .",
    lambda price, body: activated(price, body, any_player=True),
)
phrase("loyalty cost", "(<signed number> | <(0)>)", lambda signed, zero: signed or ZERO)
phrase("ability", "<loyalty cost> : <body>", lambda cost, body: activated(Price(), body, loyalty=cost))


def triggered(
    trigger: Trigger, body: Body | Instruction, provided: Condition | None = None, **more: Any
) -> Triggered:
    body = body if isinstance(body, Body) else Body.of(body)
    moves_itself = any(isinstance(one, Moves) and isinstance(one.who, Is) for one in walk(trigger))
    zones = trigger.works_in() or (ON_BATTLEFIELD if moves_itself else works_in(provided, body))  # 113.6k
    is_mana = trigger.watches() == (IsTappedForMana,) and adds_mana_at_once(body)
    more.setdefault("zones", zones)
    return Triggered(body, trigger, provided, is_mana=is_mana, **more)


@wording("ability", "<trigger> , [if <condition> ,] <body> [<(this ability triggers only once each turn .)>]")
def _triggered_line(
    trigger: Trigger, provided: Condition | None, body: Body, once: str | None
) -> Triggered | None:
    opening = takewhile(lambda one: isinstance(one, Instruction), walk(body.modes[0].instruction))
    first = next((one for one in opening if isinstance(one, If | Later) or not _holds_others(one)), None)
    if len(body.modes) == 1 and isinstance(first, If) and first.first == "condition":
        return None  # an "if" straight after the trigger is an intervening one (603.4)
    return triggered(trigger, body, provided, once_a_turn=bool(once))


@wording(
    "line",
    "[<label>] (<trigger> and <trigger> | (when | whenever) <event> or <event>) , [if <condition> ,] <body>",
)
def _two_triggers(_: object, *parts: Any) -> tuple[Ability, ...] | None:
    """One ability for each event, since they may work in different zones and give "it" different meanings."""
    *events, provided, body = parts
    abilities = [_triggered_line(event, provided, body, None) for event in events if event]
    return tuple(filter(None, abilities)) if all(abilities) else None


@wording("sentence", "when you next <happening> this turn , <statement> .")
def _next_time(what: Party, body: Instruction) -> Instruction:
    return Later(replace(what, who=IS_YOU, next_only=True), Body.of(body), until=END_OF_TURN)


phrase(
    "sentence",
    "<delay> , <statement> [, where x is <amount>] .",
    lambda trigger, body, x: Later(trigger, Body.of(Where(body, x) if x else body)),
)
phrase(
    "sentence",
    "<trigger> this turn , <statement> .",
    lambda trigger, body: Later(trigger, Body.of(body), until=END_OF_TURN),
)
phrase(
    "statement",
    "<clauses> <delay>",
    lambda body, trigger: None if isinstance(body, Steps) else Later(trigger, Body.of(body), True),
)


phrase("line", "[<label>] <ability>", lambda _, ability: (ability,))
phrase("further keyword", "(, | ;) <written keyword>", lambda keyword: keyword)
phrase("line", "<written keyword> <further keyword*> [.]", lambda first, rest: (first, *rest))


@scanner("written keyword")
def _written_keyword(line: Line, at: int) -> Iterator[tuple[int, Ability]]:
    """With its cost or quality in its text, by which a case can tell it from another."""
    for end, keyword in line.phrases("keyword", at):
        text = _as_written(line, at, end).rstrip(".")
        yield end, replace(keyword, text=text[0].upper() + text[1:])


def _as_written(line: Line, start: int, end: int) -> str:
    return re.sub(r" (?=[,.:'])|(?<=[^T]\}) (?=\{)", "", " ".join(line.written[start:end]))


@scanner("quoted", OPEN.__eq__)
def _quoted(line: Line, at: int) -> Iterator[tuple[int, Ability]]:
    if line.words[at] == OPEN:
        for end, abilities in line.phrases("line", at + 1):
            if line.words[end] == CLOSE and len(abilities) == 1:
                text = _as_written(line, at + 1, end)
                yield end + 1, replace(abilities[0], text=abilities[0].text or text)


def _holds_others(instruction: Node) -> bool:
    return any(isinstance(one, Instruction) for one in walk(astuple(instruction)))
