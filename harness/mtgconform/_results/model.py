"""The results JSON. Every report is made from it alone.

It holds no times and no trace of how the run was split, so the same engine and suite give the same bytes.
Its text may hold whatever a case or an engine wrote: escape it on the way out.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from .._play.outcome import FailedStep, Mismatch, Table, Verdict

FORMAT = 1

Status = Literal["pass", "fail", "blocked", "partial", "incomplete", "unsupported", "untested", "untestable"]
_Count = Annotated[int, Meta(ge=0)]
_Edition = Annotated[str, Meta(description="An edition of the rules, as `YYYY-MM`.")]


class _Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Engine(_Record, frozen=True, kw_only=True):
    """The engine, as it introduced itself."""

    name: str
    version: str
    editions: Annotated[tuple[str, ...], Meta(description="Those that it asks to be judged by.")] = ()
    on_request: Annotated[
        tuple[str, ...], Meta(description="Those that it plays only if they are named.")
    ] = ()

    @property
    def implemented(self) -> tuple[str, ...]:
        return self.editions + self.on_request


class Suite(_Record, frozen=True, kw_only=True):
    """The cases that the selection was made from."""

    version: Annotated[str, Meta(description="The version of mtgconform, which carries the bundled suite.")]
    digest: Annotated[str, Meta(description="Changes when a case, a card or a catalogue does.")]


class Shard(_Record, frozen=True, kw_only=True):
    """One part of a run that was split with `--shard INDEX/COUNT`."""

    index: Annotated[int, Meta(ge=1)]
    count: Annotated[int, Meta(ge=1)]


class Selection(Struct, frozen=True, kw_only=True):
    """What the run was asked to play."""

    paths: Annotated[
        tuple[str, ...], Meta(description="Files, folders and case ids; none for the whole bundled suite.")
    ] = ()
    ids: Annotated[tuple[str, ...], Meta(description="Those of `paths` that are case ids.")] = ()
    unplayed: Annotated[
        tuple[str, ...], Meta(description="Games asked for that are written for no edition that was played.")
    ] = ()
    editions: Annotated[tuple[str, ...], Meta(description="Those that were played, oldest first.")] = ()
    rules: Annotated[tuple[str, ...], Meta(description="From `--rule`; none for every rule.")] = ()
    shard: Shard | None = None
    profiles: Annotated[tuple[str, ...], Meta(description="From `--profile`; none for every game.")] = ()
    skips: Annotated[tuple[str, ...], Meta(description="The ids and rules given to `--skip`.")] = ()
    other_editions: Annotated[
        _Count, Meta(description="How many games were left out for their editions, `unplayed` among them.")
    ] = 0


class Skipped(_Record, frozen=True, kw_only=True):
    """A game that `--skip` left out, in any shard. The rules that it would count towards can't pass."""

    case: str
    edition: _Edition
    rules: tuple[str, ...]


class Result(_Record, frozen=True, kw_only=True):
    """The verdict on one game in one edition."""

    case: Annotated[str, Meta(description="The case's id, or `id/branch`.")]
    edition: _Edition
    rules: Annotated[tuple[str, ...], Meta(description="The numbers that it cites in this edition.")]
    examples: Annotated[tuple[str, ...], Meta(description="The documented examples that it encodes.")]
    verdict: Verdict
    contested: Annotated[bool, Meta(description="If true, it counts towards no rule and is never gated.")]
    message: Annotated[str, Meta(description="Why it did not pass, in a line that stands alone.")]
    digest: Annotated[
        str, Meta(description="Changes when the game's position, steps or cards do. Older results lack it.")
    ] = ""
    charged: Annotated[
        tuple[str, ...] | None,
        Meta(
            description="For a `fail` or an `error`: those of `rules` that it shows to be broken, perhaps "
            "none. Older results lack it, and are read as charging them all."
        ),
    ] = None
    step: Annotated[FailedStep | None, Meta(description="Where it stopped.")] = None
    mismatches: Annotated[tuple[Mismatch, ...], Meta(description="Expected against actual.")] = ()
    table: Annotated[Table | None, Meta(description="The game where it failed.")] = None
    reason: Annotated[str, Meta(description="Why the verdict is known and accepted, from the baseline.")] = ""
    baseline: Annotated[Verdict | None, Meta(description="The verdict that the baseline lists.")] = None
    changed: Annotated[
        tuple[Literal["case", "failure"], ...],
        Meta(description="What is not as the baseline has it: the case, or where or how the game fails."),
    ] = ()

    @property
    def broken(self) -> tuple[str, ...]:
        """The rules that this game counts against."""
        if self.contested or self.verdict not in ("fail", "error"):
            return ()
        return self.rules if self.charged is None else self.charged


