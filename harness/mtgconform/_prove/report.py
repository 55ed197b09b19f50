"""A proof as lines for a terminal, with what to do about each gap."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from .._reports.terminal_style import Terminal
from .._text import counted, one_line
from .model import CaseProof, FaultProof, Proof, proven_rules
from .proving import FEW

_MOST_LISTED = 5
_MARK = "If the engine carries it out, mark the code that does (docs/proving.md says how)."


def report_lines(
    proof: Proof, terminal: Terminal, paths: Mapping[str, str], allowed: Collection[str]
) -> Iterator[str]:
    """`paths` has each case's file as it opens from here."""
    faults = {fault.id: fault for fault in proof.faults}
    few = len(proof.cases) <= FEW

    def say(text: str, lead: str = "    ") -> Iterator[str]:
        return terminal.wrap(lead, one_line(text))

    def mark(status: str, word: str) -> str:
        return f"{terminal.mark(status, word)}  "

    for case in proof.cases:
        lines: Iterator[str] = iter(())
        if case.status == "proven" and case.id in allowed:
            yield from say(f"{case.id}: it need no longer be listed as unproven", mark("pass", "proven"))
        elif case.status == "proven" and few:
            yield from say(case.id, mark("pass", "proven"))
            lines = _catches(case, faults)
        elif case.status == "contested" and few:
            yield from say(f"{case.id}: not scored, so it needs no proof", mark("untested", "contested"))
        elif case.falls_short(allowed):
            yield mark("fail", case.status) + one_line(f"{case.id}  {paths[case.id]}:{case.line}")
            lines = _advice(case, faults, paths[case.id])
        for line in lines:
            yield from say(line.removeprefix("- "), "    - " if line.startswith("- ") else "    ")
    yield ""
    word = "PROVEN" if proof.holds(()) else "AS LISTED"
    yield from say(
        _summary(proof), mark("pass", word) if proof.holds(allowed) else mark("fail", "NOT PROVEN")
    )


def _catches(case: CaseProof, faults: Mapping[str, FaultProof]) -> Iterator[str]:
    yield "It fails when its rules are broken in these ways:"
    yield from _some([told(faults[id]) for id in case.catches])
    if left := case.unproven(newest := max(case.rules)):
        yield f"It catches no fault of {_rules({newest: left})}. Cite only the rules that it shows."


def _advice(case: CaseProof, faults: Mapping[str, FaultProof], path: str) -> Iterator[str]:
    if case.status == "failing":
        yield f"It must first pass with no rule broken. {case.message}"
        yield f"`mtgconform explain {path}` tells the game."
        return
    if case.status == "unsupported":
        yield f"The engine can't play it, so it can't be proven. {case.message}"
        return
    if case.misses:
        yield f"It catches no fault of {_rules(case.rules)}. Expect something that one of these gets wrong:"
        yield from _some([told(faults[id]) + _why_missed(case, faults[id]) for id in case.misses])
    else:
        yield f"No fault breaks {_rules(case.rules)} yet. {_MARK}"
    if case.would_catch:
        yield "It does fail on these. If one is what the case is about, cite that rule too:"
        yield from _some(
            list({_rules(faults[id].rules): told(faults[id]) for id in case.would_catch}.values())
        )


def _why_missed(case: CaseProof, fault: FaultProof) -> str:
    if case.id in fault.crashes:
        return f" (no catch, as it gives {fault.crashes[case.id]})"
    return " (no catch, as it spoils unrelated games too)" if fault.too_broad else ""


def _some(lines: Sequence[str]) -> Iterator[str]:
    yield from (f"- {line}" for line in lines[:_MOST_LISTED])
    if len(lines) > _MOST_LISTED:
        yield f"- and {len(lines) - _MOST_LISTED} more, which --json lists"


def told(fault: FaultProof) -> str:
    return f"{fault.description} ({_rules(fault.rules)}; fault={fault.id})"


def _rules(rules: Mapping[str, Sequence[str]]) -> str:
    """Those of the newest edition."""
    return f"{', '.join(rules[max(rules)])} of {max(rules)}" if rules else "no rule"


def _summary(proof: Proof) -> str:
    scored = [case for case in proof.cases if case.status != "contested"]
    proven = sum(case.status == "proven" for case in scored)
    parts = [f"{proven} of {counted(len(scored), 'case')} proven"]
    if newest := max((edition for case in scored for edition in case.rules), default=None):
        cited = {number for case in scored for number in case.rules.get(newest, ())}
        parts.append(
            f"{len(proven_rules(scored, newest))} of {counted(len(cited), 'cited rule')} of {newest}"
        )
    parts.append(f"{counted(sum(bool(fault.caught_by) for fault in proof.faults), 'fault')} caught")
    if contested := len(proof.cases) - len(scored):
        parts.append(f"{counted(contested, 'contested case')} left out")
    return ", ".join(parts)
