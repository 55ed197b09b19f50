"""The actions and answers of a made-up game as a case's steps and choices."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from .. import protocol as p
from ..protocol.examining import Decision, TrialStep, is_among_equals
from .listing import InexpressibleError, Listing, Node

_MOST_OFFERED = 8
_TARGETING = "Choose a target"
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
    choices = [choice for run in _runs(step.decisions) for choice in _of_a_run(names, run, step.decisions)]
    return node | ({"choices": choices} if choices else {})


def _runs(decisions: Sequence[Decision]) -> Iterator[list[Decision]]:
    """A player's picks in a row for one source, which an engine may ask for at once; any other, alone."""

    def key(decision: Decision) -> object:
        question = decision.question
        is_own = question.prompt == _TARGETING and decision.offer_is_settled  # each is of another trigger
        is_pick = question.kind == "pick" and isinstance(decision.request, p.Answer)
        return (decision.request.by, question.source) if is_pick and not is_own else id(decision)

    asked = (one for one in decisions if one.question.purpose != "graveyard")
    return (list(run) for _, run in groupby(asked, key))


def _of_a_run(names: Listing, run: list[Decision], all_of_them: Sequence[Decision]) -> list[Node]:
    """Several picks come first as one, which fits no question but that of an engine that merges them."""
    if len(run) == 1:
        return list(_choices(names, run[0], all_of_them))
    choices = [
        node for one in run for node in _choices(names, replace(one, offer_is_settled=False), all_of_them)
    ]
    picks = [node for node in choices if node.get("pick")]
    answers = (one.request.choice for one in run if isinstance(one.request, p.Answer))
    ids = [id for answer in answers if isinstance(answer, p.Pick) for id in answer.ids]
    fits_one = any(
        len(ids) <= (one.question.max or 1) and {*ids} <= {option.id for option in one.question.options}
        for one in run
    )
    if len(picks) < 2 or fits_one or len({*ids}) < len(ids):
        return choices
    return [picks[0] | {"pick": [ref for one in picks for ref in one["pick"]]}, *choices]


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
    items += [{"life": one.amount} for one in pay if isinstance(one, p.PayLife)]
    return {"pay": items}


def _choices(names: Listing, decision: Decision, all_of_them: Sequence[Decision]) -> Iterator[Node]:
    """With the answers to the other ways in which an engine may put the same question."""
    question, request = decision.question, decision.request
    if decision.during:
        names.see(decision.during)
    by: Node = {"by": names.ref(request.by)}
    if request.decided_by != request.by:
        by["decided_by"] = names.ref(request.decided_by)
    if isinstance(request, p.Act):
        yield by | {"accept": True, "if_asked": True}
        if isinstance(request.action, p.Cast | p.Play) and len(question.options) > 1:
            yield by | {"pick": [names.ref(request.action.card)], "if_asked": True}
        yield by | _action(names, request)
        return
    if question.kind == "mulligan" or is_among_equals(question):  # the harness answers these by itself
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
        and question.prompt == _TARGETING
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
