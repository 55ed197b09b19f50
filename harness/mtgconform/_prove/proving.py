"""Playing cases on the whole engine, and then with one rule broken at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice

from .._cases.model import Case
from .._engines.pool import Pool
from .._engines.session import Lost
from .._play.outcome import Outcome
from .._rules import Catalogues, section_of
from .._run.selection import portable, stable_hash
from .model import BareRule, CaseProof, FaultProof, Proof
from .trials import Playing, Trial, describe, run_trial

SAMPLE = 20  # unrelated games, of which a fault may spoil half
_MOST_SEARCHES = 5  # cases to try against every fault, for the sake of advice

Progress = Callable[[str, int, int], None]


def shared_editions(case: Mapping[str, Sequence[str]], fault: Mapping[str, Sequence[str]]) -> set[str]:
    """The editions in which a case cites a rule that a fault breaks."""
    return {edition for edition, cited in case.items() if not set(cited).isdisjoint(fault.get(edition, ()))}


class Prover:
    def __init__(self, pool: Pool, options: dict[str, str], progress: Progress) -> None:
        self._pool = pool
        self._options = options
        self._progress = progress
        self._passing: dict[str, list[Playing]] = {}  # by case, newest edition first
        description = describe(pool)
        self._faults = [FaultProof(fault.id, fault.description, fault.rules) for fault in description.faults]

    def prove(self, cases: Sequence[Case], *, whole_suite: bool) -> Proof:
        proofs = self._unbroken(cases)
        self._catch(proofs)
        unproven = [proof for proof in proofs if proof.status == "unproven"]
        if len(unproven) <= _MOST_SEARCHES:
            self._search(unproven)
        faults = self._faults
        if whole_suite:
            self._measure_breadth()
        else:
            named = {id for proof in proofs for id in (*proof.catches, *proof.misses, *proof.would_catch)}
            faults = [fault for fault in faults if fault.id in named]
        welcome = self._pool.welcome
        return Proof(
            engine={"name": welcome.name, "version": welcome.version},
            whole_suite=whole_suite,
            faults=faults,
            cases=proofs,
            rules_without_fault=list(self._bare_rules()) if whole_suite else [],
        )

    def _run(self, label: str, trials: Sequence[Trial]) -> list[list[Outcome]]:
        def fed() -> Iterator[Trial]:
            for done, trial in enumerate(trials):
                self._progress(label, done, len(trials))
                yield trial

        values = self._pool.map(run_trial, fed()) if trials else []
        return [[Outcome("error", value.reason)] if isinstance(value, Lost) else value for value in values]

    def _with(self, fault: FaultProof) -> dict[str, str]:
        return self._options | {"fault": fault.id}

    def _unbroken(self, cases: Sequence[Case]) -> list[CaseProof]:
        """A failure means nothing unless the case passes when no rule is broken."""
        editions = sorted(self._pool.welcome.editions, reverse=True)
        proofs = {}
        for case in cases:
            rules = {
                edition: cited for edition, cited in case.rules.items() if edition in editions
            } or case.rules
            proofs[case.id] = CaseProof(case.id, portable(case.path)[0], case.line, rules, "contested")
        scored = [case for case in cases if not case.contested]
        trials = [
            Trial(self._options, tuple(Playing(c, g, e) for e in editions if e in c.rules for g in c.games))
            for c in scored
        ]
        for case, trial, outcomes in zip(scored, trials, self._run("Playing", trials), strict=True):
            proof, played = proofs[case.id], list(zip(trial.games, outcomes, strict=False))
            passing = [playing for playing, outcome in played if outcome.verdict == "pass"]
            bad = [(playing, outcome) for playing, outcome in played if outcome.verdict in ("fail", "error")]
            if passing and not bad:
                proof.status, self._passing[case.id] = "unproven", passing
            elif played:
                playing, outcome = (bad or played)[0]
                proof.status = "failing" if bad else "unsupported"
                proof.message = f"{playing.game.id} in {playing.edition}: {outcome.message}"
                proof.line = outcome.step.line if outcome.step else proof.line
            else:
                proof.status, proof.message = "unsupported", "the engine implements none of its editions"
        return list(proofs.values())

    def _catch(self, proofs: Sequence[CaseProof]) -> None:
        pairs, trials = [], []
        for fault in self._faults:
            for proof in proofs:
                if proof.id in self._passing and (editions := shared_editions(proof.rules, fault.rules)):
                    games = tuple(each for each in self._passing[proof.id] if each.edition in editions)
                    pairs.append((fault, proof))
                    trials.append(Trial(self._with(fault), games, enough_failures=1))
        for (fault, proof), outcomes in zip(pairs, self._run("Breaking rules", trials), strict=True):
            if any(outcome.verdict == "fail" for outcome in outcomes):
                fault.caught_by.append(proof.id)
                proof.catches.append(fault.id)
                proof.status = "proven"
                continue
            proof.misses.append(fault.id)
            if crash := next((outcome for outcome in outcomes if outcome.verdict != "pass"), None):
                fault.crashes[proof.id] = f"{crash.verdict}: {crash.message}"

    def _search(self, unproven: Sequence[CaseProof]) -> None:
        pairs, trials = [], []
        for proof in unproven:
            for fault in self._faults:
                games = [each for each in self._passing[proof.id] if each.edition in fault.rules]
                if games and fault.id not in proof.misses:
                    newest = tuple(each for each in games if each.edition == games[0].edition)
                    pairs.append((fault, proof))
                    trials.append(Trial(self._with(fault), newest, enough_failures=1))
        for (fault, proof), outcomes in zip(pairs, self._run("Trying other rules", trials), strict=True):
            if any(outcome.verdict == "fail" for outcome in outcomes):
                proof.would_catch.append(fault.id)

    def _measure_breadth(self) -> None:
        """A fault that spoils any game would let any case claim a catch."""
        order = sorted(self._passing, key=stable_hash)
        trials = []
        for fault in self._faults:
            sample = tuple(islice(self._unrelated(fault, order), SAMPLE))
            trials.append(Trial(self._with(fault), sample, enough_passes=(len(sample) + 1) // 2))
        for fault, trial, outcomes in zip(self._faults, trials, self._run("Sampling", trials), strict=True):
            fault.too_broad = 2 * sum(outcome.verdict == "pass" for outcome in outcomes) < len(trial.games)

    def _unrelated(self, fault: FaultProof, order: Sequence[str]) -> Iterator[Playing]:
        """A game of each case that cites nothing from the sections of the fault's rules."""
        sections = {edition: set(map(section_of, numbers)) for edition, numbers in fault.rules.items()}
        for id in order:
            games = [each for each in self._passing[id] if each.edition in sections]
            if games and all(sections[e].isdisjoint(map(section_of, case.rules[e])) for case, _, e in games):
                yield games[0]

    def _bare_rules(self) -> Iterator[BareRule]:
        catalogues = Catalogues.bundled()
        for edition in catalogues.editions:
            if edition in self._pool.welcome.editions:
                broken = {number for fault in self._faults for number in fault.rules.get(edition, ())}
                for rule in catalogues[edition].documented:
                    if rule.testable and rule.number not in broken:
                        yield BareRule(edition, rule.number)