class StoryStep(_Record, frozen=True, kw_only=True):
    """One step of a game in plain words."""

    number: Annotated[int, Meta(description="From 1; a branch counts on from the shared steps.")]
    line: Annotated[int, Meta(description="In the case's file.")]
    text: str
    details: Annotated[tuple[str, ...], Meta(description="Its choices or expectations, one each.")] = ()


class CaseStory(_Record, frozen=True, kw_only=True):
    """What one game is about, whatever the edition and the engine."""

    id: Annotated[str, Meta(description="As `case` in the results.")]
    title: str
    file: Annotated[
        str,
        Meta(
            description="With forward slashes: `cases/...` if it is bundled, and otherwise relative to the "
            "folder where the run was made."
        ),
    ]
    line: Annotated[int, Meta(description="Where the case, or the branch, begins.")]
    bundled: Annotated[bool, Meta(description="Whether it comes with mtgconform.")]
    source: Annotated[str, Meta(description="A URL for the ruling.")] = ""
    notes: str = ""
    contested: Annotated[str, Meta(description="Why the rules don't settle it.")] = ""
    cards: Annotated[tuple[str, ...], Meta(description="The names of the cards that it lists.")] = ()
    profile: Annotated[str, Meta(description="As `--profile` names it. Older results lack it.")] = ""
    setting: Annotated[tuple[str, ...], Meta(description="The variant, range and turn, in words.")] = ()
    table: Annotated[Table | None, Meta(description="The start position.")] = None
    steps: tuple[StoryStep, ...] = ()


class RuleResult(_Record, frozen=True, kw_only=True):
    """The status of one rule of one edition."""

    edition: _Edition
    number: str
    status: Status
    games: Annotated[
        _Count, Meta(description="How many uncontested games cite it, bundled ones left out of the run too.")
    ] = 0
    section: Annotated[str, Meta(description="The heading that it is listed under.")] = ""
    gist: Annotated[str, Meta(description="What it says, in our words, if it is documented.")] = ""
    reason: Annotated[str, Meta(description="Why it is untestable.")] = ""
    documents: Annotated[
        tuple[str, ...],
        Meta(
            description="The testable documented rules that it stands for, as `EDITION NUMBER`: itself, or "
            "the older rules that have this number today."
        ),
    ] = ()


class ExampleResult(_Record, frozen=True, kw_only=True):
    """The status of one documented example, over all the editions that were played."""

    id: str
    edition: _Edition
    rule: str
    status: Annotated[Status, Meta(description="A tournament-policy example is `untestable`.")]
    games: Annotated[_Count, Meta(description="How many games encode it, counting each edition.")] = 0
    contested: Annotated[bool, Meta(description="It has only contested games, and goes by those.")] = False
    reason: Annotated[str, Meta(description="Why it is not a situation in a game.")] = ""


class Score(_Record, frozen=True, kw_only=True):
    """How many have the status `pass`, out of how many."""

    passed: _Count
    total: _Count

    def __str__(self) -> str:
        return f"{self.passed} of {self.total}"


class Scores(_Record, frozen=True, kw_only=True):
    """Scores count rules, never cases."""

    rules: Annotated[Score, Meta(description="Over all that are listed and have a game, in every edition.")]
    editions: Annotated[dict[str, Score], Meta(description="The same, for each edition.")]
    documented: Annotated[
        Score,
        Meta(
            description="The testable documented rules. One passes if it does in its own edition and under "
            "today's number, as far as those editions were played."
        ),
    ]
    examples: Annotated[Score, Meta(description="The documented examples that are game situations.")]


class GateResult(_Record, frozen=True, kw_only=True):
    """What the gate made of the run, with the baseline and flags that it was given."""

    holds: bool
    breaches: Annotated[tuple[str, ...], Meta(description="Why it does not hold, a phrase each.")] = ()


class Results(_Record, frozen=True, kw_only=True):
    """The results of a run of mtgconform on one engine."""

    format: Annotated[int, Meta(ge=1, description="The version of this layout.")]
    engine: Engine
    suite: Suite
    selection: Selection
    complete: Annotated[bool, Meta(description="False if the run was interrupted.")]
    scores: Scores
    results: Annotated[tuple[Result, ...], Meta(description="By case and then edition.")]
    rules: Annotated[tuple[RuleResult, ...], Meta(description="By edition and then number.")]
    examples: tuple[ExampleResult, ...] = ()
    cases: Annotated[tuple[CaseStory, ...], Meta(description="One for each `case` in the results.")] = ()
    skipped: tuple[Skipped, ...] = ()
    gate: GateResult | None = None
