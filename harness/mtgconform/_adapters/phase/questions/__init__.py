"""phase's prompts as the protocol's questions."""

from ....kit import LackingError
from ..table import Table

# Each registers its prompts.
from . import cards, combat, costs, effects, keywords, playing, pregame, targets, values  # noqa: F401
from .asking import TRANSLATORS, Ask

__all__ = ["Ask", "question"]


def question(table: Table, *, announcing: bool) -> Ask:
    kind, data = table.prompt()
    if not announcing and (begun := playing.being_cast(table)) and begun[0] in table.ids.cards:
        return playing.play(table, data, {begun[0]: None}, None)
    if kind not in TRANSLATORS:
        raise LackingError(f"the adapter has no translation for phase's prompt {kind}")
    return TRANSLATORS[kind](table, data)
