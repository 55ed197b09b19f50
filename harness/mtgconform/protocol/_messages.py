"""The requests, and the replies that are neither pending nor state."""

from typing import Annotated, Literal, final

from msgspec import Meta

from ._actions import Action, Choice
from ._pending import GameOver, Priority, Question
from ._position import CardFacts, Position
from ._state import State
from ._words import Id, Message, Record

_By = Annotated[Id, Meta(description="The player whose action or decision it is.")]
_DecidedBy = Annotated[Id, Meta(description="Who attempts it. Refuse it if that is not theirs to decide.")]


class Hello(Message, frozen=True, kw_only=True, tag="hello"):
    """The first request. Reply with `welcome`, or with `failure` if the engine can't start."""

    protocol: int
    options: Annotated[dict[str, str], Meta(description="From `--engine-option KEY=VALUE`.")] = {}  # noqa: RUF012


class Start(Message, frozen=True, kw_only=True, tag="start"):
    """Drop the current game, if any, and set up a new one."""

    edition: Annotated[str, Meta(description="The edition of the rules, as `YYYY-MM`.")]
    position: Position
    facts: Annotated[tuple[CardFacts, ...], Meta(description="One entry for each card name in it.")]
    explain: Annotated[bool, Meta(description="Fill in `applied`, if the engine can.")] = False


@final
class Act(Message, frozen=True, kw_only=True, tag="act"):
    """Take an action. It may come while a question is open: a concession, a mana ability, a `play`."""

    by: _By
    decided_by: _DecidedBy
    action: Action


@final
class Answer(Message, frozen=True, kw_only=True, tag="answer"):
    """Answer the open question."""

    by: _By
    decided_by: _DecidedBy
    choice: Choice


class Observe(Message, frozen=True, kw_only=True, tag="observe"):
    """Report the state, changing nothing. It may come while a question is open."""


class Describe(Message, frozen=True, kw_only=True, tag="describe"):
    """Optional: say which rules the engine names and which seeded faults it has."""

    reached: Annotated[bool, Meta(description="Only `reached` is wanted in the reply.")] = False


class Welcome(Message, frozen=True, kw_only=True, tag="welcome"):
    """The reply to `hello`."""

    protocol: int
    name: Annotated[str, Meta(min_length=1)]
    version: str
    editions: Annotated[tuple[str, ...], Meta(min_length=1, description="Those to be judged by.")]
    own_cards: Annotated[
        bool, Meta(description="True if it knows cards by name and ignores the facts that it is sent.")
    ]
    takes: Annotated[
        tuple[str, ...],
        Meta(description="The optional words that it takes. A game that needs another is not started."),
    ] = ()
    on_request: Annotated[
        tuple[str, ...],
        Meta(description="Further editions, which are played only when `--edition` names them."),
    ] = ()


class SeededFault(Record, frozen=True, kw_only=True):
    """A way to break one rule on purpose, switched on by a `hello` with the option `fault`."""

    id: str
    description: str
    rules: Annotated[dict[str, tuple[str, ...]], Meta(description="Edition to the numbers that it breaks.")]


class Description(Message, frozen=True, kw_only=True, tag="description"):
    """The reply to `describe`."""

    edition: Annotated[str, Meta(description="The edition whose numbers `rules` and `applied` use.")]
    rules: Annotated[tuple[str, ...], Meta(description="Every number that can appear in `applied`.")] = ()
    faults: tuple[SeededFault, ...] = ()
    reached: Annotated[
        tuple[str, ...] | None,
        Meta(description="The faults that could have changed the latest game, if it had `explain`."),
    ] = None


@final
class Refused(Message, frozen=True, kw_only=True, tag="refused"):
    """The rules forbid it. Never used for a request that the adapter could not translate."""

    scope: Annotated[
        Literal["answer", "action"],
        Meta(
            description="`answer`: nothing changed and the question stays open. `action`: the game is back "
            "to just before the latest `act`."
        ),
    ]
    reason: str = ""


class Unsupported(Message, frozen=True, kw_only=True, tag="unsupported"):
    """The engine lacks a card or feature that the game needs. Also the reply to an unknown request."""

    reason: Annotated[str, Meta(min_length=1, description="Names the card or feature.")]


class Failure(Message, frozen=True, kw_only=True, tag="failure"):
    """The engine or the adapter broke. The game gets the verdict `error`."""

    reason: str


Request = Hello | Start | Act | Answer | Observe | Describe
Reply = Welcome | Priority | Question | GameOver | State | Description | Refused | Unsupported | Failure
