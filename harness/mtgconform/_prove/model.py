"""A proof, as `prove --json` writes it."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from .._errors import CommandError
from .._input.text import read_bytes

CaseStatus = Literal["proven", "unproven", "failing", "unsupported", "contested"]
_MOST_BYTES = 500_000_000


class FaultProof(Struct):
    id: str
    description: str
    rules: dict[str, tuple[str, ...]]
    caught_by: list[str] = field(default_factory=list)
    #: Case id to what went wrong, where the fault gave `error` or `unsupported`. That is no catch.
    crashes: dict[str, str] = field(default_factory=dict)
    #: It spoils games that have nothing to do with its rules, so failing on it is no catch.
    too_broad: bool = False


class CaseProof(Struct):
    id: str
    path: str
    line: int
    rules: dict[str, tuple[str, ...]]
    status: CaseStatus
    message: str = ""  # why it does not pass on the whole engine
    catches: list[str] = field(default_factory=list)
    misses: list[str] = field(default_factory=list)  # faults of its rules that it does not fail on
    #: Faults of rules that it doesn't cite and would catch. Looked for only if it catches nothing else.
    would_catch: list[str] = field(default_factory=list)
    #: Those of `rules` of which it catches a fault.
    proves: dict[str, list[str]] = field(default_factory=dict)
    digest: str = ""  # of the case as it was proven

    def falls_short(self, allowed: Collection[str]) -> bool:
        """`allowed` has the cases that are known to be unproven."""
        return (
            self.id not in allowed
            if self.status == "unproven"
            else self.status not in ("proven", "contested")
        )

    def unproven(self, edition: str) -> list[str]:
        return [number for number in self.rules[edition] if number not in self.proves.get(edition, ())]


class BareRule(Struct):
    """A testable documented rule that no fault breaks."""

    edition: str
    number: str


class Proof(Struct, kw_only=True):
    format: int = 1
    engine: dict[str, str]
    whole_suite: bool
    faults: list[FaultProof]
    cases: list[CaseProof]
    rules_without_fault: list[BareRule]

    def holds(self, allowed: Collection[str]) -> bool:
        return not any(case.falls_short(allowed) for case in self.cases)


def proven_rules(cases: list[CaseProof], edition: str) -> set[str]:
    """Those that a case proves, and that no case which the engine fails or can't play cites."""
    stuck = [case for case in cases if case.status in ("failing", "unsupported")]
    proven = {number for case in cases for number in case.proves.get(edition, ())}
    return proven - {number for case in stuck for number in case.rules.get(edition, ())}


def read_proof(path: Path) -> Proof:
    try:
        proof = msgspec.json.decode(read_bytes(path, _MOST_BYTES), type=Proof)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise CommandError(f"{path} is not a proof that `prove --json` wrote: {error}") from None
    if proof.format != 1:
        raise CommandError(f"{path} has format {proof.format}, which needs a newer mtgconform")
    return proof
