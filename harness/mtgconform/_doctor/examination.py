"""Trying the checks on an engine, and keeping what was said."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import msgspec

from .. import protocol as p
from .._cases.model import Case
from .._engines.link import Link
from .._engines.session import Lost, Session
from .._engines.spec import EngineSpec
from .._engines.wire import encode, reply_line, type_of
from .._engines.worker import Traced
from .._errors import CommandError, EngineStartError
from .._play.driver import play
from .._play.outcome import Outcome, Verdict
from .._run.selection import Wanted
from .checks import Check

_UNKNOWN_SEQ = 1000
_UNKNOWN = encode({"type": "from_a_later_version", "seq": _UNKNOWN_SEQ})


@dataclass
class Exchange:
    request: bytes
    reply: bytes | None = None  # None if no reply could be read


@dataclass(frozen=True)
class Finding:
    check: Check
    verdict: Verdict | Literal["untested"]
    message: str = ""
    exchanges: list[Exchange] = field(default_factory=list)
    log: str = ""  # what the engine printed meanwhile


class Examination:
    """The checks, tried in order on one engine. `welcome` is None if the engine would not start."""

    def __init__(self, engine: EngineSpec, checks: Sequence[Check]) -> None:
        self.welcome: p.Welcome | None = None
        self._session = Session(engine)
        self._checks = checks
        self._edition = ""

    def findings(self) -> Generator[Finding, None, None]:
        passed = {""}
        try:
            for check in self._checks:
                finding = self._try(check) if check.needs in passed else Finding(check, "untested")
                if finding.verdict == "pass":
                    passed.add(check.name)
                yield finding
        except BaseException:
            self._session.close(gently=False)
            raise
        self._session.close()

    def _try(self, check: Check) -> Finding:
        if check.name == "hello":
            return self._greet(check)
        exchanges: list[Exchange] = []

        def note(traced: Traced) -> None:
            if traced.is_reply:
                exchanges[-1].reply = traced.line
            else:
                exchanges.append(Exchange(traced.line))

        if check.case is None:
            outcome = self._session.call(_send_unknown, None, on_trace=note)
        else:
            job = _start if check.name == "start" else _play
            outcome = self._session.call(job, (check.case, self._edition), on_trace=note)
        if isinstance(outcome, Lost):
            outcome = Outcome("error", outcome.reason)
        return Finding(check, outcome.verdict, outcome.message, exchanges, self._session.log)

    def _greet(self, check: Check) -> Finding:
        session = self._session
        options = dict.fromkeys(session.spec.options, "...")  # their values can be secrets
        exchange = Exchange(encode(p.Hello(seq=1, protocol=p.VERSION, options=options)))
        finding = Finding(check, "pass", exchanges=[exchange])
        try:
            session.start()
            self.welcome = session.welcome
            exchange.reply = reply_line(self.welcome, 1)
            self._edition = Wanted().editions_for(self.welcome)[-1]
        except EngineStartError as error:
            message = str(error).partition("\nThe last that it printed:")[0]
            finding = replace(finding, verdict="error", message=message)
        except CommandError as error:
            finding = replace(finding, verdict="fail", message=str(error))
        return replace(finding, log=session.log)


def _send_unknown(link: Link, welcome: p.Welcome, _: None) -> Outcome:
    assert link.listener
    link.listener(_UNKNOWN, False)
    reply = link.handle_line(_UNKNOWN)
    if link.broken:
        return Outcome("error", link.broken)
    link.listener(reply_line(reply, _UNKNOWN_SEQ), True)
    if not isinstance(reply, p.Unsupported):
        link.failed = True  # so that the worker finds out whether it is still running
        return Outcome("fail", f"the engine replied with `{type_of(reply)}`, not `unsupported`")
    return Outcome("pass")


def _start(link: Link, welcome: p.Welcome, job: tuple[Case, str]) -> Outcome:
    case = _in_edition(*job)
    position = case.games[0].position
    reply = link(case.start(case.games[0], job[1]))
    if isinstance(reply, p.Unsupported | p.Failure):
        return Outcome("unsupported" if isinstance(reply, p.Unsupported) else "error", reply.reason)
    if not isinstance(reply, p.Priority):
        return Outcome("error", f"the engine replied with `{type_of(reply)}`, not `priority`")
    player = (position.turn,)
    wanted = {"active": player, "step": position.step, "stack": (), "players": player, "deciders": player}
    for key, value in wanted.items():
        if getattr(reply, key) != value:
            return Outcome("error", f"`{key}` must be {encode(value).decode()}")
    return Outcome("pass")


def _play(link: Link, welcome: p.Welcome, job: tuple[Case, str]) -> Outcome:
    case = _in_edition(*job)
    return play(case, case.games[0], job[1], link, welcome)


def _in_edition(case: Case, edition: str) -> Case:
    """The checks use only rules and cards that are the same in every edition."""
    return msgspec.structs.replace(case, facts={edition: case.facts[min(case.facts)]})
