"""The Markdown report: a job summary for one engine, and the page of faults for several."""

from collections.abc import Iterator, Sequence

from .._results.model import Result, Results
from .._results.scores import rule_score
from .._results.tallies import game_counts, rule_counts, tally
from .._text import counted
from .causes import gaps_of
from .failures import alike, errors_of, faults_of, is_news
from .markdown_text import Block, document, folded, paragraph, table, text
from .matrix import Column, Edition, Matrix, RuleRow, Section
from .wording import changes, citation, cited, percent, spared

_SIGNS = {
    "pass": "✅",
    "fail": "❌",
    "error": "💥",
    "blocked": "🚧",
    "partial": "🟡",
    "incomplete": "⏳",
    "unsupported": "⚪",
}
_CASE_HEAD = ("Rule", "Case", "What should happen", "What happens")


def markdown(runs: Sequence[Results]) -> str:
    return document(_blocks(Matrix(runs)))


def _blocks(matrix: Matrix) -> Iterator[Block]:
    yield paragraph(f"# Rules conformance: {', '.join(text(column.label) for column in matrix.columns)}")
    yield from _gates(matrix)
    yield _scores(matrix)
    for note in filter(None, (*matrix.cautions(), matrix.confirmation())):
        yield paragraph(text(note))
    for column in matrix.columns:
        yield from _failures(matrix, column)
    yield paragraph("## Rules")
    for edition in matrix.editions:
        yield from _edition(edition)
    yield from _unconfirmed(matrix)
    yield from _left_aside(matrix)


def _mark(status: str) -> str:
    return f"{_SIGNS[status]}&nbsp;{status}" if status in _SIGNS else status


def _gates(matrix: Matrix) -> Iterator[Block]:
    """Side by side, only a broken gate is worth a line."""
    alone = len(matrix.columns) == 1
    for column in matrix.columns:
        gate = column.run.gate
        if gate and not gate.holds:
            whose = "" if alone else f" for {text(column.label)}"
            reasons = [f"- {text(breach)}" for breach in gate.breaches]
            yield Block([f"{_SIGNS['fail']} **The gate does not hold{whose}.**", "", *reasons])
        elif gate and alone:
            yield paragraph(f"{_SIGNS['pass']} **The gate holds.**")


def _scores(matrix: Matrix) -> Block:
    runs = [column.run for column in matrix.columns]
    rows = [["Version", *(text(run.engine.version) for run in runs)]]
    if matrix.shared:
        scores = [rule_score(matrix.compared_rules(column)) for column in matrix.columns]
        editions = text(", ".join(edition.name for edition in matrix.shared))
        rows.append([f"Rules of {editions}", *(f"**{score}** {percent(score)}" for score in scores)])
    bold = "" if matrix.shared else "**"
    rows += [
        ["Editions played", *(text(", ".join(run.selection.editions)) for run in runs)],
        [
            "Rules of those editions",
            *(f"{bold}{run.scores.rules}{bold} {percent(run.scores.rules)}" for run in runs),
        ],
        ["Rules by status", *(tally(rule_counts(run.rules)) for run in runs)],
        ["Documented rules of older editions", *(str(run.scores.documented) for run in runs)],
        ["Documented examples", *(str(run.scores.examples) for run in runs)],
        ["Games", *(tally(game_counts(run)) for run in runs)],
        ["Suite", *(text(f"{run.suite.version} ({run.suite.digest[:8]})") for run in runs)],
    ]
    return table(["", *(text(column.label) for column in matrix.columns)], rows)


def _failures(matrix: Matrix, column: Column) -> Iterator[Block]:
    games, label = column.run.results, text(column.label)
    errors = errors_of(column.run)
    if any(game.baseline for game in games):
        if news := alike(filter(is_news, games)):
            yield paragraph(f"## Worse than the baseline in {label}")
            yield _cases(matrix, column, news)
        better = [game for game in games if game.verdict == "pass" and game.baseline not in (None, "pass")]
        if better := [game for game in better if not game.contested]:
            yield paragraph(f"## Better than the baseline in {label}")
            rows = ([text(citation(one)), text(one[0].case), f"{one[0].baseline}"] for one in alike(better))
            yield table(["Rule", "Case that now passes", "Was"], rows)
        games, errors = tuple(game for game in games if not is_news(game)), []

    faults = faults_of(games)
    if faults:
        yield paragraph(f"## Faults in {label}")
        failing = counted(sum(len(fault.games) for fault in faults), "failing game")
        yield paragraph(f"{failing}. Those that share a reason in the baseline are listed together.")
    for number, fault in enumerate((fault for fault in faults if fault.reason), 1):
        yield paragraph(f"### {number}. {label}, {text(citation(fault.games))}")
        yield paragraph(text(fault.reason))
        yield _cases(matrix, column, fault.cases)
    if unexplained := [games for fault in faults if not fault.reason for games in fault.cases]:
        if any(fault.reason for fault in faults):
            yield paragraph(f"### {label}: no reason recorded")
        yield _cases(matrix, column, unexplained)
    if errors:
        yield paragraph(f"## Errors in {label}")
        yield _cases(matrix, column, errors)


