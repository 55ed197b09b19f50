"""The doctor's findings in words."""

import json
import shlex
from collections.abc import Iterator, Sequence

from .._reports.terminal_style import Terminal
from .._text import one_line, printable
from .examination import Finding
from .second_opinion import Json, second_opinion

_MOST_LINES = 60  # of one message
_MOST_LOG_LINES = 15
_LONGEST_LINE = 400


def is_wrong(finding: Finding) -> bool:
    return finding.verdict in ("fail", "error")


def is_ready(findings: Sequence[Finding]) -> bool:
    """Whether the basics work, and the rest either works or says that it doesn't."""
    return not any(is_wrong(each) or (each.check.basic and each.verdict != "pass") for each in findings)


def next_to_do(findings: Sequence[Finding]) -> Finding | None:
    """The basics in order, then whatever is wrong, then whatever is lacking."""
    undone = [each for each in findings if each.verdict not in ("pass", "untested")]
    return min(
        undone,
        key=lambda each: (not each.check.basic, not (each.check.basic or is_wrong(each))),
        default=None,
    )


def row(terminal: Terminal, finding: Finding) -> str:
    check = finding.check
    waits = f" (needs {check.needs})" if finding.verdict == "untested" else ""
    return (
        f"  {terminal.mark(finding.verdict, finding.verdict.ljust(12))} {check.name:<13}{check.title}{waits}"
    )


def details(terminal: Terminal, finding: Finding) -> Iterator[str]:
    check = finding.check
    yield from terminal.heading(
        check.title if finding.verdict == "pass" else f"Next: {check.title}", check.name
    )
    if finding.message:
        yield from terminal.wrap(f"  {terminal.mark(finding.verdict)}: ", one_line(finding.message)[:2000])
        yield ""
    yield from terminal.wrap("  ", check.advice)
    if finding.verdict == "pass":
        for exchange in finding.exchanges:
            yield from _message(terminal, "Request", json.loads(exchange.request))
            yield from _message(terminal, "Its reply", json.loads(exchange.reply or "null"))
    elif finding.exchanges:
        opinion = second_opinion(finding)
        if opinion.after:
            yield from _message(terminal, "After", opinion.after)
        yield from _message(terminal, "Request", opinion.request)
        # A crash or a malformed line reaches us as a `failure` that the adapter never sent.
        broken = opinion.got is None or opinion.got["type"] == "failure"
        yield from _message(terminal, "Its reply", None if broken else opinion.got)
        if opinion.would_do:
            yield from _message(terminal, "A reply that would do", opinion.would_do)
        else:
            yield from ("", "  The reference engine gave no reply to compare it with.")
    if is_wrong(finding) and finding.log:
        yield from ("", f"  {terminal.bold('The last that it printed')}")
        for line in printable(finding.log).splitlines()[-_MOST_LOG_LINES:]:
            yield f"    {_cut(line)}"


def conclusion(terminal: Terminal, findings: Sequence[Finding], arguments: Sequence[str]) -> Iterator[str]:
    passed = sum(each.verdict == "pass" for each in findings)
    yield ""
    if not is_ready(findings):
        yield f"{passed} of {len(findings)} checks pass. Fix the one above, and run this again."
        return
    yield f"{passed} of {len(findings)} checks pass, and none went wrong. For a report on each rule:"
    yield one_line(f"  {shlex.join(['mtgconform', 'run', *arguments])}")


def _message(terminal: Terminal, label: str, message: Json | None) -> Iterator[str]:
    yield from ("", f"  {terminal.bold(label)}")
    lines = ["(none that can be used; see the reason above)"]
    if message:
        lines = _laid_out(message, terminal.width - 4)
    yield from (f"    {_cut(printable(line))}" for line in lines[:_MOST_LINES])
    if len(lines) > _MOST_LINES:
        yield f"    ({len(lines) - _MOST_LINES} more lines)"


def _laid_out(value: object, width: int, key: str = "") -> list[str]:
    """JSON that is broken into lines only where it is too wide, with short neighbours sharing a line."""
    flat = key + json.dumps(value, ensure_ascii=False)
    if len(flat) < width or not isinstance(value, dict | list) or not value:
        return [flat]
    if isinstance(value, dict):
        brackets, parts = (
            "{}",
            [_laid_out(item, width - 2, f"{json.dumps(k)}: ") for k, item in value.items()],
        )
    else:
        brackets, parts = "[]", [_laid_out(item, width - 2) for item in value]
    lines: list[str] = []
    joinable = False
    for part in parts:
        simple = len(part) == 1 and "{" not in part[0]
        if lines:
            lines[-1] += ","
        if joinable and simple and len(lines[-1]) + len(part[0]) + 1 < width:
            lines[-1] += f" {part[0]}"
        else:
            lines += [f"  {line}" for line in part]
        joinable = simple
    return [key + brackets[0], *lines, brackets[1]]


def _cut(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}..."
