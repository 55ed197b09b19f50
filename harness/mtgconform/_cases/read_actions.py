"""Reading an action, in a step or inside a question, and how it is paid for."""

from typing import Any, get_args

from .._cards import fold
from .._input import nearest, quoted
from ..protocol import SpecialAction, WayToCast, WayToPay
from . import steps
from .mistakes import Mistake, Node
from .read_expect import read_mana
from .references import Ref, Several
from .resolve import Resolver

_WAYS: dict[str, tuple[str, ...]] = {"cast": get_args(WayToCast), "special": get_args(SpecialAction)}
_WAYS_TO_PAY: tuple[WayToPay, ...] = get_args(WayToPay)
_MINUS_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
# Keywords that are easily taken for ways to cast, and where each goes.
_ELSEWHERE = {
    word: advice
    for advice, words in {
        "it is a question: put `accept` in the step's `choices`": (
            "kicker buyback entwine bargain casualty conspire offspring gift splice"
        ),
        "it is a question: put `number` in the step's `choices`": "multikicker replicate squad",
        "it goes in `pay`": "convoke delve improvise waterbend",
        "name the half with `face`": "adventure omen split",
        "it is an ability: write `activate`": (
            "cycling ninjutsu unearth embalm eternalize encore equip crew channel scavenge transmute"
        ),
        "write a plain `cast` in the `choices` of the step that offers it": "cascade discover rebound",
    }.items()
    for word in words.split()
}


def read_action(node: Node, resolver: Resolver) -> steps.Action:
    if "concede" in node:
        return steps.Concede(player=resolver.player(node, "concede"))
    verb = next(verb for verb in ("cast", "play", "activate", "tap_for_mana", "special") if verb in node)
    card, pay, x = resolver.actor(node, verb), read_pay(node, resolver), node.get("x")
    face = _face(node, card, resolver) if "face" in node else None
    using = _using(node, verb) if "using" in node else None
    ability = node["ability"].translate(_MINUS_SIGNS) if "ability" in node else None
    if verb == "play":
        return steps.Play(card=card, face=face)
    if verb == "tap_for_mana":
        return steps.TapForMana(card=card, mana=_mana_made(node), ability=ability, pay=pay)
    if verb == "special":
        return steps.Special(card=card, pay=pay, using=using, face=face, x=x)
    targets = resolver.items(node["targets"]) if "targets" in node else ()
    modes, divide = tuple(node.get("modes", ())), tuple(node.get("divide", ()))
    if divide and len(divide) != sum(t.count if isinstance(t, Several) else 1 for t in targets):
        raise Mistake(node, "divide", "`divide` needs one amount for each of `targets`; make them match")
    if verb == "activate":
        return steps.Activate(
            card=card, ability=ability, targets=targets, x=x, modes=modes, pay=pay, divide=divide
        )
    return steps.Cast(
        card=card, targets=targets, x=x, modes=modes, divide=divide, using=using, pay=pay, face=face
    )


def read_pay(node: Node, resolver: Resolver) -> tuple[steps.Payment, ...] | None:
    if "pay" not in node:
        return None
    payments = tuple(_payment(node["pay"], index, resolver) for index in range(len(node["pay"])))
    if sum(isinstance(payment, steps.PayPool) for payment in payments) > 1:
        raise Mistake(node, "pay", "`pool` comes twice; list all its mana in one, as in {pool: RG}")
    return payments


def _payment(payments: list[Any], index: int, resolver: Resolver) -> steps.Payment:
    node, item = payments[index], resolver.item
    if isinstance(node, dict):
        if "life" in node:
            return steps.PayLife(amount=node["life"])
        if "pool" in node:
            return steps.PayPool(mana=read_mana(node["pool"]))
        if "convoke" in node:
            return steps.PayConvoke(creature=item(node, "convoke", players=False))
        for keyword in _WAYS_TO_PAY:
            if keyword in node:
                return steps.PayWith(keyword=keyword, object=item(node, keyword, players=False))
        if "from" in node:
            return steps.PayMana(source=item(node, "from", players=False), mana=_mana_made(node))
        if "mana" in node:
            raise Mistake(node, "mana", "`mana` needs `from` beside it", at_key=True)
    return steps.PayMana(source=item(payments, index, players=False))


def _mana_made(node: Node) -> str | None:
    return read_mana(node.get("mana", "")) or None


def _using(node: Node, verb: str) -> str:
    way = "-".join(fold(node["using"]).split())
    if way in _WAYS[verb]:
        return way
    if other := next((other for other, ways in _WAYS.items() if way in ways), None):
        fix = f"it goes with `{other}`"
    elif way in _ELSEWHERE:
        fix = _ELSEWHERE[way]
    elif close := nearest(way, _WAYS[verb], 0.8):
        fix = f"did you mean `{close}`?"
    else:
        fix = f"with `{verb}` it is one of {', '.join(_WAYS[verb])}"
    raise Mistake(node, "using", f"`using` can't be {quoted(way)}; {fix}")


def _face(node: Node, card: Ref | Several, resolver: Resolver) -> str | None:
    """Its name as printed; None where it is the default, which every adapter takes."""
    id = card.among[0] if isinstance(card, Several) else card
    # A token, a copy or a permanent that copies another may have the faces of any card in the case.
    own = resolver.roster.card(id).facts if isinstance(id, str) and "special" not in node else None
    fronts = [own] if own else resolver.roster.facts.values()
    faces = [face.name for front in fronts if front.back for face in (front, front.back)]
    name = next((name for name in faces if fold(name) == fold(node["face"])), None)
    if name is None:
        whose = own.name if own else "this card"
        fix = f"write {' or '.join(map(quoted, faces))}" if faces else "it has only one, so remove `face`"
        raise Mistake(node, "face", f"{whose} has no face {quoted(node['face'])}; {fix}")
    return None if own and name == own.name and "using" not in node else name
