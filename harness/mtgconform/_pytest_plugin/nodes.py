"""A case file as a pytest collector, with an item for each game and edition."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from .._cases.discovery import discover
from .._errors import CommandError
from .._gate.changes import was_played
from .._paths import CASES
from .._reports.terminal_failures import failure_lines
from .._reports.terminal_style import Terminal
from .._results.model import Result
from .._run.games import story_of
from .._run.jobs import Job
from .._text import inert, one_line, printable
from .player import Player


def bundled_files(session: pytest.Session, player: Player) -> Iterator["CaseFile"]:
    """Their ids say nothing of where mtgconform is installed, so that remote workers agree on them."""
    for path in discover([CASES]).cases:
        name = f"mtg-suite/{path.relative_to(CASES).as_posix()}"
        yield CaseFile.from_parent(session, path=path, name=name, nodeid=name, player=player)


class CaseFile(pytest.File):
    def __init__(self, *, player: Player, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._player = player

    def collect(self) -> Iterator["GameItem"]:
        try:
            jobs = self._player.load(self.path) if self._player.start() else []
        except CommandError as error:
            raise self.CollectError(inert(printable(str(error)))) from None
        for job in jobs:
            case, index, edition = job
            # The brackets let `-k "[801.1]"` leave 801.10 out.
            tags = "".join(f"[{tag.replace(' ', '-')}]" for tag in (edition, *case.rules[edition]))
            name = _line(case.games[index].id + tags)
            yield GameItem.from_parent(self, name=name, player=self._player, job=job)


class GameItem(pytest.Item):
    def __init__(self, *, player: Player, job: Job, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._player = player
        self._case, self._index, _ = job
        player.assign(self, job)
        self.add_marker("mtgconform")

    def runtest(self) -> None:
        result, log = self._player.play(self)
        if log:
            self.add_report_section("call", "engine", inert(printable(log)))
        objection = self._objection(result)
        if objection is None:
            if result.verdict == "unsupported":
                pytest.skip(_line(f"unsupported: {result.reason or result.message}"))
            if excuse := _excuse(result):
                self.add_marker(pytest.mark.xfail(reason=_line(excuse), strict=False))
            if result.verdict == "pass":
                return
        pytest.fail(self._account(result, objection or result.message), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._case.games[self._index].line - 1, self.name

    def _account(self, result: Result, objection: str) -> str:
        lines = [one_line(objection), ""]
        story = story_of(self._case, self._case.games[self._index])
        arguments = self._player.options.engine.arguments()
        lines += failure_lines([result], story, Terminal(), arguments)
        return inert("\n".join(lines))

    def _objection(self, result: Result) -> str | None:
        gate = self._player.options.gate
        if gate.update and was_played(result):
            return None  # it is about to be listed
        objection = gate.objection(result)
        return objection and ": ".join(filter(None, [objection, result.message]))


def _line(text: str) -> str:
    return inert(one_line(text))


def _excuse(result: Result) -> str | None:
    """Why a failure is expected. A game that passes all the same is then an xpass."""
    if result.contested:
        return None if result.verdict == "pass" else f"contested: {result.message}"
    if result.verdict in ("fail", "error"):
        return f"known failure: {result.reason or result.message}"
    listed = result.baseline
    return f"better than the baseline, which has {listed}" if listed in ("fail", "error") else None
