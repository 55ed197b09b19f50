"""What the terminal says of a run against its baseline, and how to go on."""

from collections.abc import Iterator, Sequence

from .._reports.terminal_style import Terminal
from .._results.model import Result
from .._text import counted, one_line
from .changes import Kind, key_of, kind_of, listed, naming_rules, was_played
from .gate import Decision, Gate

_TITLES: dict[Kind, str] = {
    "new": "Not in the baseline",
    "changed": "Changed since the baseline",
    "better": "Better than the baseline",
    "worse": "Worse than the baseline",
}
_MOST_LISTED = 4


def change_lines(
    gate: Gate, decision: Decision, terminal: Terminal, *, details: bool = False
) -> Iterator[str]:
    """Each change, the worst last, and what to do about them."""
    if gone := decision.vanished:
        yield from terminal.heading("Vanished: in the baseline, but not played", counted(len(gone), "game"))
        yield from terminal.wrap("  ", one_line(listed([f"{game} ({edition})" for game, edition in gone])))
    groups: dict[str, list[Result]] = {title: [] for title in _TITLES.values()}
    for game in decision.changes:
        if (kind := kind_of(game)) and not (decision.updated and game.baseline is None):
            groups.setdefault(_title(game, kind), []).append(game)
    for title, games in groups.items():
        if games:
            yield from terminal.heading(title, counted(len(games), "game"))
            yield from _listing(games, terminal, len(games) if details else _MOST_LISTED)
    if notes := list(_notes(gate, decision)):
        yield ""
    for note in notes:
        yield from terminal.wrap("", one_line(note))


def _title(game: Result, kind: Kind) -> str:
    if "case" in game.changed:
        return "The case itself changed since the baseline"
    if kind == "worse" and game.baseline in ("fail", "error"):
        return "Changed: not the failure that the baseline lists"
    return _TITLES[kind]


def _listing(games: Sequence[Result], terminal: Terminal, most: int) -> Iterator[str]:
    for game in games[:most]:
        text = f"{game.case}, {f'was {game.baseline}' if game.baseline else 'not listed'}"
        rules = naming_rules([game]).partition(":")[0]
        yield from terminal.wrap(f"  {terminal.mark(game.verdict)}  ", one_line(f"{text}: {rules}"))
    if len(games) > most:
        yield f"  and {len(games) - most} more"


def _notes(gate: Gate, decision: Decision) -> Iterator[str]:
    results, update = decision.results, f"{gate.prefix}update-baseline"
    new = sum(game.baseline is None and was_played(game) for game in decision.changes)
    if decision.updated:
        yield from _of_update(gate, decision)
    elif gate.update:
        why = "" if results.complete else ", because the run did not finish"
        yield f"{gate.baseline} was not updated{why}."
    elif new:
        games = f"{counted(new, 'game')} {'is' if new == 1 else 'are'} new to {gate.baseline}"
        yield f"{games}. To take in this run's verdicts, add {update}."
    elif any(map(was_played, decision.changes)):
        yield f"To accept these verdicts, update {gate.baseline}: add {update}."
    elif not gate.baseline and any(map(gate.objection, results.results)):
        yield (
            "To accept today's verdicts and break the gate only when one gets worse, record a baseline: "
            f"add {gate.prefix}baseline=FILE {update}."
        )
    if not decision.updated and any(_may_be_rewritten(game, decision) for game in decision.changes):
        yield f"{gate.baseline} has no digest of what got worse, so the case itself may have changed."
    if decision.vanished and not (decision.updated and gate.prune):
        yield f"If those games are meant to be gone, add {update} {gate.prefix}prune-baseline."
    if results.selection.unplayed:
        yield f"To leave out the games of other editions, add {gate.prefix}edition or {gate.prefix}skip."
    if gate.min_score is not None and results.selection.shard:
        yield "A shard has no score of its own; give --min-score to `merge`."


def _may_be_rewritten(game: Result, decision: Decision) -> bool:
    entry = decision.before.entries.get(key_of(game))
    return entry is not None and not entry.digest and kind_of(game) == "worse"


def _of_update(gate: Gate, decision: Decision) -> Iterator[str]:
    assert decision.updated
    old, new = decision.before.entries, decision.updated.entries
    added, removed = len(new.keys() - old.keys()), len(old.keys() - new.keys())
    changed = [game for game in decision.changes if game.baseline and was_played(game)]
    yield f"Updated {gate.baseline}: {added} added, {len(changed)} changed, {removed} removed."
    if stale := sorted({game.case for game in changed if new[key_of(game)].reason}):
        yield f"These keep a reason that was written for another outcome, so check it: {listed(stale)}."
