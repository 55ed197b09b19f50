"""Small pieces of English."""

from collections import Counter
from collections.abc import Callable, Iterable

from ... import protocol as p

Name = Callable[[str], str]

STEPS: dict[str, str] = {
    "pregame": "start of the game",
    "untap": "untap step",
    "upkeep": "upkeep",
    "draw": "draw step",
    "main-1": "first main phase",
    "begin-combat": "beginning of combat",
    "attackers": "declare attackers step",
    "blockers": "declare blockers step",
    "first-strike-damage": "first-strike damage step",
    "combat-damage": "combat damage step",
    "end-combat": "end of combat",
    "main-2": "second main phase",
    "end": "end step",
    "cleanup": "cleanup step",
}
_ASKED: dict[str, str] = {
    "pick": "to pick",
    "first": "which effect applies first",
    "order": "for an order",
    "accept": "yes or no",
    "mode": "for a mode",
    "color": "for a colour",
    "number": "for a number",
    "name": "for a name",
    "piles": "to make piles",
    "pile": "to take a pile",
    "assign": "to divide an amount",
    "mulligan": "whether to take a mulligan",
    "play": "to play a card",
    "attackers": "to declare attackers",
    "blockers": "to declare blockers",
    "coin": "how a coin flip comes out",
    "die": "what a die shows",
    "random": "what is picked at random",
}
_MOST_OPTIONS = 12


def series(items: Iterable[str], *, empty: str = "nothing") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *rest, last = list(items) or [empty]
    return f"{', '.join(rest)} and {last}" if rest else last


def counted(items: Iterable[str]) -> list[str]:
    """Fold repeats: `2 Island`."""
    counts = Counter(items).items()
    return [item if count == 1 else f"{count} {item.removeprefix('a ')}" for item, count in counts]


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def because(refusal: p.Refused) -> str:
    return f" ({refusal.reason})" if refusal.reason else ""


def when(pending: p.Pending, name: Name) -> str:
    """`Alex's upkeep`."""
    if pending.step == "pregame" or not pending.active:
        return f"the {STEPS[pending.step]}"
    return f"{series(map(name, pending.active))}'s {STEPS[pending.step]}"


def waiting(pending: p.Pending, name: Name) -> str:
    """`Alex has priority`."""
    if isinstance(pending, p.GameOver):
        return "the game is over"
    several = len(pending.players) > 1
    who = series(
        name(player) if player == decider else f"{name(player)} (with {name(decider)} deciding)"
        for player, decider in zip(pending.players, pending.deciders, strict=False)
    )
    if isinstance(pending, p.Priority):
        return f"{who} {'have' if several else 'has'} priority"
    source = f" by {name(pending.source)}" if pending.source else ""
    return f"{who} {'are' if several else 'is'} asked{source} {_ASKED[pending.kind]}"


def option(question: p.Question, offered: p.Option, name: Name) -> str:
    if question.kind in ("mode", "color", "name", "coin"):
        return offered.id
    if question.kind == "pile":
        return f"[{', '.join(map(name, offered.members))}]"
    if question.kind == "first" or question.purpose == "triggers":
        source = name(offered.source) if offered.source else "an effect"
        return f'{source} ("{offered.text}")' if offered.text else source
    return name(offered.id)


def options(question: p.Question, name: Name) -> str:
    shown = counted(option(question, offered, name) for offered in question.options)
    if len(shown) > _MOST_OPTIONS:
        shown[_MOST_OPTIONS:] = [f"{len(shown) - _MOST_OPTIONS} more"]
    return series(shown)


def asked(question: p.Question, name: Name) -> str:
    """A question in full."""
    prompt = f' ("{question.prompt}")' if question.prompt else ""
    among = f", out of {options(question, name)}" if question.options else ""
    return f"{waiting(question, name)}{prompt}{among}"
