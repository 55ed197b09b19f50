"""The position that a game starts from, and the facts of the cards in it."""

from typing import Annotated, Literal

from msgspec import Meta

from ._words import Color, Id, Record, Step, Variant, Zone


class CardFacts(Record, frozen=True, kw_only=True, cache_hash=True):
    """What is printed on a card, as it read in the edition being played."""

    name: Annotated[str, Meta(description="The English name; of the front face, if it has two.")]
    mana_cost: Annotated[str | None, Meta(description="Such as `{1}{U}{U}`; null if it has none.")] = None
    colors: tuple[Color, ...] = ()
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: Annotated[str | None, Meta(description="Text, since it may be `*`.")] = None
    toughness: str | None = None
    loyalty: str | None = None
    keywords: Annotated[tuple[str, ...], Meta(description="As MTGJSON names them: `First strike`.")] = ()
    text: Annotated[str, Meta(description="Rules text, an ability a line, without reminder text.")] = ""
    layout: Annotated[str, Meta(description="As MTGJSON names it: `normal`, `transform`, `flip`.")] = "normal"
    back: Annotated["CardFacts | None", Meta(description="The back face, or the flipped half.")] = None
    invented: Annotated[bool, Meta(description="Made up for a case; no such card was printed.")] = False


class PlayerSetup(Record, frozen=True, kw_only=True):
    """A player at the start."""

    id: Id
    name: str
    life: Annotated[
        int | None,
        Meta(description="In Two-Headed Giant, the team's. Null before a real game: the engine sets it."),
    ] = None
    range: Annotated[
        int | None,
        Meta(description="Range of influence. Null leaves it to the variant: only Emperor limits it."),
    ] = None
    pool: Annotated[
        dict[str, int] | None,
        Meta(description="For limited decks: how many of each card the player opened, deck included."),
    ] = None


class CardSetup(Record, frozen=True, kw_only=True):
    """A card at the start."""

    id: Id
    name: str
    zone: Zone
    owner: Id
    controller: Annotated[Id | None, Meta(description="A permanent's default controller.")] = None
    tapped: bool = False
    damage: int = 0
    counters: Annotated[
        dict[str, int], Meta(description="By kind: `+1/+1`, `loyalty`. A planeswalker's are always given.")
    ] = {}  # noqa: RUF012 - msgspec copies an empty default
    attached_to: Id | None = None
    summoning_sick: bool = False


class PreviousGame(Record, frozen=True, kw_only=True):
    """The last game of the match, which settles who chooses the starting player."""

    chooser: Annotated[Id, Meta(description="Who chose the starting player of that game.")]
    loser: Annotated[Id | None, Meta(description="Null if it was a draw.")] = None


class Position(Record, frozen=True, kw_only=True):
    """A game with an empty stack, past its first turn, in which the active player has priority.

    At the step `pregame` it is instead a real game about to begin, with each library as the deck.
    """

    players: Annotated[tuple[PlayerSetup, ...], Meta(description="In turn order.")]
    cards: Annotated[
        tuple[CardSetup, ...], Meta(description="Permanents come oldest first, and each library top first.")
    ]
    turn: Annotated[Id, Meta(description="Whose turn it is, or who starts (unless `previous_game` is set).")]
    step: Step
    variant: Variant = "free-for-all"
    teams: Annotated[
        tuple[tuple[Id, ...], ...], Meta(description="In Emperor the middle player is the emperor.")
    ] = ()
    shuffle: Annotated[
        bool, Meta(description="Pregame: false keeps each deck in order for the opening hand.")
    ] = True
    decks: Annotated[
        Literal["constructed", "limited"] | None,
        Meta(description="Pregame: report `deck_legal` by these rules. The game starts either way."),
    ] = None
    previous_game: Annotated[
        PreviousGame | None, Meta(description="Pregame: a player is to be asked who starts, with a `pick`.")
    ] = None
