"""Lists of modes (700.2)."""

from typing import NamedTuple

from ..model.abilities import Body, Mode
from ..reader.grammar import include, phrase, vocabulary, wording


class _Modes(NamedTuple):
    least: int
    most: int | None
    repeats: bool = False
    opponent_chooses: bool = False


phrase("modal", "choose [<(up to)>] <integer> —", lambda up_to, count: _Modes(0 if up_to else count, count))
phrase(
    "modal",
    "choose [<(up to)>] <integer> . you may choose the same mode more than once .",
    lambda up_to, count: _Modes(0 if up_to else count, count, True),
)
vocabulary(
    "modal",
    {
        "choose one or (both | more) —": _Modes(1, None),
        "choose any number —": _Modes(0, None),
        "an opponent chooses one —": _Modes(1, 1, opponent_chooses=True),
    },
)
phrase("mode", "• [<label>] <effect>", lambda _, effect: Mode(effect))


@wording("modes", "<modal> <mode+>")
def _modal_body(how: _Modes, modes: tuple[Mode, ...]) -> Body:
    return Body(modes, how.least, how.most or len(modes), how.repeats, how.opponent_chooses)


include("body", "modes")
phrase("body", "<effect>", Body.of)

#: Keywords that are written like ability words, and so may never be skipped as if they were.
