"""The reference engine behind the protocol."""

from importlib.metadata import version

from mtgconform import protocol
from mtgconform.protocol import Failure, Pending, Refused, Unsupported

from . import table
from .editions import EDITIONS, ON_REQUEST, Edition
from .errors import RequestError, UnsupportedError
from .match import Match


class ReferenceAdapter(protocol.Adapter):
    """Its options: `fault`, a seeded fault to play with; `edition`, a newer one to play by today's rules."""

    def __init__(self) -> None:

        self._version = version("mtgconform")  # read once: `prove` says hello thousands of times
        self._editions = EDITIONS
        self._match: Match | None = None

    def hello(self, request: protocol.Hello) -> protocol.Welcome | Failure:
        if unknown := request.options.keys() - {"fault", "edition"}:
            return Failure(
                reason=f"the reference engine has no option {min(unknown)}; it has fault and edition"
            )
        fault, newer = request.options.get("fault"), request.options.get("edition")
        self._editions = {**({newer: Edition()} if newer else {}), **EDITIONS}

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
        numbers = sorted({number for rule in table.RULES for number in rule.numbers})
        return protocol.Description(edition=table.NUMBERED_AS, rules=tuple(numbers), faults=())

    def start(self, request: protocol.Start) -> Pending | Unsupported | Failure:
        if self._match:
            self._match.close()
        self._match = None
        if request.edition not in self._editions:
            return _stopped(UnsupportedError(f"the edition {request.edition}"))
        try:
            self._match = Match(request, self._editions[request.edition])
        except (UnsupportedError, RequestError) as error:
            return _stopped(error)
        return self._match.pending

    def act(self, request: protocol.Act | protocol.Answer) -> Pending | Refused | Unsupported | Failure:
        if self._match is None:
            return _NO_GAME
        try:
            return self._match.take(request)
        except (UnsupportedError, RequestError) as error:
            self._match = None
            return _stopped(error)

    answer = act

    def observe(self, request: protocol.Observe) -> protocol.State | Failure:
        return self._match.state() if self._match else _NO_GAME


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
