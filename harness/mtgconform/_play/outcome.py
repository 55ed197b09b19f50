"""What came of playing one game."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["pass", "fail", "unsupported", "error"]


class Mismatch(Struct, frozen=True):
    """One thing that was not as the case says, in words: `Alex's life`, `18`, `20`."""

    subject: str
    expected: str
    actual: str


class Seat(Struct, frozen=True, omit_defaults=True):
    """One player's side of the table, in words."""

    name: str
    summary: str  # `18 life, range 1`
    zones: dict[str, tuple[str, ...]] = {}  # `battlefield`: (`2 Island (tapped)`, ...)
    team: int | None = None  # from 1
    range: int | None = None  # of influence, if it is known to be limited
    active: bool = False  # it is this player's turn
    out: bool = False  # no longer playing


class Table(Struct, frozen=True, omit_defaults=True):
    """The game at one moment, in words. Empty zones are left out."""

    moment: str  # `Alex's turn, main-1; Alex has priority`
    seats: tuple[Seat, ...]
    stack: tuple[str, ...] = ()  # top first


class FailedStep(Struct, frozen=True):
    """The step at which a game stopped."""

    number: int  # from 1, a branch's steps counting on from the shared ones
    line: int  # in the case's file
    text: str  # `Alex casts Pyroclasm.`


class Outcome(Struct, frozen=True, omit_defaults=True):
    """A game's verdict. All but a pass say why; the text may hold whatever a case or an engine wrote."""

    verdict: Verdict
    message: str = ""  # one line that stands alone: it sums up `mismatches` too
    step: FailedStep | None = None  # None if the game stopped before its first step
    mismatches: tuple[Mismatch, ...] = ()
    table: Table | None = None  # for a `fail`, if the engine could still be observed
    charged: tuple[str, ...] = ()  # the cited rules that a `fail` shows to be broken


PASSED = Outcome("pass")
