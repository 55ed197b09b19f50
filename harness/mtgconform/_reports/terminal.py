"""The report in a terminal: each rule's status, then each failure, then the scores."""

import os
import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from .._paths import CASES
from .._results.model import CaseStory, Result, Results, RuleResult, Status
from .._results.tallies import STATUSES, game_counts, rule_counts, tally
from .._text import counted, one_line, printable
from .terminal_style import Terminal
from .wording import changes, citation, spared

_SECTION_WIDTH = 32
_MOST_ALIKE_ERRORS = 3
_MOST_REASONS = 10

_Key = tuple[str, str]  # a result's case and edition


def report_lines(
    results: Results,
    terminal: Terminal,
    *,
    arguments: Sequence[str] = (),
    logs: Mapping[_Key, str] | None = None,
    known: Collection[_Key] = (),
) -> Iterator[str]:
    """The whole report but the gate's verdict.

    `arguments` go into each command that runs a game again, `logs` has what the engine printed in games
    that ended in an error, and the failures in `known` get a line each instead of the whole account.
    """
    yield from rule_lines(results, terminal)
    yield from _untestable(results, terminal)
    yield from _unsupported(results, terminal)
    yield from _briefly(terminal, "Contested, so not scored", [r for r in results.results if r.contested])
    failed = [r for r in results.results if r.verdict in ("fail", "error") and not r.contested]
    yield from _briefly(terminal, "Known failures", [r for r in failed if (r.case, r.edition) in known])
    news = [r for r in failed if (r.case, r.edition) not in known]
    yield from _failures(results, news, terminal, arguments, logs or {})
    yield from summary_lines(results, terminal)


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
    engine = one_line(f"{results.engine.name} {results.engine.version}".strip())
    yield from terminal.heading(engine, f"suite {one_line(results.suite.version)}{shard}")
    yield from terminal.wrap("  Games       ", tally(game_counts(results)))
    yield from terminal.wrap("  Rules       ", _rule_score(results.rules))
    left_out = any(rule.status == "incomplete" for rule in results.rules)
    if not selection.paths or not left_out:
        documented = [
            f"{score} {noun}"
            for score, noun in ((scores.documented, "testable rules"), (scores.examples, "game examples"))
            if score.total
        ]
        if documented:
            moot = sum(one.contested and one.status != "pass" for one in results.examples)
            aside = f"; the rest include {counted(moot, 'contested example')}" if moot else ""
            yield from terminal.wrap("  Documented  ", f"{' and '.join(documented)} pass{aside}")
    if left_out:
        note = "A rule is incomplete when some of its games were left out of this run."
        yield from terminal.wrap("  ", note, dim=True)
    if any(rule.status == "blocked" for rule in results.rules):
        note = "A rule is blocked when a game that cites it failed or crashed for another cause."
        yield from terminal.wrap("  ", note, dim=True)


def failure_lines(
    alike: Sequence[Result],
    story: CaseStory | None,
    terminal: Terminal,
    arguments: Sequence[str],
    log: str = "",
) -> Iterator[str]:
    """The account of one game that went the same way in these editions, and how to run it again."""
    yield from _failure(alike, story, terminal)
    for number, line in enumerate(printable(log).splitlines()):
        yield f"  {terminal.dim('printed ' if number == 0 else ' ' * 8)}  {terminal.dim(line)}"
    yield f"  {terminal.dim('again')}     {_command(alike, story, arguments)}"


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
    reasons = Counter(r.message for r in results.results if r.verdict == "unsupported" and not r.contested)
    if not reasons:
        return
    yield from terminal.heading("Unsupported", counted(reasons.total(), "game"))
    commonest = reasons.most_common(_MOST_REASONS)
    for reason, count in commonest:
        yield from terminal.wrap(f"  {count:{len(str(commonest[0][1]))}}  ", one_line(reason))
    if rest := len(reasons) - len(commonest):
        yield from terminal.wrap("  ", f"and {counted(rest, 'other reason')}; --json has them all", dim=True)


def _briefly(terminal: Terminal, title: str, listed: Sequence[Result]) -> Iterator[str]:
    if listed:
        yield from terminal.heading(title, counted(len(listed), "game"))
    for (case, verdict, reason), alike in groupby(listed, key=lambda r: (r.case, r.verdict, r.reason)):
        text = f"{case} ({', '.join(result.edition for result in alike)}){f': {reason}' if reason else ''}"
        yield from terminal.wrap(f"  {terminal.mark(verdict)}  ", one_line(text))


def _failures(
    results: Results,
    failed: Sequence[Result],
    terminal: Terminal,
    arguments: Sequence[str],
    logs: Mapping[_Key, str],
) -> Iterator[str]:
    if not failed:
        return
    yield from terminal.heading("Failures", counted(len(failed), "game"))
    stories = {story.id: story for story in results.cases}
    shown: Counter[str] = Counter()
    hidden: Counter[str] = Counter()
    for _, group in groupby(failed, key=lambda r: (r.case, r.verdict, r.message, r.step)):
        alike = list(group)
        first = alike[0]
        if first.verdict == "error":
            shown[first.message] += 1
            if shown[first.message] > _MOST_ALIKE_ERRORS:
                hidden[first.message] += len(alike)
                continue
        yield ""
        log = logs.get((first.case, first.edition), "")
        yield from failure_lines(alike, stories.get(first.case), terminal, arguments, log)
    for message, count in hidden.items():
        yield ""
        text = f"{counted(count, 'more game')}: {one_line(message)}"
        yield from terminal.wrap(f"{terminal.mark('error')}  ", text)


def _failure(alike: Sequence[Result], story: CaseStory | None, terminal: Terminal) -> Iterator[str]:
    def field(name: str, text: str) -> Iterator[str]:
        return terminal.wrap(f"  {terminal.dim(name.ljust(8))}  ", one_line(text))

    first = alike[0]
    yield f"{terminal.mark(first.verdict)}  {terminal.bold(one_line(first.case))}"
    if story:
        yield from terminal.wrap("  ", one_line(story.title))
    yield from field("rules", "; ".join(f"{', '.join(r.rules)} of {r.edition}" for r in alike))
    if any(map(spared, alike)):
        yield from field("charged", f"to {citation(alike)}")
    if story:
        place = f"{_file(story)}:{first.step.line if first.step else story.line}"
        yield f"  {terminal.dim('at')}        {one_line(place)}"
    if first.step:
        yield from field(f"step {first.step.number}", first.step.text)
    for mismatch in first.mismatches:
        yield from field("wrong", mismatch.subject)
        yield from terminal.wrap(
            f"{' ' * 14}{terminal.paint('expected', 'pass')}  ", one_line(mismatch.expected)
        )
        yield from terminal.wrap(
            f"{' ' * 14}{terminal.paint('actual', 'fail')}    ", one_line(mismatch.actual)
        )
    if not first.mismatches:
        yield from field("why", first.message)
    for change in changes(first):
        yield from field("changed", change)
    if first.reason:
        yield from field("known", first.reason)


def _file(story: CaseStory) -> str:
    """A path that opens from here."""
    if not story.bundled:
        return story.file
    path = CASES.parent / story.file
    return min(os.path.relpath(path), str(path), key=len)


def _command(alike: Sequence[Result], story: CaseStory | None, arguments: Sequence[str]) -> str:
    words = [alike[0].case]
    if story and not story.bundled:
        file = f"./{story.file}" if story.file.startswith("-") else story.file
        words = [file, *words] if "/" in story.id else [file]
    editions = [word for result in alike for word in ("--edition", result.edition)]
    return one_line(shlex.join(["mtgconform", "run", *words, *editions, *arguments]))
