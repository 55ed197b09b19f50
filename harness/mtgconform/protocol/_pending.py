"""What a game is waiting for: priority, an answer, or nothing any more."""

from typing import Annotated, Literal, final

from msgspec import Meta

from ._words import Id, Message, Record, Step

QuestionKind = Literal[
    "pick",
    "first",
    "order",
    "accept",
    "mode",
    "color",
    "number",
    "name",
    "piles",
    "pile",
    "assign",
    "mulligan",
    "play",
    "attackers",
    "blockers",
    "coin",
    "die",
    "random",
]


class _Moment(Message, frozen=True, kw_only=True):
    turn: Annotated[
        int,
        Meta(
            description="Any number that differs from one turn to the next. A question between two turns "
            "carries the earlier one's `turn`, `active` and `step`."
        ),
    ]
    active: Annotated[
        tuple[Id, ...],
        Meta(description="Whose turn it is, even if they have left; a whole team, if it shares turns."),
    ]
    step: Step
    stack: Annotated[tuple[Id, ...], Meta(description="Top first; a spell counts while it resolves.")] = ()
    applied: Annotated[
        tuple[str, ...],
        Meta(description="If `start` asked to explain: the rules applied since the last reply, in order."),
    ] = ()


@final
class Priority(_Moment, frozen=True, kw_only=True, tag="priority"):
    """A player, or a team that shares turns, has priority."""

    players: Annotated[tuple[Id, ...], Meta(min_length=1)]
    deciders: Annotated[
        tuple[Id, ...], Meta(min_length=1, description="Who decides for each of `players`, in that order.")
    ]


class Option(Record, frozen=True, kw_only=True):
    """One thing that a question offers."""

    id: Annotated[
        Id,
        Meta(
            description="The player or object; a mode's number; a colour or name. For an effect, a trigger "
            "or a pile, any text that is unique in the question."
        ),
    ]
    source: Annotated[Id | None, Meta(description="For an effect or a trigger: the card that made it.")] = (
        None
    )
    controller: Annotated[Id | None, Meta(description="For an effect or a trigger.")] = None
    text: Annotated[str, Meta(description="For an effect or a trigger: what it says.")] = ""
    members: Annotated[tuple[Id, ...], Meta(description="For a pile: its cards.")] = ()


@final
class Question(_Moment, frozen=True, kw_only=True, tag="question"):
    """A player must decide something.

    `play` lets or makes the player play one of the options now: it is answered by an `act`, or declined
    by `accept: false`. `attackers` and `blockers` offer the creatures that could be declared.
    `coin`, `die` and `random` stand in for chance, where the position has them in `scripted`.
    """

    kind: QuestionKind
    players: Annotated[
        tuple[Id, ...], Meta(min_length=1, description="Whose decision it is; a team, if it decides as one.")
    ]
    deciders: Annotated[
        tuple[Id, ...], Meta(min_length=1, description="Who decides for each of `players`, in that order.")
    ]
    source: Annotated[
        Id | None,
        Meta(description="The card or token whose spell, ability or combat damage asks; null for a rule."),
    ] = None
    options: Annotated[tuple[Option, ...], Meta(description="The legal ones. `name` may list none.")] = ()
    min: Annotated[
        int | None,
        Meta(
            description="Fewest to pick (null: 1; for `play`, 0 if it may be declined); the least `number`."
        ),
    ] = None
    max: Annotated[
        int | None,
        Meta(
            description="Most to pick (null: 1); the greatest `number` (null: any); the total to `assign`. "
            "For `accept`, 0 says that only no is legal, as for a cost that can't be paid."
        ),
    ] = None
    purpose: Annotated[
        Literal["triggers", "library", "graveyard", "damage"] | None,
        Meta(
            description="What an `order` is for. The first trigger goes on the stack first, the first card "
            "is on top, and the first creature is assigned damage first."
        ),
    ] = None
    prompt: Annotated[
        str, Meta(description="The question in words. For a cost, include its keyword and text.")
    ] = ""


@final
class GameOver(_Moment, frozen=True, kw_only=True, tag="game_over"):
    """The game has ended for everyone."""


Pending = Priority | Question | GameOver
