"""All that the page shows, as JSON. Games are referred to by their place in `games`."""

from collections.abc import Iterable
from typing import Any

from msgspec import Raw, Struct, json
from msgspec.structs import asdict

from ..._play.outcome import Table
from ..._results.model import Result
from ..._results.scores import rule_score
from ..._results.tallies import game_counts, rule_counts
from ..._text import printable
from .. import wording
from ..causes import causes_of, failed, gaps_of
from ..matrix import Column, GameRow, Matrix
from ..replay import replay
from .seating import seating

_Places = dict[tuple[str, str], int]


def content(matrix: Matrix) -> bytes:
    """The long lists are encoded an item at a time, so that the whole is never held twice."""
    places = {(row.game.case, row.game.edition): place for place, row in enumerate(matrix.games)}
    columns = matrix.columns
    compared = [edition.name for edition in matrix.shared or matrix.editions]
    page = {
        "meanings": wording.MEANINGS,
        "cautions": list(matrix.cautions()),
        "confirmation": matrix.confirmation(),
        "editions": [edition.name for edition in matrix.editions],
        "compared": compared,
        "engines": [_engine(matrix, column, places) for column in columns],
        "stories": [Raw(_encoded(story)) for story in matrix.stories.values()],
        "games": [Raw(_encoded(_game(row, columns))) for row in matrix.games],
        "rules": [
            {
                **{name: getattr(rule, name) for name in ("edition", "number", "section", "gist", "reason")},
                "chapter": wording.chapter_of(rule.edition, rule.number),
                "statuses": [cells[column].status if column in cells else None for column in columns],
                "games": _at(places, (row.game for row in rows)),
            }
            for edition in matrix.editions
            for rule, cells, rows in edition.whole.rows
        ],
        "examples": [
            {
                **asdict(example),
                "statuses": [cells[column].status if column in cells else None for column in columns],
                "games": _at(places, (row.game for row in rows)),
            }
            for example, cells, rows in matrix.examples
        ],
    }
    return _encoded(page)


def _encoded(value: object) -> bytes:
    return json.encode(_plain(value))


def _at(places: _Places, games: Iterable[Result]) -> list[int]:
    return [places[game.case, game.edition] for game in games]


def _engine(matrix: Matrix, column: Column, places: _Places) -> dict[str, Any]:
    run, rules = column.run, matrix.compared_rules(column)
    return {
        "label": column.label,
        "version": run.engine.version,
        "score": rule_score(rules),
        "percent": wording.percent(rule_score(rules)),
        "rules": rule_counts(rules),
        "games": game_counts(run),
        "scores": run.scores,
        "suite": f"{run.suite.version} ({run.suite.digest[:8]})",
        "gate": run.gate,
        "causes": [
            {"title": cause.title, "games": _at(places, cause.games)}
            for cause in causes_of(failed(run), column.stories)
        ],
        "gaps": [{"title": reason, "games": _at(places, games)} for reason, games in gaps_of(run)],
    }


def _game(row: GameRow, columns: list[Column]) -> dict[str, Any]:
    return {
        "id": row.game.case,
        "edition": row.game.edition,
        "rules": row.game.rules,
        "contested": row.game.contested,
        "confirmedBy": [column.label for column in row.confirmed_by],
        "endings": [_ending(row, column) if column in row.cells else None for column in columns],
    }


def _ending(row: GameRow, column: Column) -> dict[str, Any]:
    """How a game ended on one engine."""
    game = row.cells[column]
    ending: dict[str, Any] = {
        "verdict": game.verdict,
        "command": replay([game], column.stories.get(game.case), column.arguments),
    }
    if not row.same_story(column):
        ending["otherVersion"] = True
    if game.baseline and game.baseline != game.verdict:
        ending["was"] = game.baseline
    if game.verdict != "pass":
        ending |= {name: getattr(game, name) for name in ("message", "step", "mismatches", "table", "reason")}
        ending["charged"] = game.broken
        ending["notes"] = list(filter(None, (wording.spared(game), *wording.changes(game))))
    return ending


def _plain(value: Any) -> Any:
    """As JSON's own types, with control characters spelled out."""
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, Table):
        far, near, drawn = seating(value)
        value = {
            "moment": value.moment,
            "stack": value.stack,
            "far": [place._asdict() for place in far],
            "near": [place._asdict() for place in near],
            "drawn": drawn and drawn.number,
        }
    elif isinstance(value, Struct):
        value = asdict(value)
    if isinstance(value, dict):
        return {printable(key): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