def _cases(matrix: Matrix, column: Column, groups: Sequence[Sequence[Result]]) -> Block:
    compared = any(other.outside and other is not column for other in matrix.columns)
    rows = []
    for games in groups:
        game, story = games[0], column.stories.get(games[0].case)
        should = [text(story.title)] if story else []
        should += [f"{text(wrong.subject)}: **{text(wrong.expected) or '…'}**" for wrong in game.mismatches]
        does = [text(f"Step {game.step.number}: {game.step.text}")] if game.step else []
        does += [f"{text(wrong.subject)}: **{text(wrong.actual) or '…'}**" for wrong in game.mismatches]
        if not game.mismatches:
            does.append(("" if game.verdict == "fail" else f"{_mark(game.verdict)}: ") + text(game.message))
        does += map(text, filter(None, (spared(game), *changes(game))))
        rows.append([text(citation(games)), text(game.case), "<br>".join(should), "<br>".join(does)])
        if compared:
            confirmed = matrix.rows[game.case, game.edition].confirmed_by
            rows[-1].append(", ".join(text(one.label) for one in confirmed) or "none")
    return table([*_CASE_HEAD, *(["Confirmed by"] if compared else [])], rows)


def _edition(edition: Edition) -> Iterator[Block]:
    labels = [text(column.label) for column in edition.columns]

    def scores(section: Section) -> list[str]:
        return [text(section.title), *(str(section.score(column)) for column in edition.columns)]

    def statuses(row: RuleRow) -> list[str]:
        cells = [_mark(row.cells[one].status) if one in row.cells else "not run" for one in edition.columns]
        return [text(row.rule.number), *cells, text(row.rule.gist)]

    whole = edition.whole
    yield paragraph(f"### Edition {text(edition.name)}")
    yield table(["Section", *labels], [*map(scores, edition.sections), [f"**{x}**" for x in scores(whole)]])
    yield folded("Each rule", table(["Rule", *labels, "What it says"], map(statuses, whole.rows)))


def _unconfirmed(matrix: Matrix) -> Iterator[Block]:
    outside = [column for column in matrix.columns if column.outside]
    rows = [row for row in matrix.games if row.witnesses and not row.confirmed_by]
    if len(matrix.columns) == 1 or not rows:
        return
    rows.sort(key=lambda row: -len(row.disputed_by))
    cells = (
        [text(citation([game], cited)), text(game.case)]
        + [_mark(verdicts[column].verdict) if column in verdicts else "not run" for column in outside]
        for game, _, verdicts in rows
    )
    yield paragraph("## Not confirmed")
    summary = f"{counted(len(rows), 'game')} that no outside engine passes, the most often failed first"
    yield folded(summary, table(["Rule", "Case", *(text(column.label) for column in outside)], cells))


def _left_aside(matrix: Matrix) -> Iterator[Block]:
    for column in matrix.columns:
        if gaps := gaps_of(column.run):
            yield paragraph(f"## Unsupported in {text(column.label)}")
            rows = ([text(reason), str(len(games)), text(citation(games))] for reason, games in gaps)
            total = counted(sum(len(games) for _, games in gaps), "game")
            yield folded(
                f"{total}, for {counted(len(gaps), 'reason')}", table(["Why", "Games", "Rules"], rows)
            )

    aside = [
        (f"{row.rule.number} of {edition.name}", "untestable", row.rule.reason)
        for edition in matrix.editions
        for row in edition.whole.rows
        if row.rule.status == "untestable"
    ]
    aside += [
        (f"{example.rule} of {example.edition}", f"example {example.id}: tournament policy", example.reason)
        for example, _, _ in matrix.examples
        if example.status == "untestable"
    ]
    aside += [
        (citation([game]), f"case {game.case}: contested", story.contested if story else "")
        for game, story, _ in matrix.games
        if game.contested
    ]
    if aside:
        yield paragraph("## Not scored")
        listed = table(["Rule", "What", "Why"], ([*map(text, row)] for row in aside))
        yield folded("Untestable rules, tournament policy and contested cases", listed)
