"""A case's answers as the protocol has them, given what a question offers."""

from collections.abc import Sequence
from typing import NamedTuple

from ... import protocol as p
from ..._cases import steps as s
from ..._cases.references import Ability, Ref, Several, Word
from ..conversation import Conversation
from ..references import Listed, candidates, comes_from, match, one, slots, spread
from ..stop import Stop
from .forced import alike, bounds
from .payments import payments

KINDS: dict[type, tuple[p.QuestionKind, ...]] = {
    s.Pick: ("pick", "pile"),
    s.First: ("first",),
    s.Order: ("order",),
    s.Accept: ("accept",),
    s.Mulligan: ("mulligan",),
    s.ChooseModes: ("mode",),
    s.ChooseColor: ("color",),
    s.ChooseNumber: ("number",),
    s.ChooseName: ("name",),
    s.Piles: ("piles",),
    s.Assign: ("assign",),
    s.Coin: ("coin",),
    s.Die: ("die",),
    s.Random: ("random",),
}


class Fitting(NamedTuple):
    choice: p.Choice | None  # None if it names an effect or a pile that has no id, not being offered
    offered: bool  # whether the question, by its own account, allows it


def is_for(answer: s.Answer, question: p.Question) -> bool:
    declines = isinstance(answer, s.Accept) and not answer.yes and question.kind == "play"
    return declines or question.kind in KINDS[type(answer)]


def fit(game: Conversation, question: p.Question, by: str, answer: s.Answer) -> Fitting:
    least, most = bounds(question)
    ids = [option.id for option in question.options]
    match answer:
        case s.Accept():
            accept = p.Accept(yes=answer.yes, pay=payments(game, by, answer.pay))
            return Fitting(accept, not answer.yes or question.max != 0)
        case s.Coin():
            return Fitting(p.ChooseName(name=answer.side), not ids or answer.side in ids)
        case s.Mulligan():
            return Fitting(p.Accept(yes=answer.yes), True)
        case s.ChooseModes():
            known = not ids or all(str(mode) in ids for mode in answer.modes)
            return Fitting(p.ChooseModes(modes=answer.modes), known and least <= len(answer.modes) <= most)
        case s.ChooseColor():
            return Fitting(p.ChooseColor(color=answer.color), not ids or answer.color in ids)
        case s.ChooseName():
            name = next((id for id in ids if id.casefold() == answer.name.casefold()), None)
            return Fitting(p.ChooseName(name=name or answer.name), not ids or name is not None)
        case s.ChooseNumber() | s.Die():
            low = question.min is not None and answer.number < question.min
            high = question.max is not None and answer.number > question.max
            return Fitting(p.ChooseNumber(number=answer.number), not (low or high))
        case s.First():
            chosen = select(game, question, (answer.effect,))
            return Fitting(p.Pick(ids=chosen) if chosen else None, chosen is not None)
        case s.Pick() if question.kind == "pile":
            wanted = [candidates(game, ref) for ref in slots(answer.picks)]
            for pile in question.options:
                if len(pile.members) == len(wanted) and match(wanted, pile.members) is not None:
                    return Fitting(p.Pick(ids=(pile.id,)), True)
            return Fitting(None, False)
        case s.Pick() | s.Order() | s.Random():
            refs = answer.items if isinstance(answer, s.Order) else answer.picks
            if (chosen := select(game, question, refs)) is None:
                named = None if question.purpose == "triggers" else _regardless(game, refs, ids)
                return Fitting(None if named is None else p.Pick(ids=named), False)
            if isinstance(answer, s.Order):
                least = most = len(ids)
            return Fitting(p.Pick(ids=chosen), min(least, len(ids)) <= len(chosen) <= most)
        case s.Piles():
            refs = tuple(ref for pile in answer.piles for ref in pile)
            chosen = select(game, question, refs)
            if (named := _regardless(game, refs, ids) if chosen is None else chosen) is None:
                return Fitting(None, False)
            rest = iter(named)
            piles = tuple(tuple(next(rest) for _ in slots(pile)) for pile in answer.piles)
            return Fitting(p.Split(piles=piles), chosen is not None and len(chosen) == len(ids))
        case s.Assign():
            amounts = {one(game, ref): amount for ref, amount in answer.amounts if amount}
            total = question.max in (None, sum(amounts.values()))
            return Fitting(p.Assign(amounts=amounts), total and all(id in ids for id in amounts))


def _regardless(game: Conversation, refs: Sequence[Ref | Several], ids: list[str]) -> tuple[str, ...] | None:
    """What the references name, offered or not: an answer that must be refused is sent all the same."""
    if not all(candidates(game, ref) for ref in refs):
        return None
    return tuple(id for group in spread(game, refs, lambda id: id not in ids) for id in group)


def select(game: Conversation, question: p.Question, refs: Sequence[Listed]) -> tuple[str, ...] | None:
    """A different option for each thing named, or None if there isn't one."""
    listed = slots(refs)
    wanted = []
    for ref in listed:
        options = _options(game, question, ref)
        vague = len(options) > listed.count(ref) and not isinstance(ref, Several)
        if vague and len(listed) < len(question.options) and not alike(game, question, options):
            if isinstance(ref, Ability) and not all(option.text for option in options):
                raise Stop("unsupported", "the engine gives no `text` to tell the effects of one card apart")
            raise Stop("fail", f"{len(options)} different options fit {game.names.display(ref)}")
        wanted.append([option.id for option in options])
    chosen = match(wanted, (option.id for option in question.options))
    return None if chosen is None else tuple(chosen)


def _options(game: Conversation, question: p.Question, ref: Listed) -> list[p.Option]:
    if isinstance(ref, Word):
        return [option for option in question.options if option.id.casefold() == ref.text.casefold()]
    if question.kind != "first" and question.purpose != "triggers":
        ids = candidates(game, ref)
        if plain := [option for option in question.options if option.id in ids]:
            return plain
    if isinstance(ref, Several):
        return [option for option in question.options if option.source in ref.among]
    found = [option for option in question.options if comes_from(game, option.source, ref)]
    if not found:
        unknown = [option for option in question.options if option.source is None]
        if named := [option for option in unknown if option.id == ref]:
            return named  # the rules' own effects have no source, and are named by id
        effects = question.kind == "first" or question.purpose == "triggers"
        if effects and len(question.options) > 1 and any(option.id not in game.names for option in unknown):
            raise Stop("unsupported", "the engine does not report the `source` of each effect that it offers")
    if isinstance(ref, Ability):
        if ref.controller:
            found = [option for option in found if option.controller in (None, ref.controller)]
        if ref.text:
            found = [
                option for option in found if ref.text.casefold() in (option.text or ref.text).casefold()
            ]
        if ref.nth:
            found = found[ref.nth - 1 : ref.nth]
    return found
