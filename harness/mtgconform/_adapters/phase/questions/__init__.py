"""phase's prompts as the protocol's questions."""

from ....kit import UntranslatableError
from ..table import Table
from . import cards, combat, effects, pregame, targets, values  # noqa: F401 - each registers its prompts
from .asking import TRANSLATORS, Ask

__all__ = ["Ask", "question"]


def question(table: Table) -> Ask:
    kind, data = table.prompt()
    if kind not in TRANSLATORS:  # not `unsupported`: it is the adapter that lacks something, not phase
        raise UntranslatableError(f"the adapter has no translation for phase's prompt {kind}")
    return TRANSLATORS[kind](table, data)
