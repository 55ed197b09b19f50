"""How the players of a made-up game answer its questions."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import cast

from mtgconform import protocol as p

from ..model.objects import Entity, GameObject
from ..procedures import attacking
from . import aiming
from .aiming import Habits
from .rehearsal import Rehearsal
from .stage import THE_CARD

_MOST_TRIES = 20
_MOST_PICKED = 3


def answers(habits: Habits, table: Rehearsal, question: p.Question) -> Iterator[p.Choice | p.Action]:
    """Those to try, in order. The engine refuses any that breaks a rule which the question doesn't show."""
    ids = [option.id for option in question.options]
    least = 1 if question.min is None else question.min
    most = max(least, 1 if question.max is None else question.max)
    match question.kind:
        case "mulligan":
            yield p.Accept(yes=False)
        case "accept":
            is_needless = habits.one_volunteer and table.has_volunteered(besides=question.players[0])
            wish = habits.willing and question.max != 0 and not is_needless
            yield from (p.Accept(yes=yes) for yes in (wish, False, True))
        case "pick":
            ranked = aiming.most_telling(habits, table.game, ids, turned=least > 0)
            yield from _picks(habits, sorted(ranked, key=_being_aimed_at(table).__contains__), least, most)
        case "random":
            yield p.Pick(ids=tuple(ids[:least]))
        case "first" | "pile":
            yield p.Pick(ids=(ids[0 if habits.willing else -1],))
        case "order":
            yield p.Pick(ids=tuple(ids))
        case "piles":
            yield p.Split(piles=(tuple(ids[:1]), tuple(ids[1:])))
        case "mode":
            modes = sorted(map(int, ids), key=lambda mode: (mode - 1 - habits.mode) % (len(ids) + 1))
            yield p.ChooseModes(modes=tuple(sorted((modes * most)[: max(least, 1)])))
        case "color":
            yield from (p.ChooseColor(color=cast(p.Color, id)) for id in _by_the_table(table, ids))
        case "name":
            yield from (
                p.ChooseName(name=word) for word in _by_the_table(table, ids, "name" in question.prompt)
            )
        case "coin":
            yield p.ChooseName(name=ids[not habits.willing])
        case "die":
            yield p.ChooseNumber(number=most if habits.willing else least)
        case "number":
            low = question.min or 0
            high = 2 if question.max is None else min(question.max, 2)
            yield from (p.ChooseNumber(number=n) for n in (max(low, high * habits.willing), low))
        case "assign":
            yield from _assignments(ids, most)
        case "play":
            yield from _plays(habits, table, question.players[0], ids) if habits.willing or least else ()
            yield p.Accept(yes=False)
        case "attackers" | "blockers":
            yield p.Declare(pairs=())
            yield from _required(table, question.kind, ids)


def _being_aimed_at(table: Rehearsal) -> Sequence[str]:
    """The targets of the action that is being paid for, which had better not pay for it."""
    actions = [request.action for request, _ in table.inputs if isinstance(request, p.Act)][-1:]
    return [id for one in actions if table.game.acting for id in getattr(one, "targets", ())]


def _picks(habits: Habits, ids: list[str], least: int, most: int) -> Iterator[p.Pick]:
    wished = max(least, min(most, len(ids), _MOST_PICKED) if habits.willing else 0)
    for count in sorted(range(least, min(most, len(ids)) + 1), key=lambda count: abs(count - wished)):
        yield from (p.Pick(ids=picked) for picked in islice(combinations(ids, count), _MOST_TRIES))


def _by_the_table(table: Rehearsal, offered: Sequence[str], of_a_card: bool = False) -> list[str]:
    """Colors, types and names that the other cards have come first, so that the choice matters."""
    others = [obj.now for obj in table.game.objects() if obj.id != THE_CARD and obj.zone != "library"]
    words = [word for now in others for word in (*sorted(now.colors), *sorted(now.subtypes), now.name)]
    if of_a_card and not offered:
        return [*(now.name for now in others), *(facts.name for facts in table.start.facts)]
    if offered:
        return [*(word for word in dict.fromkeys(words) if word in offered), *offered]
    return [word for word in dict.fromkeys([*words, "Elf", "Forest"]) if word[:1].isupper()]


def _assignments(ids: list[str], total: int) -> Iterator[p.Assign]:
    """As little to the others as is allowed, and the rest to the last."""
    for each in range(1, total // (len(ids) - 1) + 1) if len(ids) > 2 else ():
        yield p.Assign(amounts=dict.fromkeys(ids[:-1], each) | {ids[-1]: total - each * (len(ids) - 1)})
    for first in range(len(ids) > 1, total + 1):
        amounts = {ids[0]: first}
        amounts[ids[-1]] = amounts.get(ids[-1], 0) + total - first
        yield p.Assign(amounts=amounts)
    yield p.Assign(amounts={id: total // len(ids) + (n < total % len(ids)) for n, id in enumerate(ids)})


def _plays(habits: Habits, table: Rehearsal, by: str, ids: list[str]) -> Iterator[p.Action]:
    for id in ids[:3]:
        card = table.game.named_object(id)
        if "Land" in card.now.types:
            yield p.Play(card=id)
        else:
            yield aiming.cast_of(habits, table.game, by, card).action


def _required(table: Rehearsal, kind: str, ids: list[str]) -> Iterator[p.Declare]:
    game = table.game
    creatures = [game.named_object(id) for id in ids]
    fewest_first = (group for size in range(1, len(creatures)) for group in combinations(creatures, size))
    for group in (*islice(fewest_first, 2 * _MOST_TRIES), creatures):
        pairs = [(one.id, other.id) for one in group for other in _against(table, kind, one)[:1]]
        yield p.Declare(pairs=tuple(pairs))


def _against(table: Rehearsal, kind: str, creature: GameObject) -> Sequence[Entity]:
    game = table.game
    return attacking.open_to(game, creature) if kind == "attackers" else list(game.combat.attacking)
