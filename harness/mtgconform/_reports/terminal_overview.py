"""The parts of the short report. Long text is cut and not wrapped, so each part has a fixed most of lines."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from .._results.model import CaseStory, Results, RuleResult
from .._results.scores import rule_score
from .._results.tallies import rule_counts
from .._text import counted, one_line
from .causes import Cause, gaps_of
from .replay import replay
from .terminal_style import Terminal
from .wording import chapter_of, percent

_MOST_GAPS = 8
_MOST_EDITIONS = 6
_TITLE_WIDTH = 34
_LEAST_TITLE_WIDTH = 15
_SCORE_WIDTH = 20  # of a row but for its title and its columns


def chapter_lines(run: Results, terminal: Terminal) -> Iterator[str]:
    """The newest edition by chapter, and a line for each of the others."""
    scored = (rule for rule in run.rules if rule.games)
    editions = [(name, list(rules)) for name, rules in groupby(scored, key=lambda rule: rule.edition)]
    if not editions:
        return
    newest, rules = editions.pop()
    columns = [status for status in rule_counts(run.rules) if status != "pass"]
    heads = "".join(f"  {status}" for status in columns)
    room = max(_LEAST_TITLE_WIDTH, min(_TITLE_WIDTH, terminal.width - _SCORE_WIDTH - len(heads)))

    def row(title: str, members: Sequence[RuleResult]) -> str:
        score, counts = rule_score(members), rule_counts(members)
        rest = "".join(f"  {counts.get(status, ''):>{len(status)}}" for status in columns)
        figures = f"{score.passed:4} of {score.total:<4} {percent(score):>4}{rest}"
        return _cut(f"  {terminal.fit(one_line(title), room)} {figures}", terminal)

    yield from terminal.heading("Rules that pass, by chapter", one_line(f"edition {newest}"))
    if columns:
        yield terminal.dim(_cut(" " * (room + _SCORE_WIDTH) + heads, terminal))
    for title, members in groupby(rules, key=lambda rule: chapter_of(rule.edition, rule.number)):
        yield row(title, list(members))
    yield terminal.bold(row(f"Edition {newest}", rules))
    for name, members_of_edition in editions[::-1][:_MOST_EDITIONS]:
        yield row(f"Edition {name}", members_of_edition)


def gap_lines(run: Results, terminal: Terminal) -> Iterator[str]:
    gaps = gaps_of(run)
    if gaps:
        total = counted(sum(len(games) for _, games in gaps), "game")
        yield from terminal.heading("Unsupported: what blocks most games", total)
    for reason, games in gaps[:_MOST_GAPS]:
        yield _cut(f"  {len(games):4}  {reason}", terminal)
    yield from _rest([len(games) for _, games in gaps[_MOST_GAPS:]], "reason", terminal)


def cause_lines(
    title: str, causes: Sequence[Cause], run: Results, terminal: Terminal, *, most: int
) -> Iterator[str]:
    """Each cause with its number of games, and one of them."""
    if causes:
        yield from terminal.heading(title, counted(sum(len(cause.games) for cause in causes), "game"))
    gists = {(rule.edition, rule.number): rule.gist for rule in run.rules}
    for cause in causes[:most]:
        game = cause.games[0]
        gist = gists.get((game.edition, cause.clue.what.rpartition(" of ")[0]), "")
        note = f": {gist}" if gist and cause.clue.kind == "rule" else ""
        yield _cut(f"  {len(cause.games):4}  {cause.title}{note}", terminal)
        yield terminal.dim(_cut(f"        {game.case}: {game.message}", terminal))
    yield from _rest([len(cause.games) for cause in causes[most:]], "cause", terminal)


def next_lines(
    causes: Sequence[Cause], stories: Mapping[str, CaseStory], terminal: Terminal, arguments: Sequence[str]
) -> Iterator[str]:
    yield from terminal.heading("Next")
    if causes:
        game = causes[0].games[0]
        yield "  Play a game of the largest cause again; --trace shows every message:"
        yield f"    {replay([game], stories.get(game.case), arguments)}"
    yield "  Add --details for every rule and failure, or --html FILE to browse them."


def _rest(sizes: Sequence[int], noun: str, terminal: Terminal) -> Iterator[str]:
    if sizes:
        yield terminal.dim(f"  {sum(sizes):4}  for {counted(len(sizes), f'other {noun}')}")


def _cut(text: str, terminal: Terminal) -> str:
    return terminal.fit(one_line(text), terminal.width).rstrip()
