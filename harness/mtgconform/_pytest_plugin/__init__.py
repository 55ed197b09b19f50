"""The pytest plugin. Every pytest run loads this module, so the rest waits until there is a case to play."""

import os
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from .sniff import Folders, is_case

if TYPE_CHECKING:
    from .player import Player

XDIST_KEY = "mtgconform"  # the attribute of a report, and the key in a worker's input and output


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("mtgconform", "Magic rules conformance").addoption
    add("--mtg-suite", action="store_true", help="Add the bundled suite to this run.")
    add("--mtg-engine", metavar="NAME", help="An installed engine, or a Python adapter as module:Class.")
    add("--mtg-engine-command", metavar="CMD", help="A program that speaks the protocol as JSON lines.")
    add("--mtg-engine-option", metavar="KEY=VALUE", action="append", help="For the adapter. Repeats.")
    add("--mtg-edition", metavar="YYYY-MM", action="append", help="Only this edition. Repeats.")
    add("--mtg-profile", metavar="NAME", action="append", help="Only core, commander or multiplayer games.")
    add("--mtg-skip", metavar="ID|RULE", action="append", help="Leave these games out. Repeats.")
    add("--mtg-timeout", metavar="SECONDS", type=float, help="The limit for one game.")
    add("--mtg-baseline", metavar="FILE", help="The known verdicts. Known failures are xfail.")
    add("--mtg-update-baseline", action="store_true", help="Record this run's verdicts in the baseline.")
    add(
        "--mtg-prune-baseline", action="store_true", help="While updating, remove the ids that have vanished."
    )
    add("--mtg-strict", action="store_true", help="Fail on any difference from the baseline.")
    add("--mtg-json", metavar="FILE", help="Write the results here.")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "mtgconform: a game from a conformance case.")
    config.pluginmanager.register(_Hooks(config), "mtgconform-run")


def is_asked(config: pytest.Config) -> bool:
    return any(value for name, value in vars(config.option).items() if name.startswith("mtg_"))


class _Hooks:
    """Under xdist the workers collect and play, and the controller concludes from what they send."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._asked = is_asked(config)
        here = config.invocation_params.dir
        named = {Path(os.path.abspath(here / argument)) for argument in getattr(config, "args", ())}  # noqa: PTH100
        self._folders = Folders(config.rootpath, named if self._asked else ())
        self._player: Player | None = None
        self._collections: list[bytes] = []
        self._games: list[bytes] = []
        self._collected_cleanly = True
        self._summary: list[str] = []

    def player(self) -> "Player":
        """No property, since some versions of pytest evaluate each of those of a plugin."""
        if self._player is None:
            from .player import Player

            self._player = Player(self._config)
            self._config.add_cleanup(self._player.close)
        return self._player

    def pytest_sessionstart(self) -> None:
        if self._asked:
            self.player().check_usage()

    @pytest.hookimpl(wrapper=True)
    def pytest_ignore_collect(self, collection_path: Path) -> Generator[None, bool | None, bool | None]:
        """In a suite, a folder called `build` or `dist` holds cases like any other."""
        ignored = yield
        by_name = any(map(collection_path.match, self._config.getini("norecursedirs"))) if ignored else False
        if by_name and not (self._config.option.ignore or self._config.option.ignore_glob):
            return collection_path not in (self._folders.cases_around(collection_path) or ())
        return ignored

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        named = self._asked and parent.session.isinitpath(file_path)
        if is_case(file_path, named=named) or (
            file_path.suffix != ".py" and file_path in (self._folders.cases_around(file_path) or ())
        ):
            from .nodes import CaseFile

            return CaseFile.from_parent(parent, path=file_path, player=self.player())
        return None

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and self._config.option.mtg_suite and report.passed:
            from .nodes import bundled_files

            report.result.extend(bundled_files(collector, self.player()))
        return report

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._collected_cleanly &= not report.failed

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if self._player and report.when == "call" and (played := self._player.take_played(item)):
            setattr(report, XDIST_KEY, played)  # xdist carries a report's attributes to the controller
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if played := getattr(report, XDIST_KEY, None):
            self._games.append(played)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        """Tell a remote worker which folder of its copy of the project is our current one."""
        here, spec = self._config.invocation_params.dir, node.gateway.spec
        for root in getattr(node.nodemanager, "roots", ()) if spec.chdir or not spec.popen else ():
            if here.is_relative_to(root):
                node.workerinput[XDIST_KEY] = here.relative_to(root.parent).as_posix()

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if collection := getattr(node, "workeroutput", {}).get(XDIST_KEY):
            self._collections.append(collection)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._player and (collection := self._player.collection(getattr(session, "items", ()))):
            self._collections.append(collection)
        if (output := getattr(self._config, "workeroutput", None)) is not None:
            output[XDIST_KEY] = self._collections[0] if self._collections else None
        elif not (self._config.option.collectonly or self._config.getoption("setuponly", False)):
            self._summary, holds = self._conclusion(session)
            if not holds and session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _conclusion(self, session: pytest.Session) -> tuple[list[str], bool]:
        if self._collections or self._games:
            from .conclusion import conclude

            return conclude(session, self._collections, self._games, self._collected_cleanly)
        if self._asked and self._collected_cleanly:
            return ["error: no cases were collected. Name their folder, or add --mtg-suite."], False
        return [], True

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._summary:
            terminalreporter.section("mtgconform")
            for line in self._summary:
                terminalreporter.write_line(line)
