"""The report in a terminal: everything if that is short or asked for, and otherwise an overview."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby, islice

from .._results.model import Result, Results, RuleResult, Status
from .._results.tallies import STATUSES, game_counts, rule_counts, tally
from .._text import counted, one_line
from .causes import causes_of, failed, gaps_of
from .terminal_failures import Key, failures_in_full
from .terminal_overview import cause_lines, chapter_lines, gap_lines, next_lines
from .terminal_style import Terminal

_SECTION_WIDTH = 32
MOST_LINES = 70  # with the gate's lines, the output then stays within about a hundred
_MOST_FOR_FAILURES = 32


def report_lines(
    results: Results,
    terminal: Terminal,
    *,
    arguments: Sequence[str] = (),
    logs: Mapping[Key, str] | None = None,
    known: Collection[Key] = (),
    details: bool = False,
) -> Iterator[str]:
    """The report but the gate's verdict.

    `arguments` go into each command that runs a game again, `logs` has what the engine printed in games
    that ended in an error, and the failures in `known` get a line each instead of the whole account.
    """
    failures = failed(results)
    old = [game for game in failures if (game.case, game.edition) in known]
    new = [game for game in failures if (game.case, game.edition) not in known]

    def accounts() -> Iterator[str]:
        return failures_in_full(results, new, terminal, arguments, logs or {})

    def everything() -> Iterator[str]:
        yield from rule_lines(results, terminal)
        yield from _untestable(results, terminal)
        yield from _unsupported(results, terminal)
        yield from _briefly(terminal, "Contested, so not scored", [r for r in results.results if r.contested])
        yield from _briefly(terminal, "Known failures", old)
        yield from accounts()

    if details or fits(everything(), MOST_LINES):
        yield from everything()
        yield from summary_lines(results, terminal)
        return
    stories = {story.id: story for story in results.cases}
    old_causes, new_causes = causes_of(old, stories), causes_of(new, stories)
    yield from chapter_lines(results, terminal)
    yield from gap_lines(results, terminal)
    yield from cause_lines("Known failures", old_causes, results, terminal, most=2 if new else 10)
    if fits(accounts(), _MOST_FOR_FAILURES):
        yield from accounts()
    else:
        yield from cause_lines("Failures by likely cause", new_causes, results, terminal, most=10)
    yield from summary_lines(results, terminal)
    yield from next_lines(new_causes or old_causes, stories, terminal, arguments)


def fits(lines: Iterator[str], most: int) -> bool:
    return next(islice(lines, most, None), None) is None


def rule_lines(results: Results, terminal: Terminal) -> Iterator[str]:
    """Each rule's status, by edition and section."""
    widest = max((len(rule.section) for rule in results.rules), default=0)
    width = min(widest, _SECTION_WIDTH, terminal.width // 3)
    for edition, rules in groupby(results.rules, key=lambda rule: rule.edition):
        listed = [rule for rule in rules if rule.status != "untestable"]  # those follow, with reasons
        yield from terminal.heading(f"Edition {one_line(edition)}", _rule_score(listed))
        for section, members in groupby(listed, key=lambda rule: rule.section):
            by_status: defaultdict[Status, list[str]] = defaultdict(list)
            for rule in members:
                by_status[rule.status].append(one_line(rule.number).replace(" ", "\0"))
            label = terminal.fit(one_line(section), width)
            for status in STATUSES:
                if status in by_status:
                    lead = f"  {label}  {terminal.mark(status)}  "
                    for line in terminal.wrap(lead, " ".join(by_status[status])):
                        yield line.replace("\0", " ")  # `MTR 3.15` stays on one line
                    label = " " * width


def summary_lines(results: Results, terminal: Terminal) -> Iterator[str]:
    """The counts of games, and the scores with their denominators."""
    selection, scores = results.selection, results.scores
    shard = f", shard {selection.shard.index}/{selection.shard.count}" if selection.shard else ""
    shard += f", profile {one_line(' and '.join(selection.profiles))}" if selection.profiles else ""
    engine = one_line(f"{results.engine.name} {results.engine.version}".strip())
    yield from terminal.heading(engine, f"suite {one_line(results.suite.version)}{shard}")
    yield from terminal.wrap("  Games       ", tally(game_counts(results)))
    yield from terminal.wrap("  Rules       ", _rule_score(results.rules))
    left_out = any(rule.status == "incomplete" for rule in results.rules)
    if not selection.paths or not left_out:
        named = {"testable rules of older editions": scores.documented, "game examples": scores.examples}
        documented = [f"{score} {noun}" for noun, score in named.items() if score.total]
        if documented:
            moot = sum(one.contested and one.status != "pass" for one in results.examples)
            aside = f"; the rest include {counted(moot, 'contested example')}" if moot else ""
            yield from terminal.wrap("  Documented  ", f"{' and '.join(documented)} pass{aside}")
    if selection.other_editions:
        note = f"Not played: {counted(selection.other_editions, 'game')} written for other editions."
        yield from terminal.wrap("  ", note, dim=True)
    if left_out:
        note = "A rule is incomplete when some of its games were left out of this run."
        yield from terminal.wrap("  ", note, dim=True)
    if any(rule.status == "blocked" for rule in results.rules):
        note = "A rule is blocked when a game that cites it failed or crashed for another cause."
        yield from terminal.wrap("  ", note, dim=True)


def verdict_lines(breaches: Sequence[str], terminal: Terminal) -> Iterator[str]:
    """Whether the gate holds, and why not."""
    yield ""
    if breaches:
        yield from terminal.wrap(f"{terminal.mark('fail', 'FAILED')}: ", one_line("; ".join(breaches)))
    else:
        yield terminal.mark("pass", "PASSED")


def _rule_score(rules: Sequence[RuleResult]) -> str:
    counts = rule_counts(rules)
    score = f"{counts.get('pass', 0)} of {counted(sum(counts.values()), 'rule')} pass"
    return ", ".join([score, *(f"{count} {status}" for status, count in counts.items() if status != "pass")])


def _untestable(results: Results, terminal: Terminal) -> Iterator[str]:
    alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for rule in results.rules:
        if rule.status == "untestable":
            alike[rule.edition, rule.reason].append(rule.number)
    rows = [(edition, f"{' '.join(numbers)}: {reason}") for (edition, reason), numbers in alike.items()]
    rows += [
        (example.edition, f"{example.rule}, example {example.id}: {example.reason}")
        for example in results.examples
        if example.status == "untestable"
    ]
    if rows:
        yield from terminal.heading("Untestable in a game")
    for edition, text in rows:
        yield from terminal.wrap(f"  {one_line(edition)}  ", one_line(text), dim=True)


def _unsupported(results: Results, terminal: Terminal) -> Iterator[str]:
    gaps = gaps_of(results)
    if gaps:
        yield from terminal.heading("Unsupported", counted(sum(len(games) for _, games in gaps), "game"))
    for reason, games in gaps:
        yield from terminal.wrap(f"  {len(games):{len(str(len(gaps[0][1])))}}  ", one_line(reason))


def _briefly(terminal: Terminal, title: str, listed: Sequence[Result]) -> Iterator[str]:
    if listed:
        yield from terminal.heading(title, counted(len(listed), "game"))
    for (case, verdict, reason), alike in groupby(listed, key=lambda r: (r.case, r.verdict, r.reason)):
        text = f"{case} ({', '.join(result.edition for result in alike)}){f': {reason}' if reason else ''}"
        yield from terminal.wrap(f"  {terminal.mark(verdict)}  ", one_line(text))
