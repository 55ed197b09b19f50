"""Reading steps and their choices. The schema has seen to it that each has exactly one verb."""

from typing import Any

from .._cards import fold
from .._input import Document, nearest, quoted
from . import steps
from .mistakes import Mistake, Mistakes, Node
from .read_expect import read_expect, read_mana
from .references import Ref, Several, Word
from .resolve import Resolver

_WAYS_TO_CAST = ("morph", "flashback")
_ANSWERED_IN_WORDS = ("mode", "color", "number", "name")
_MINUS_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


def read_reason(node: Node, key: str) -> str | None:
    """Text whose presence switches something on, so that `false` would do the opposite of what it says."""
    reason: str | None = node.get(key)
    if reason is not None and reason.strip().lower() in (
        "",
        "true",
        "false",
        "yes",
        "no",
        "null",
        "none",
        "~",
    ):
        raise Mistake(node, key, f"`{key}` takes a reason, not {quoted(reason)}; say why, or remove it")
    return reason


class StepReader:
    def __init__(self, document: Document, resolver: Resolver, mistakes: Mistakes) -> None:
        self._document = document
        self._resolver = resolver
        self._mistakes = mistakes

    def read(self, nodes: list[Node]) -> tuple[steps.Step, ...]:
        found = []
        for node in nodes:
            with self._mistakes:
                found.append(self._step(node))
        return tuple(found)

    def _step(self, node: Node) -> steps.Step:
        line, resolver = self._document.line(node), self._resolver
        if "expect" in node:
            return read_expect(node["expect"], line, self._document, resolver)
        choices = tuple(map(self._choice, node["choices"])) if "choices" in node else ()
        if "resolve" in node:
            return steps.Resolve(line=line, what=node["resolve"], choices=choices)
        if "advance" in node:
            to = node["advance"] if isinstance(node["advance"], dict) else {"step": node["advance"]}
            turn = "next" if fold(to.get("turn", "")) == "next" else resolver.optional_player(to, "turn")
            return steps.Advance(line=line, step=to["step"], turn=turn, choices=choices)
        by = resolver.player(node, "by" if "by" in node else "pass" if "pass" in node else "concede")
        action: steps.Action | steps.Pass | steps.Declare
        if "pass" in node:
            action = steps.Pass()
        elif "attack" in node:
            action = steps.Declare(kind="attackers", pairs=self._pairs(node["attack"], players=True))
        elif "block" in node:
            action = steps.Declare(kind="blockers", pairs=self._pairs(node["block"], players=False))
        else:
            action = self._action(node)
        return steps.Act(
            line=line,
            by=by,
            decided_by=resolver.optional_player(node, "decided_by") or by,
            action=action,
            refused=node.get("refused", False),
            no_control=_no_control(node),
            choices=choices,
        )

    def _pairs(self, value: Node | list[Node], *, players: bool) -> tuple[tuple[Ref, Ref], ...]:
        resolver = self._resolver
        against = resolver.ref if players else resolver.object
        if isinstance(value, list):
            return tuple((resolver.object(pair, "creature"), against(pair, "against")) for pair in value)
        return tuple((resolver.object_in_key(value, name), against(value, name)) for name in value)

    def _action(self, node: Node) -> steps.Action:
        resolver = self._resolver
        if "play" in node:
            return steps.Play(card=resolver.actor(node, "play"))
        if "concede" in node:
            return steps.Concede(player=resolver.player(node, "concede"))
        if "tap_for_mana" in node:
            return steps.TapForMana(card=resolver.actor(node, "tap_for_mana"), mana=_mana_made(node))
        pay = tuple(self._payment(node["pay"], i) for i in range(len(node["pay"]))) if "pay" in node else None
        if "special" in node:
            return steps.Special(card=resolver.actor(node, "special"), pay=pay)
        card = resolver.actor(node, "cast" if "cast" in node else "activate")
        targets = resolver.items(node["targets"]) if "targets" in node else ()
        x, modes = node.get("x"), tuple(node.get("modes", ()))
        if "activate" in node:
            ability = node["ability"].translate(_MINUS_SIGNS) if "ability" in node else None
            return steps.Activate(card=card, ability=ability, targets=targets, x=x, modes=modes, pay=pay)
        divide = tuple(node.get("divide", ()))
        if divide and len(divide) != sum(t.count if isinstance(t, Several) else 1 for t in targets):
            raise Mistake(node, "divide", "`divide` needs one amount for each of `targets`; make them match")
        using = _way_to_cast(node) if "using" in node else None
        return steps.Cast(card=card, targets=targets, x=x, modes=modes, divide=divide, using=using, pay=pay)

    def _payment(self, payments: list[Any], index: int) -> steps.Payment:
        node, item = payments[index], self._resolver.item
        if isinstance(node, dict):
            if "life" in node:
                return steps.PayLife(amount=node["life"])
            if "convoke" in node:
                return steps.PayConvoke(creature=item(node, "convoke", players=False))
            if "from" in node:
                return steps.PayMana(source=item(node, "from", players=False), mana=_mana_made(node))
            if "mana" in node:
                raise Mistake(node, "mana", "`mana` needs `from` beside it", at_key=True)
        return steps.PayMana(source=item(payments, index, players=False))

    def _choice(self, node: Node) -> steps.Choice:
        line, resolver = self._document.line(node), self._resolver
        if node.get("refused") and node.get("if_asked"):
            message = "a refused choice can't be `if_asked`; leave two legal options beside it instead"
            raise Mistake(node, "if_asked", message, at_key=True)
        by = resolver.player(node, "by")
        return steps.Choice(
            line=line,
            by=by,
            decided_by=resolver.optional_player(node, "decided_by") or by,
            answer=self._answer(node),
            source=resolver.object(node, "source") if "source" in node else None,
            offered=self._offered(node) if "offered" in node else None,
            expect=read_expect(node["expect"], line, self._document, resolver) if "expect" in node else None,
            refused=node.get("refused", False),
            no_control=_no_control(node),
            if_asked=node.get("if_asked", False),
        )

    def _offered(self, node: Node) -> tuple[Ref | Several | Word, ...]:
        offered = node["offered"]
        if not any(key in node for key in _ANSWERED_IN_WORDS):
            return self._resolver.items(offered)
        if not all(isinstance(option, str) for option in offered):
            raise Mistake(node, "offered", "this question offers numbers or words, not objects; list those")
        return tuple(Word(text=option.lower() if "color" in node else option) for option in offered)

    def _answer(self, node: Node) -> steps.Answer | steps.Action:
        resolver = self._resolver
        for key, value in node.items():
            match key:
                case "pick":
                    return steps.Pick(picks=resolver.items(value))
                case "first":
                    return steps.First(effect=resolver.ref(node, key))
                case "order":
                    return steps.Order(items=resolver.items(value))
                case "accept":
                    return steps.Accept(yes=value)
                case "mulligan":
                    return steps.Mulligan(yes=value)
                case "mode":
                    return steps.ChooseModes(modes=(value,) if isinstance(value, int) else tuple(value))
                case "color":
                    return steps.ChooseColor(color=value)
                case "number":
                    return steps.ChooseNumber(number=value)
                case "name":
                    alike = resolver.roster.by_name.get(fold(value))
                    return steps.ChooseName(name=alike[0].facts.name if alike else value)
                case "piles":
                    return steps.Piles(piles=tuple(resolver.items(pile, players=False) for pile in value))
                case "assign" if isinstance(value, list):
                    return steps.Assign(amounts=tuple((resolver.ref(to, "to"), to["amount"]) for to in value))
                case "assign":
                    amounts = (
                        (resolver.named(name, value, name, at_key=True), value[name]) for name in value
                    )
                    return steps.Assign(amounts=tuple(amounts))
        return self._action(node)


def _no_control(node: Node) -> str | None:
    if "no_control" not in node:
        return None
    if not node.get("refused"):
        raise Mistake(
            node,
            "no_control",
            "`no_control` goes beside `refused: true`; add that or remove this",
            at_key=True,
        )
    return read_reason(node, "no_control")


def _mana_made(node: Node) -> str | None:
    return read_mana(node.get("mana", "")) or None


def _way_to_cast(node: Node) -> str:
    """Engines may know other ways than ours, so only a near miss is an error."""
    way: str = node["using"].lower()
    if way not in _WAYS_TO_CAST and (close := nearest(way, _WAYS_TO_CAST, 0.8)):
        raise Mistake(node, "using", f"`using` can't be {quoted(way)}; did you mean `{close}`?")
    return way
