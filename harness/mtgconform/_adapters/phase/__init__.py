"""The adapter for phase.rs, through its Python bindings. It translates, and never corrects."""

from collections.abc import Callable
from importlib import metadata
from typing import TYPE_CHECKING, TypeVar

from ... import protocol as p
from ...kit import UntranslatableError, replying

if TYPE_CHECKING:  # importing it imports phase, which may not be installed
    from .match import Match

VERSION = "0.103.0"  # positions are written into its saved state, whose layout is internal
_EDITION = "2026-04"
_INSTALL = f'install it with: pip install "phase-python=={VERSION}" (in a checkout: pip install ".[phase]")'

_TAKES = (
    "commander", "casts", "commander_damage", "poison", "player_counters", "monarch", "daytime", "token",
    "token_copy", "transformed", "face_down", "chosen", "protector", "face", "pay", "accept:pay",
    "activate:divide", "special:x", "tap_for_mana",
)  # fmt: skip
_SPECIAL_ACTIONS = ("cloak", "manifest", "unlock")  # besides those that are ways to cast too

_Reply = TypeVar("_Reply")


class PhaseAdapter(p.Adapter):
    _match: "Match | None" = None

    def hello(self, request: p.Hello) -> p.Welcome | p.Failure:
        if request.options:
            return p.Failure(reason=f"phase takes no options, and was given {min(request.options)!r}")
        try:
            installed = metadata.version("phase-python")
            from .ways import WAYS
        except ImportError as error:
            missing = isinstance(error, ModuleNotFoundError)
            cause = "is not installed" if missing else f"does not load ({error})"
            return p.Failure(reason=f"phase-python {cause}; {_INSTALL}")
        if installed != VERSION:
            return p.Failure(reason=f"phase-python is {installed}, and {VERSION} is needed; {_INSTALL}")
        return p.Welcome(
            protocol=p.VERSION,
            name="phase",
            version=installed,
            editions=(_EDITION,),
            own_cards=False,
            takes=(*_TAKES, *(f"using:{word}" for word in (*WAYS, *_SPECIAL_ACTIONS))),
        )

    def start(self, request: p.Start) -> p.Pending | p.Unsupported | p.Failure:
        from .match import Match

        def begin() -> p.Pending:
            self._match = None
            self._match = Match(request)
            return self._match.pending()

        return _guarded(begin)

    def act(self, request: p.Act) -> p.Pending | p.Refused | p.Unsupported | p.Failure:
        return _guarded(lambda: self._playing().act(request))

    def answer(self, request: p.Answer) -> p.Pending | p.Refused | p.Unsupported | p.Failure:
        return _guarded(lambda: self._playing().answer(request))

    def observe(self, request: p.Observe) -> p.State | p.Unsupported | p.Failure:
        return _guarded(lambda: self._playing().observe())

    def _playing(self) -> "Match":
        if self._match is None:
            raise UntranslatableError("no game has been started")
        return self._match


def _guarded(work: Callable[[], _Reply]) -> _Reply | p.Unsupported | p.Failure:
    try:
        return replying(work)
    except BaseException as error:
        # A Rust panic is no `Exception`, and its class can't be imported.
        if type(error).__name__ != "PanicException":
            raise
        return p.Failure(reason=f"phase panicked: {error}")
