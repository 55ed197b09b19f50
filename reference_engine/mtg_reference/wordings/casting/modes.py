"""Modes that cost mana, that can be chosen only once, or whose number depends on something (700.2)."""

from collections.abc import Iterator
from itertools import takewhile

from ...model.abilities import Body, Mode
from ...model.tree import Condition, walk
from ...reader.grammar import phrase, scanner, wording
from ...reader.parser import Line
from ..alternatives import AsAnnounced


@wording(
    "modes",
    "choose one . if <condition> [as you cast this spell] , [<(you may)>] choose"
    " <(both | any number | one or more | two)> instead . <mode+>",
)
def _more_if(condition: Condition, optional: str | None, count: str, modes: tuple[Mode, ...]) -> Body | None:
    least, most = {"any number": (0, len(modes)), "one or more": (1, len(modes))}.get(count, (2, 2))
    if any(isinstance(one, AsAnnounced) for one in walk(condition)):
        return None  # modes are chosen before anything else is announced
    return Body(modes, more_if=condition, more=(min(1, least) if optional else least, most))


phrase(
    "modes",
    "choose one that hasn't been chosen [<(this turn)>] — <mode+>",
    lambda this_turn, modes: Body(modes, fresh="this turn" if this_turn else "ever"),
)
phrase("costly mode", "+ <mana> — <effect>", lambda cost, effect: Mode(effect, cost=cost))
phrase("tier", "• <label> <mana> — <effect>", lambda _, cost, effect: Mode(effect, cost=cost))
phrase("modes", "spree <costly mode+>", lambda modes: Body(modes, 1, len(modes)))  # 702.172a
phrase("modes", "tiered <tier+>", Body)  # 702.183a


@scanner("pawprints", lambda word: word.lower() == "{p}")
def _pawprints(line: Line, at: int) -> Iterator[tuple[int, int]]:
    if count := len(list(takewhile("{p}".__eq__, line.words[at:]))):
        yield at + count, count


phrase("weighed mode", "<pawprints> — <effect>", lambda weight, effect: (weight, Mode(effect)))
phrase(
    "modes",
    "choose up to <integer> {P} worth of modes . you may choose the same mode more than once ."
    " <weighed mode+>",
    lambda most, modes: Body(
        tuple(one[1] for one in modes), 0, most, True, weights=tuple(one[0] for one in modes)
    ),
)
