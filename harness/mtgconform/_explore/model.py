"""What an exploration finds, as `--json` writes it (schemas/exploration.schema.json)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Status = Literal["agrees", "differs", "unsupported", "error"]
Side = Literal["reference", "engine"]


class Difference(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The smallest game that was found in which the engines differ."""

    case: Annotated[str, Meta(description="The name of its file in the `--out` folder.")]
    steps: int
    cause: Annotated[str, Meta(description="The ability that it turns on, or else what goes wrong.")]
    edited: Annotated[bool, Meta(description="That file had been edited, and was left as it was.")] = False


class ExploredCard(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It `agrees` only if each of its abilities made a difference in a game that both played alike."""

    name: str
    status: Status
    by: Annotated[Side | None, Meta(description="Which side lacks something, or erred.")] = None
    message: Annotated[str, Meta(description="Why it does not agree.")] = ""
    games: Annotated[int, Meta(description="How many both engines played to the same end.")] = 0
    difference: Difference | None = None


class Cause(Struct, frozen=True):
    """The cards that differ for what looks like one reason."""

    cause: str
    cards: list[str]


class Explored(Struct, frozen=True):
    """The engine, as it names itself."""

    name: str
    version: str


class Exploration(Struct, frozen=True, kw_only=True):
    """What `mtgconform explore --json` writes."""

    format: int = 1
    engine: Explored
    seed: int
    edition: str
    shard: Annotated[str | None, Meta(description="`I/N`, if only that part was explored.")]
    complete: Annotated[bool, Meta(description="False if it was interrupted.")]
    totals: dict[Status, int]
    causes: Annotated[list[Cause], Meta(description="The commonest first.")]
    cards: Annotated[list[ExploredCard], Meta(description="In order of name.")]

    @property
    def holds(self) -> bool:
        return bool(self.totals["agrees"]) and not self.totals["differs"] and not self.totals["error"]
