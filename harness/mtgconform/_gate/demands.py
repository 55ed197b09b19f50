"""What a gate may ask for besides verdicts: rules that must pass, and a least score."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from .._errors import CommandError
from .._results.model import Results
from .._results.scores import rule_score
from .._rules.numbers import normalize, takes_in
from .changes import listed
from .scope import Surroundings


def read_required(texts: Iterable[str]) -> tuple[str, ...]:
    numbers = []
    for text in texts:
        if (number := normalize(text)) is None:
            raise CommandError(f"--require takes a rule or a section, such as 800.4a or 801, not {text!r}")
        numbers.append(number)
    return tuple(dict.fromkeys(numbers))


def read_min_score(text: str) -> Fraction:
    """`80%`, `80` and `0.8` are all four in five."""
    found = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})\s*(%?)\s*", text)
    if not found or (number := Fraction(found[1])) > 100:
        raise CommandError(f"--min-score takes a percentage from 0 to 100, such as 80%, not {text!r}")
    return number / 100 if found[2] or number > 1 else number


def unmet_rules(results: Results, required: Iterable[str], surroundings: Surroundings) -> Iterator[str]:
    """A rule is excused only so far as its games were left out by selecting others."""
    skipped = _skipped_rules(results)
    not_passed = {
        (game.edition, number)
        for game in results.results
        if game.verdict != "pass"
        for number in game.rules
        if not game.contested
    }
    for selector in required:
        rules = [rule for rule in results.rules if rule.games and takes_in(selector, rule.number)]
        unmet = [
            f"{rule.number} of {rule.edition} ({'skipped' if key in skipped else rule.status})"
            for rule in rules
            if (key := (rule.edition, rule.number)) in not_passed or key in skipped
        ]
        if not rules and results.complete and not _is_tested(selector, results, surroundings):
            unmet = [f"{selector} (no game tests it)"]
        if unmet:
            yield f"required, but not passing: {listed(unmet)}"


def unmet_score(results: Results, least: Fraction | None) -> Iterator[str]:
    """Over the rules that the run could judge. A shard has no score of its own, so `merge` judges it."""
    if least is None or results.selection.shard:
        return
    skipped = _skipped_rules(results)
    lacking = {(one.edition, n) for one in results.results if one.verdict == "unsupported" for n in one.rules}
    score = rule_score(
        rule
        for rule in results.rules
        if rule.status != "incomplete" or (key := (rule.edition, rule.number)) in skipped or key in lacking
    )
    if score.total and (share := Fraction(score.passed, score.total)) < least:
        percent = int(share * 1000) / 10  # rounded down, so that it never reads as enough
        yield f"{score} rules pass ({percent:g}%), below the minimum score of {float(least * 100):g}%"


def _skipped_rules(results: Results) -> set[tuple[str, str]]:
    return {(game.edition, number) for game in results.skipped for number in game.rules}


def _is_tested(selector: str, results: Results, surroundings: Surroundings) -> bool:
    return any(
        takes_in(selector, number)
        for game in surroundings.games
        if not game.contested
        for edition in results.engine.implemented
        for number in game.rules.get(edition, ())
    )
