"""A loaded case: checked, with its references resolved, and ready to be played.

The parts of a game are in `steps`, `expectations` and `references`. Lines count from 1.
"""

from ..protocol import CardFacts, Position, Start
from .references import Value
from .steps import Step


class Game(Value, frozen=True, kw_only=True):
    """One game to play: the whole case, or its shared steps and then one branch."""

    id: str  # `case-id` or `case-id/branch`
    line: int  # of the branch, or else of the case
    position: Position  # ids are the same in every game of a case
    steps: tuple[Step, ...]
    branch: str | None = None
    needs: tuple[str, ...] = ()  # the protocol's optional words that it can't be played without
    setup: int = 0  # how many of `steps` only build the position
    # By index in `steps`, and then by edition: the cited rules that a failure there is charged to.
    shows: dict[int, dict[str, tuple[str, ...]]] = {}  # noqa: RUF012 - msgspec copies an empty default


class Case(Value, frozen=True, kw_only=True):
    id: str
    title: str
    path: str  # as it was reached from the PATH given, so possibly relative
    line: int
    digest: str  # of what it says and the facts of its cards; comments, layout and encoding do not count
    rules: dict[str, tuple[str, ...]]  # by edition, oldest first; with those it carries forward to
    games: tuple[Game, ...]
    facts: dict[str, tuple[CardFacts, ...]]  # by edition: one for each card name in the game
    overridden: dict[str, tuple[str, ...]]  # by edition: the cards that read differently in it
    labels: dict[str, str]  # card id to its `as`
    listed: int  # the case lists the cards c1 to c<listed>; the rest are the Plains of default libraries
    examples: tuple[str, ...] = ()
    source: str | None = None
    notes: str | None = None
    contested: str | None = None
    review: tuple[str, ...] = ()  # why it was not carried forward to an imported edition

    def start(self, game: Game, edition: str, *, explain: bool = False) -> Start:
        """The request that sets a game up. It tells an engine nothing of the case."""
        return Start(edition=edition, position=game.position, facts=self.facts[edition], explain=explain)
