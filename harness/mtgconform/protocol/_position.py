"""The position that a game starts from, and the facts of the cards in it."""

from typing import Annotated, Literal

from msgspec import Meta

from ._takes import Chance
from ._words import Color, Daytime, Id, Record, Step, Variant, Zone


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
    back: Annotated["CardFacts | None", Meta(description="The second face or half, or the Adventure.")] = None
    invented: Annotated[bool, Meta(description="Made up for a case; no such card was printed.")] = False
    defense: str | None = None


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
    poison: int = 0
    counters: Annotated[dict[str, int], Meta(description="By kind, besides poison: `energy`.")] = {}  # noqa: RUF012
    commander_damage: Annotated[
        dict[str, int], Meta(description="Combat damage taken so far, by the id of the commander.")
    ] = {}  # noqa: RUF012


class Chosen(Record, frozen=True, kw_only=True):
    """What was chosen for a permanent as it entered."""

    name: Annotated[str | None, Meta(description="A card name, or a word such as `Khans`.")] = None
    type: Annotated[str | None, Meta(description="A card type or a subtype: `Elf`.")] = None
    color: Color | None = None
    player: Id | None = None
    number: int | None = None


class CardSetup(Record, frozen=True, kw_only=True):
    """A card or a token at the start."""

    id: Id
    name: str
    zone: Zone
    owner: Id
    controller: Annotated[Id | None, Meta(description="A permanent's default controller.")] = None
    tapped: bool = False
    damage: int = 0
    counters: Annotated[
        dict[str, int],
        Meta(description="By kind: `+1/+1`. Those for `loyalty` and `defense` are always given."),
    ] = {}  # noqa: RUF012 - msgspec copies an empty default
    attached_to: Id | None = None
    summoning_sick: bool = False
    commander: Annotated[bool, Meta(description="It is its owner's commander.")] = False
    casts: Annotated[int, Meta(description="How often it has been cast from the command zone.")] = 0
    token: Annotated[
        bool, Meta(description="A token: the one that `facts` describes, or else a copy of the card `name`.")
    ] = False
    facts: Annotated[
        CardFacts | None, Meta(description="A token's own. With an empty name, it is named by its subtypes.")
    ] = None
    transformed: Annotated[bool, Meta(description="Its back face is up.")] = False
    face_down: Annotated[
        bool, Meta(description="As if cast with its morph or disguise ability, or else as if manifested.")
    ] = False
    chosen: Chosen | None = None
    protector: Annotated[Id | None, Meta(description="Who protects this battle.")] = None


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
        Literal["constructed", "limited", "commander"] | None,
        Meta(description="Pregame: report `deck_legal` by these rules. The game starts either way."),
    ] = None
    previous_game: Annotated[
        PreviousGame | None, Meta(description="Pregame: a player is to be asked who starts, with a `pick`.")
    ] = None
    monarch: Id | None = None
    daytime: Annotated[Daytime | None, Meta(description="Null if it is neither day nor night.")] = None
    scripted: Annotated[
        tuple[Chance, ...], Meta(description="Ask a question of this kind in place of leaving it to chance.")
    ] = ()
