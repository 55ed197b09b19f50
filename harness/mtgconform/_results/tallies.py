"""How many rules have each status, and how many games each verdict."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from .model import Results, RuleResult, Status

STATUSES: tuple[Status, ...] = get_args(Status)


def rule_counts(rules: Iterable[RuleResult]) -> dict[str, int]:
    """How many of the scored rules have each status."""
    counts = Counter(rule.status for rule in rules if rule.games)
    return {status: counts[status] for status in STATUSES if counts[status]}


def game_counts(run: Results) -> dict[str, int]:
    counts = Counter("contested" if game.contested else game.verdict for game in run.results)
    counts["skipped"] = len(run.skipped)
    words = ("pass", "fail", "error", "unsupported", "contested", "skipped")
    return {word: counts[word] for word in words if counts[word]}


def tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {word}" for word, count in counts.items()) or "none"
