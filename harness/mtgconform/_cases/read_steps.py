"""Reading steps and their choices. The schema has seen to it that each has exactly one verb."""

from .._cards import fold
from .._input import Document, quoted
from . import steps
from .mistakes import Mistake, Mistakes, Node
from .read_actions import read_action, read_pay
from .read_expect import read_expect
from .references import Ref, Several, Word
from .resolve import Resolver

_ANSWERED_IN_WORDS = ("mode", "color", "number", "name", "coin", "die")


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
            pairs = self._pairs(node["attack"], players=True)
            action = steps.Declare(kind="attackers", pairs=pairs, pay=read_pay(node, resolver))
        elif "block" in node:
            pairs = self._pairs(node["block"], players=False)
            action = steps.Declare(kind="blockers", pairs=pairs, pay=read_pay(node, resolver))
        else:
            action = read_action(node, resolver)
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
            text=node.get("text"),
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
                    if "pay" in node and not value:
                        raise Mistake(
                            node, "pay", "nothing is paid for `accept: false`; remove `pay`", at_key=True
                        )
                    return steps.Accept(yes=value, pay=read_pay(node, resolver))
                case "coin":
                    return steps.Coin(side=value)
                case "die":
                    return steps.Die(number=value)
                case "random":
                    return steps.Random(picks=resolver.items(value))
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
        return read_action(node, resolver)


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
