"""From the verdicts on games to the statuses of rules and examples, and from those to scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from .model import ExampleResult, Result, Results, RuleResult, Score, Scores, Status

NO_SCORES = Scores(
    rules=Score(passed=0, total=0),
    editions={},
    documented=Score(passed=0, total=0),
    examples=Score(passed=0, total=0),
)


def bearing(game: Result, *, charged: bool) -> Status:
    """What one game says of a rule that it cites. A failure that is not `charged` to it says nothing."""
    if game.verdict == "fail" or game.verdict == "error":
        return "fail" if charged else "blocked"
    return game.verdict


def status_of(verdicts: Sequence[Status], games: int) -> Status:
    """The status of a rule that has `games` games, from the `bearing` of those that were played."""
    if "fail" in verdicts:
        return "fail"
    if "blocked" in verdicts:
        return "blocked"
    if len(verdicts) < games:
        return "incomplete"
    if not verdicts:
        return "untested"
    if "unsupported" not in verdicts:
        return "pass"
    return "partial" if "pass" in verdicts else "unsupported"


def scored(draft: Results) -> Results:
    """Put the results in order, and work out every status and score afresh from them."""
    by_rule: defaultdict[tuple[str, str], list[Status]] = defaultdict(list)
    by_example: defaultdict[tuple[str, bool], list[Status]] = defaultdict(list)
    for result in draft.results:
        broken = result.broken
        for example in result.examples:
            failed = bool(broken) or (result.contested and result.verdict == "fail")
            by_example[example, result.contested].append(bearing(result, charged=failed))
        if not result.contested:
            for number in result.rules:
                by_rule[result.edition, number].append(bearing(result, charged=number in broken))
    rules = tuple(_judged_rule(rule, by_rule[rule.edition, rule.number]) for rule in draft.rules)
    examples = tuple(_judged_example(one, by_example[one.id, one.contested]) for one in draft.examples)
    return replace(
        draft,
        results=tuple(sorted(draft.results, key=lambda result: (result.case, result.edition))),
        cases=tuple(sorted(draft.cases, key=lambda story: story.id)),
        rules=rules,
        examples=examples,
        scores=Scores(
            rules=rule_score(rules),
            editions={
                edition: rule_score(rule for rule in rules if rule.edition == edition)
                for edition in draft.selection.editions
            },
            documented=_documented_score(rules),
            examples=_score(one.status == "pass" for one in examples if one.status != "untestable"),
        ),
    )


def rule_score(rules: Iterable[RuleResult]) -> Score:
    """How many of these rules pass, out of those that have a game."""
    return _score(rule.status == "pass" for rule in rules if rule.games)


def _judged_rule(rule: RuleResult, verdicts: Sequence[Status]) -> RuleResult:
    untestable = rule.reason and not rule.games
    return replace(rule, status="untestable" if untestable else status_of(verdicts, rule.games))


def _judged_example(example: ExampleResult, verdicts: Sequence[Status]) -> ExampleResult:
    return replace(example, status="untestable" if example.reason else status_of(verdicts, example.games))


def _documented_score(rules: Iterable[RuleResult]) -> Score:
    holds: dict[str, bool] = {}
    for rule in rules:
        for documented in rule.documents:
            holds[documented] = holds.get(documented, True) and rule.status == "pass"
    return _score(holds.values())


def _score(passes: Iterable[bool]) -> Score:
    counted = list(passes)
    return Score(passed=sum(counted), total=len(counted))
