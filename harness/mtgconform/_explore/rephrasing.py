"""The same game, for an engine that asks for a player's several picks in another order."""

from msgspec.structs import replace

from .drafts import Draft
from .listing import Node


def with_picks_backwards(draft: Draft) -> Draft:
    """It expects all that the draft does, so an engine that passes it has done the same."""
    steps = [
        step | {"choices": _backwards(step["choices"])}
        if isinstance(step, dict) and "choices" in step
        else step
        for step in draft.steps
    ]
    return replace(draft, steps=steps)


def _backwards(choices: list[Node]) -> list[Node]:
    picks = [one for one in choices if one.get("pick")]
    if len({one["by"] for one in picks}) != 1:
        return choices
    return [picks.pop() if one.get("pick") else one for one in choices]
