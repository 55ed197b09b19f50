"""What a process that plays sends, besides results, to the one that concludes: maybe on another machine."""

import hashlib

from msgspec import Struct

from .._engines.spec import EngineSpec
from .._results.model import Engine


class Source(Struct, frozen=True):
    """A case file."""

    file: str  # relative to the bundled suite, or else to the folder where pytest was started
    bundled: bool
    digest: str


class Collection(Struct, frozen=True):
    """What was collected."""

    started: str  # the `fingerprint` of the engine that it started
    engine: Engine
    editions: tuple[str, ...]
    sources: list[Source]
    selected: set[tuple[str, str]]  # each game and edition that `-k` and the like left in


def fingerprint(engine: EngineSpec) -> str:
    """Tells how an engine was started without telling its options."""
    return hashlib.sha256(ascii((engine.label, engine.options, engine.timeout)).encode()).hexdigest()
