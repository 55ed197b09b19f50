"""A case's steps and choices in words."""

from collections.abc import Callable, Iterable

from ..._cases import steps as s
from ..._cases.expectations import Expect
from ..references import Listed
from .words import STEPS, sentence, series

Display = Callable[[Listed], str]


def tell_step(name: Display, step: s.Step) -> str:
    match step:
        case s.Act():
            return sentence(_attempt(tell_deed(name, step.by, step.decided_by, step.action), step.refused))
        case s.Resolve():
            until = "the top of the stack has resolved" if step.what == "top" else "the stack is empty"
            return f"Everyone passes until {until}."
        case s.Advance():
            return f"Everyone passes until {tell_goal(name, step)}."
        case Expect():
            return "Check the game."


def tell_goal(name: Display, step: s.Advance) -> str:
    whose = {None: "this turn", "next": "the next turn"}.get(step.turn) or name(step.turn or "")
    return f"{whose}'s {STEPS[step.step]}"


def tell_choice(name: Display, choice: s.Choice) -> str:
    answer = choice.answer
    if isinstance(answer, s.Concede):
        attempter = choice.decided_by if choice.refused else answer.player
        deed = f"{tell_deed(name, answer.player, attempter, answer)} while {name(choice.by)} is being asked"
    else:
        deed = tell_deed(name, choice.by, choice.decided_by, answer)
    deed += f' to "{choice.text}"' if choice.text else ""
    deed += f" for {name(choice.source)}" if choice.source else ""
    return _attempt(f"{deed}, if asked" if choice.if_asked else deed, choice.refused)


def tell_deed(name: Display, by: str, decided_by: str, what: s.Action | s.Answer | s.Pass | s.Declare) -> str:
    """`Bianca (with Alex deciding) casts Shock`."""
    who = name(by) if by == decided_by else f"{name(by)} (with {name(decided_by)} deciding)"
    deed = f"{who} {_action(name, what) if isinstance(what, s.Action) else _answer(name, what)}"
    if (pay := getattr(what, "pay", None)) is not None:
        deed += f", paying with {series((_payment(name, each) for each in pay), empty='the mana pool alone')}"
    return deed


def listed(name: Display, refs: Iterable[Listed], empty: str = "nothing") -> str:
    return series(map(name, refs), empty=empty)


def _attempt(deed: str, refused: bool) -> str:
    return f"not allowed: {deed}" if refused else deed


def _action(name: Display, action: s.Action) -> str:
    if isinstance(action, s.Concede):
        return "concedes"
    card = name(action.card)
    if face := getattr(action, "face", None):
        card = f"{card} as {face}"
    if using := getattr(action, "using", None):
        card += " for an alternative cost" if using == "alternative" else f" using {using}"
    if ability := getattr(action, "ability", None):
        card += f' ("{ability}")'
    if isinstance(action, s.Play):
        return f"plays {card}"
    if isinstance(action, s.TapForMana):
        return f"taps {card} for {action.mana or 'mana'}"
    x = [] if action.x is None else [f"with X = {action.x}"]
    if isinstance(action, s.Special):
        return ", ".join([f"takes the special action of {card}", *x])
    parts = [f"casts {card}" if isinstance(action, s.Cast) else f"activates {card}"]
    parts += [f"choosing mode {series(map(str, action.modes))}"] if action.modes else []
    parts += x
    parts += [f"targeting {listed(name, action.targets)}"] if action.targets else []
    parts += [f"divided {series(map(str, action.divide))}"] if action.divide else []
    return ", ".join(parts)


def _payment(name: Display, payment: s.Payment) -> str:
    if isinstance(payment, s.PayLife):
        return f"{payment.amount} life"
    if isinstance(payment, s.PayConvoke):
        return f"{name(payment.creature)} (convoke)"
    if isinstance(payment, s.PayWith):
        return f"{name(payment.object)} ({payment.keyword})"
    if isinstance(payment, s.PayPool):
        return f"{payment.mana or 'nothing'} from the mana pool"
    return f"{payment.mana} from {name(payment.source)}" if payment.mana else name(payment.source)


def _answer(name: Display, answer: s.Answer | s.Pass | s.Declare) -> str:
    match answer:
        case s.Pass():
            return "passes priority"
        case s.Declare() if not answer.pairs:
            return f"declares no {answer.kind}"
        case s.Declare():
            verb = "attacks" if answer.kind == "attackers" else "blocks"
            return f"{verb} {series(f'{name(other)} with {name(own)}' for own, other in answer.pairs)}"
        case s.Pick():
            return f"picks {listed(name, answer.picks)}"
        case s.First():
            return f"applies {name(answer.effect)} first"
        case s.Order():
            return f"chooses the order {', then '.join(map(name, answer.items))}"
        case s.Accept():
            return "says yes" if answer.yes else "says no"
        case s.Mulligan():
            return "takes a mulligan" if answer.yes else "keeps"
        case s.ChooseModes():
            return f"chooses mode {series(map(str, answer.modes))}"
        case s.ChooseColor():
            return f"chooses {answer.color}"
        case s.ChooseNumber():
            return f"chooses {answer.number}"
        case s.ChooseName():
            return f"names {answer.name}"
        case s.Coin() if answer.side in ("win", "lose"):
            return f"{answer.side}s the flip"
        case s.Coin():
            return f"flips {answer.side}"
        case s.Die():
            return f"rolls {answer.number}"
        case s.Random():
            return f"picks {listed(name, answer.picks)} at random"
        case s.Piles():
            return f"makes the piles {series(f'[{listed(name, pile)}]' for pile in answer.piles)}"
        case s.Assign():
            return f"assigns {series(f'{amount} to {name(ref)}' for ref, amount in answer.amounts)}"
