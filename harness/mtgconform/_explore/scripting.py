"""The actions and answers of a made-up game as a case's steps and choices."""

from collections.abc import Iterator, Sequence

from .. import protocol as p
from ..protocol.examining import Decision, TrialStep
from .listing import InexpressibleError, Listing, Node

_MOST_OFFERED = 8
_VERBS = {
    p.Cast: "cast",
    p.Play: "play",
    p.Activate: "activate",
    p.TapForMana: "tap_for_mana",
    p.Special: "special",
}
_PLAIN_KEYS = ("face", "using", "ability", "mana", "x", "modes", "divide")


def step_of(names: Listing, step: TrialStep) -> Node:
    request, pending = step.request, step.after.pending
    if isinstance(request, p.Act):
        node = _action(names, request)
    elif isinstance(request, p.Answer) and isinstance(request.choice, p.Declare):
        node = {step.kind: _pairs(names, request.choice.pairs), "by": names.ref(request.by)}
    elif step.kind == "advance":
        node = {"advance": {"turn": names.ref(pending.active[0]), "step": pending.step}}
    else:
        node = {"resolve": "all"}
    if step.refused:
        node |= {"refused": True, "no_control": "The case was generated"}
    choices = [choice for decision in step.decisions for choice in _choices(names, decision, step.decisions)]
    return node | ({"choices": choices} if choices else {})


def _pairs(names: Listing, pairs: Sequence[tuple[str, str]]) -> Node | list[Node]:
    refs = [(names.ref(creature), names.ref(other)) for creature, other in pairs]
    if all(isinstance(creature, str) for creature, _ in refs) and len(dict(pairs)) == len(pairs):
        return dict(refs)
    return [{"creature": creature, "against": other} for creature, other in refs]


def _action(names: Listing, request: p.Act) -> Node:
    action = request.action
    assert not isinstance(action, p.Pass | p.Concede)
    card = action.source if isinstance(action, p.Activate | p.TapForMana) else action.card
    node = {_VERBS[type(action)]: names.ref(card), "by": names.ref(request.by)}
    for key in _PLAIN_KEYS:
        if value := getattr(action, key, None):
            node[key] = list(value) if isinstance(value, tuple) else value
    if isinstance(action, p.Cast | p.Activate) and action.targets:
        node["targets"] = names.refs(action.targets)
    return node if isinstance(action, p.Play) else node | _pay(names, action.pay)


def _pay(names: Listing, pay: Sequence[p.Payment] | None) -> Node:
    if pay is None:
        return {}
    lands = [one.source for one in pay if isinstance(one, p.PayMana) and not one.mana]
    items = names.several(sorted(lands, key=lambda id: names.cards[id].name if id in names.cards else ""))
    items += [
        {"mana": one.mana, "from": names.ref(one.source)}
        for one in pay
        if isinstance(one, p.PayMana) and one.mana
    ]
    items += [{"convoke": names.ref(one.creature)} for one in pay if isinstance(one, p.PayConvoke)]
    items += [{one.keyword: names.ref(one.object)} for one in pay if isinstance(one, p.PayWith)]
    return {"pay": items}


def _choices(names: Listing, decision: Decision, all_of_them: Sequence[Decision]) -> Iterator[Node]:
    """With the answers to the other ways in which an engine may put the same question."""
    question, request = decision.question, decision.request
    by: Node = {"by": names.ref(request.by)}
    if request.decided_by != request.by:
        by["decided_by"] = names.ref(request.decided_by)
    if isinstance(request, p.Act):
        yield by | {"accept": True, "if_asked": True}
        if isinstance(request.action, p.Cast | p.Play) and len(question.options) > 1:
            yield by | {"pick": [names.ref(request.action.card)], "if_asked": True}
        yield by | _action(names, request)
        return
    if question.purpose == "graveyard":
        return
    choice, kinds = request.choice, {one.question.kind for one in all_of_them}
    if question.kind == "pick" and isinstance(choice, p.Pick) and question.min == 0 and "accept" not in kinds:
        yield by | {"accept": bool(choice.ids), "if_asked": True}
    answer = _answer(names, question, choice)
    is_free = (
        len({names.cards[one.id].name if one.id in names.cards else one.id for one in question.options}) > 1
    )
    are_few = len(question.options) <= _MOST_OFFERED and not any(
        names.is_anonymous(one.id) for one in question.options
    )
    if question.kind == "pick" and is_free and are_few and decision.offer_is_settled:
        answer["offered"] = names.refs(one.id for one in question.options)
    is_sure = question.kind in ("coin", "die", "random")
    is_sure |= (
        is_free
        and decision.offer_is_settled
        and question.prompt == "Choose a target"
        and 0 < (question.min or 0) < len(question.options)
    )
    yield by | answer | ({} if is_sure else {"if_asked": True})
    if answer.get("accept") is False and "pick" not in kinds:
        yield by | {"pick": [], "if_asked": True}


def _answer(names: Listing, question: p.Question, choice: p.Choice) -> Node:
    options = {option.id: option for option in question.options}
    match choice:
        case p.Accept():
            return {"accept": choice.yes} | _pay(names, choice.pay)
        case p.Pick() if question.kind == "pile":
            return {"pick": names.refs(options[choice.ids[0]].members)}
        case p.Pick() if question.kind == "first":
            return {"first": _effect(names, question, options[choice.ids[0]])}
        case p.Pick() if question.purpose == "triggers":
            return {"order": [_effect(names, question, options[id]) for id in choice.ids]}
        case p.Pick():
            return {question.kind: names.refs(choice.ids)}
        case p.ChooseModes():
            return {"mode": list(choice.modes)}
        case p.ChooseColor():
            return {"color": choice.color}
        case p.ChooseNumber():
            return {question.kind: choice.number}
        case p.ChooseName():
            return {question.kind: choice.name}
        case p.Split():
            return {"piles": [names.refs(pile) for pile in choice.piles]}
        case p.Assign():
            return {
                "assign": [{"to": names.ref(id), "amount": amount} for id, amount in choice.amounts.items()]
            }
    raise InexpressibleError


def _effect(names: Listing, question: p.Question, option: p.Option) -> Node:
    if option.source is None:
        raise InexpressibleError
    others = [one.text for one in question.options if one.source == option.source and one.text != option.text]
    words = option.text.rstrip(".").split()
    runs = (" ".join(words[at : at + 3]) for at in reversed(range(max(1, len(words) - 2))))
    text = next((run for run in runs if not any(run in other for other in others)), option.text)
    return {"ability": names.ref(option.source)} | ({"text": text} if others else {})
