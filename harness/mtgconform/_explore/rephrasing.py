"""The same game, for an engine that puts a player's several picks as one question or in another order."""

from collections.abc import Iterator

from msgspec.structs import replace

from .drafts import Draft
from .listing import Node


def rephrasings(draft: Draft) -> Iterator[Draft]:
    """They expect all that it does, so an engine that passes one of them has done the same."""
    for rephrase in (_as_one, _backwards):
        steps = [
            step | {"choices": rephrase(step["choices"])}
            if isinstance(step, dict) and _has_several(step)
            else step
            for step in draft.steps
        ]
        if steps != draft.steps:
            yield replace(draft, steps=steps)


def _picks(choices: list[Node]) -> list[Node]:
    return [one for one in choices if one.get("pick")]


def _has_several(step: Node) -> bool:
    picks = _picks(step.get("choices", []))
    return len(picks) > 1 and len({one["by"] for one in picks}) == 1


def _as_one(choices: list[Node]) -> list[Node]:
    picks = _picks(choices)
    whole = {"by": picks[0]["by"], "pick": [ref for one in picks for ref in one["pick"]]}
    return [*(one for one in choices if not one.get("pick")), whole]


def _backwards(choices: list[Node]) -> list[Node]:
    picks = _picks(choices)
    return [picks.pop() if one.get("pick") else one for one in choices]
