"""The reference engine behind the protocol."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, ClassVar, TypeVar

from mtgconform import protocol
from mtgconform.protocol import Failure, Pending, Refused, Unsupported
from mtgconform.protocol.examining import Trials, Understood, Unread

from . import registry, table
from .editions import EDITIONS, ON_REQUEST, Edition
from .errors import RequestError, UnsupportedError
from .match import Match

if TYPE_CHECKING:
    from .faults.catalogue import Fault

_Reply = TypeVar("_Reply", bound=protocol.Reply)


class ReferenceAdapter(protocol.Adapter):
    """Its options: `fault`, a seeded fault to play with; `edition`, a newer one to play by today's rules."""

    #: The fault and the trace that the engine's code has now. Adapters in one process take turns.
    _in_force: ClassVar[tuple["Fault | None", bool]] = (None, False)

    def __init__(self) -> None:
        self._version = version("mtgconform")  # read once: `prove` says hello thousands of times
        self._editions = EDITIONS
        self._match: Match | None = None
        self._fault: Fault | None = None
        self._traced = False

    def hello(self, request: protocol.Hello) -> protocol.Welcome | Failure:
        if unknown := request.options.keys() - {"fault", "edition"}:
            return Failure(
                reason=f"the reference engine has no option {min(unknown)}; it has fault and edition"
            )
        registry.load()
        fault, newer = request.options.get("fault"), request.options.get("edition")
        self._editions = {**({newer: Edition()} if newer else {}), **EDITIONS}
        self._fault = None
        if fault:
            from .faults import catalogue

            try:
                self._fault = catalogue.fault_called(fault)
            except RequestError as error:
                return Failure(reason=str(error))
        return protocol.Welcome(
            protocol=protocol.VERSION,
            name=f"reference with fault {fault}" if fault else "reference",
            version=self._version,
            editions=tuple(
                sorted(each for each in self._editions if each == newer or each not in ON_REQUEST)
            ),
            on_request=ON_REQUEST,
            own_cards=False,
            takes=_TAKES,
        )

    def describe(self, request: protocol.Describe) -> protocol.Description:
        if request.reached and not self._traced:
            return protocol.Description(edition=table.NUMBERED_AS)
        from .faults import describing

        return describing.latest_game() if request.reached else describing.engine()

    def start(self, request: protocol.Start) -> Pending | Unsupported | Failure:
        self._drop_match()
        if request.edition not in self._editions:
            return _stopped(UnsupportedError(f"the edition {request.edition}"))
        self._traced = request.explain

        def begin() -> Pending:
            self._match = Match(request, self._editions[request.edition])
            return self._match.pending

        return self._play(begin, first=True)

    def act(self, request: protocol.Act | protocol.Answer) -> Pending | Refused | Unsupported | Failure:
        return self._play(partial(self._match.take, request)) if self._match else _NO_GAME

    answer = act

    def observe(self, request: protocol.Observe) -> protocol.State | Unsupported | Failure:
        return self._play(self._match.state) if self._match else _NO_GAME

    def read(self, card: protocol.CardFacts) -> tuple[Understood, ...] | Unread:
        from .exploring import understanding

        self.take_turn()
        return understanding.understood(card)

    def devise(
        self,
        card: protocol.CardFacts,
        props: Sequence[protocol.CardFacts],
        edition: str,
        seed: int,
        named: Sequence[protocol.CardFacts] = (),
    ) -> Trials:
        from .exploring import search

        self.take_turn()
        return search.trials(card, tuple(props), edition, seed, named)

    def take_turn(self) -> None:
        """Give the engine's code this adapter's fault and trace, in place of any other adapter's."""
        wanted = self._fault, self._traced
        if wanted != ReferenceAdapter._in_force:
            from .faults import tampering

            ReferenceAdapter._in_force = wanted
            tampering.put_in_force(*wanted)

    def _play(self, move: Callable[[], _Reply], first: bool = False) -> _Reply | Unsupported | Failure:
        self.take_turn()
        try:
            if not (self._fault or self._traced):
                return move()
            from .faults import tampering

            return tampering.play(move, self._fault, self._traced, first)
        except (UnsupportedError, RequestError) as error:
            self._match = None
            return _stopped(error)

    def _drop_match(self) -> None:
        match, self._match = self._match, None
        if match:
            match.close()
            del match
            gc.collect(0)  # a game is all cycles, and is much cheaper to free now than when it has gone cold


_TAKES = (
    "scripted:coin",
    "scripted:die",
    "scripted:random",
    "commander",
    "casts",
    "commander_damage",
    "decks:commander",
    "monarch",
    "protector",
    "token",
    "token_copy",
    "chosen",
    "poison",
    "player_counters",
    "transformed",
    "daytime",
    "face_down",
    "face",
    "using",
    "pay:delve",
    "pay:pool",
    "pay:waterbend",
    "pay:improvise",
    "accept:pay",
    "declare:pay",
    "activate:divide",
    "special:x",
    "tap_for_mana:ability",
    "tap_for_mana:pay",
)
_NO_GAME = Failure(reason="no game is being played")


def _stopped(error: UnsupportedError | RequestError) -> Unsupported | Failure:
    if isinstance(error, UnsupportedError):
        return Unsupported(reason=f"the reference engine lacks {error}")
    return Failure(reason=str(error))
