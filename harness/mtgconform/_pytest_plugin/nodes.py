"""A case file as a pytest collector, with an item for each game and edition."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from .._cases.discovery import discover
from .._cases.model import Case
from .._errors import CommandError
from .._gate.changes import change_in
from .._gate.gate import Gate
from .._paths import CASES
from .._reports.terminal_failures import failure_lines
from .._reports.terminal_style import Terminal
from .._results.model import Result
from .._run.games import story_of
from .._text import one_line, printable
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
            loaded = self._player.load(self.path) if self._player.start() else None
        except CommandError as error:
            raise self.CollectError(printable(str(error))) from None
        if loaded is None:
            return
        case, editions = loaded
        for index, game in enumerate(case.games):
            for edition in editions:
                # The brackets let `-k "[801.1]"` leave 801.10 out.
                tags = "".join(f"[{tag.replace(' ', '-')}]" for tag in (edition, *case.rules[edition]))
                name = one_line(game.id + tags)
                yield GameItem.from_parent(self, name=name, player=self._player, job=(case, index, edition))


class GameItem(pytest.Item):
    def __init__(self, *, player: Player, job: tuple[Case, int, str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._player = player
        self._case, self._index, self._edition = job
        self.add_marker("mtgconform")

    def runtest(self) -> None:
        result, log = self._player.play(self, self._case, self._index, self._edition)
        if log:
            self.add_report_section("call", "engine", printable(log))
        objection = _objection(result, self._player.options.gate)
        if objection is None:
            if result.verdict == "unsupported":
                pytest.skip(one_line(f"unsupported: {result.reason or result.message}"))
            if excuse := _excuse(result):
                self.add_marker(pytest.mark.xfail(reason=one_line(excuse), strict=False))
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
        return "\n".join(lines)


def _objection(result: Result, gate: Gate) -> str | None:
    """Why this game breaks the gate, if it does."""
    if result.contested or (gate.update and result.verdict != "error"):
        return None
    what = f"{result.verdict}{f': {result.message}' if result.message else ''}"
    if not gate.baseline:
        return None if result.verdict in ("pass", *(() if gate.strict else ["unsupported"])) else what
    change = change_in(result)
    if change is None or (change.kind != "worse" and not gate.strict):
        return None
    listed = f"the baseline has {result.baseline}" if result.baseline else "not in the baseline"
    return f"{listed}, and now {what}"


def _excuse(result: Result) -> str | None:
    """Why a failure is expected. A game that passes all the same is then an xpass."""
    if result.contested:
        return None if result.verdict == "pass" else f"contested: {result.message}"
    if result.verdict == "fail":
        return f"known failure: {result.reason or result.message}"
    return "better than the baseline, which has fail" if result.baseline == "fail" else None
