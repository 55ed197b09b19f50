"""What adapters have in common, for those written in Python. docs/kit.md describes it and its JVM twin."""

from pathlib import Path

from ._announcement import Announcement
from ._declarations import Declarations
from ._errors import LackingError, RefusedError, UntranslatableError, replying
from ._ids import IdMap
from ._replay import Replay

#: The folder of the JVM kit's Java source.
JVM_SOURCES = Path(__file__).with_name("jvm")

__all__ = [
    "JVM_SOURCES",
    "Announcement",
    "Declarations",
    "IdMap",
    "LackingError",
    "RefusedError",
    "Replay",
    "UntranslatableError",
    "replying",
]
