"""Marking the code that carries out a rule. The marks are read from the source, so play pays nothing."""

from collections.abc import Callable
from typing import TypeVar

NUMBERED_AS = "2026-04"
"""The edition whose rule numbers this package uses."""

_Code = TypeVar("_Code")


def rule(*numbers: str, when: bool | None = None) -> Callable[[_Code], _Code]:
    """Mark a function or a method as these rules.

    They count as applied when it does or finds something or, with `when`, if the result is that true or
    false. A statement anywhere that ends in a comment of rule numbers, such as `# 508.1f`, stands for those
    rules instead.
    """
    return lambda code: code
