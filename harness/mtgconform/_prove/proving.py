"""Playing cases on the whole engine, and then with one rule broken at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .._cases.model import Case
from .._play.outcome import Outcome
from .._run.selection import portable
from .breadth import Sample
from .breaking import Breakers
from .model import CaseProof, FaultProof, Proof
from .trials import Bench, Followed, Playing, Trial

FEW = 10  # cases, each of which is played with every fault of its rules
_MOST_CRASHES = 3  # cases, after which a fault that none has caught is given up
_MOST_SEARCHES = 5  # cases to try against the faults of other rules, for the sake of advice


@dataclass(eq=False)
class _Claim:
    """That a case shows the rules that it cites in one edition."""

    proof: CaseProof
    edition: str
    breakers: dict[str, list[str]]  # by rule
    games: list[tuple[Playing, Followed]] = field(default_factory=list)  # those that pass
    tried: set[str] = field(default_factory=set)

    @cached_property
    def faults(self) -> frozenset[str]:
        return frozenset(id for ids in self.breakers.values() for id in ids)

    def trial(self, fault: str) -> Trial:
        games = tuple(playing for playing, followed in self.games if followed.reaches(fault))
        return Trial(fault, games)


class Prover:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._breakers = bench, Breakers(bench.description)
        self._faults = {
            one.id: FaultProof(one.id, one.description, one.rules) for one in bench.description.faults
        }
        self._tries: Counter[str] = Counter()

    @cached_property
    def _sample(self) -> Sample:
        return Sample(self._bench)

    def prove(self, cases: Sequence[Case], *, whole_suite: bool, earlier: Proof | None = None) -> Proof:
        """What `earlier` proved of a case that has not changed is taken over."""
        kept = self._still_proven(cases, earlier) if earlier else {}
        proofs, claims = self._catch(
            [case for case in cases if case.id not in kept], thorough=len(cases) <= FEW
        )
        unproven = {claim.proof.id: claim for claim in reversed(claims) if claim.proof.status == "unproven"}
        if len(unproven) <= _MOST_SEARCHES:
            self._search(list(unproven.values()))
        proofs |= kept
        named = {id for one in proofs.values() for id in (*one.catches, *one.misses, *one.would_catch)}
        welcome = self._bench.welcome
        return Proof(
            engine={"name": welcome.name, "version": welcome.version},
            whole_suite=whole_suite,
            faults=[fault for fault in self._faults.values() if whole_suite or fault.id in named],
            cases=[proofs[case.id] for case in cases],
            rules_without_fault=list(self._breakers.bare_rules(welcome.editions)) if whole_suite else [],
        )

    def _still_proven(self, cases: Sequence[Case], earlier: Proof) -> dict[str, CaseProof]:
        today, kept = {case.id: case for case in cases}, {}
        same = {
            one.id
            for one in earlier.faults
            if one.id in self._faults and one.rules == self._faults[one.id].rules
        }
        for proof in earlier.cases:
            case = today.get(proof.id)
            if (
                case
                and case.digest == proof.digest
                and proof.status == "proven"
                and same >= set(proof.catches)
            ):
                kept[proof.id], proof.path, proof.line = proof, portable(case.path)[0], case.line
                proof.misses, proof.would_catch = [id for id in proof.misses if id in same], []
                for id in proof.catches:
                    self._faults[id].caught_by.append(proof.id)
        return kept

    def _catch(self, cases: Sequence[Case], *, thorough: bool) -> tuple[dict[str, CaseProof], list[_Claim]]:
        """Unless `thorough`, a rule's faults are tried only until the case catches one."""
        proofs, claims = self._unbroken(cases)
        for claim in claims:
            for id in sorted(claim.faults):
                if not claim.trial(id).games:
                    self._note(claim, id, [])
        width = len(self._faults) if thorough else 1
        while pairs := [(claim, id) for claim in claims for id in self._next_faults(claim, width)]:
            spoilt = self._bench.try_faults("Breaking rules", [claim.trial(id) for claim, id in pairs])
            self._judge(id for (_, id), outcomes in zip(pairs, spoilt, strict=True) if _fails(outcomes))
            for (claim, id), outcomes in zip(pairs, spoilt, strict=True):
                self._tries[id] += 1
                self._note(claim, id, outcomes)
            width += width // 2 + (not thorough)
        for proof in proofs.values():
            proof.misses = [id for id in dict.fromkeys(proof.misses) if id not in proof.catches]
        return proofs, claims

    def _unbroken(self, cases: Sequence[Case]) -> tuple[dict[str, CaseProof], list[_Claim]]:
        """A failure means nothing unless the case passes when no rule is broken."""
        proofs, claims, games = {}, {}, []
        for case in cases:
            rules = {one: cited for one, cited in case.rules.items() if one in self._bench.welcome.editions}
            proof = CaseProof(case.id, portable(case.path)[0], case.line, rules or case.rules, "contested")
            proofs[case.id], proof.digest = proof, case.digest
            if not case.contested:
                proof.status, proof.message = (
                    "unsupported",
                    "" if rules else "the engine implements none of its editions",
                )
                for edition in reversed(rules):
                    claims[case.id, edition] = _Claim(proof, edition, self._breakers.of_case(case, edition))
                games += [(one, claims[case.id, one.edition].faults) for one in self._bench.games_of(case)]
        for (playing, _), followed in zip(games, self._bench.follow(games), strict=True):
            claim = claims[playing.case.id, playing.edition]
            claim.games += [(playing, followed)] if followed.outcome.verdict == "pass" else []
            _note_unbroken(claim.proof, playing, followed.outcome)
        return proofs, [
            claim for claim in claims.values() if claim.proof.status == "unproven" and claim.games
        ]

    def _next_faults(self, claim: _Claim, width: int) -> Iterable[str]:
        """For each rule that is not yet proven, those that other cases have most often caught."""

        def promise(id: str) -> float:
            return (id in claim.proof.catches) + (len(self._faults[id].caught_by) + 1) / (self._tries[id] + 2)

        chosen: list[str] = []
        for number in claim.proof.unproven(claim.edition):
            left = [
                id
                for id in claim.breakers[number]
                if id not in claim.tried and not _is_hopeless(self._faults[id])
            ]
            chosen += sorted(left, key=promise, reverse=True)[:width]
        return dict.fromkeys(chosen)

    def _judge(self, ids: Iterable[str]) -> None:
        if faults := [self._faults[id] for id in ids]:
            self._sample.judge(faults)

    def _note(self, claim: _Claim, id: str, spoilt: list[Outcome]) -> None:
        fault, proof = self._faults[id], claim.proof
        claim.tried.add(id)
        if not _fails(spoilt) or fault.too_broad:
            proof.misses.append(id)
            if spoilt and not _fails(spoilt):
                fault.crashes[proof.id] = f"{spoilt[0].verdict}: {spoilt[0].message}"
            return
        proof.status = "proven"
        if id not in proof.catches:
            proof.catches.append(id)
            fault.caught_by.append(proof.id)
        before = proof.proves.get(claim.edition, ())
        proof.proves[claim.edition] = [
            one for one, ids in claim.breakers.items() if one in before or id in ids
        ]

    def _search(self, claims: Sequence[_Claim]) -> None:
        """Only among the faults of code that is particular to the case."""
        pairs = []
        for claim in claims:
            games = [playing for playing, _ in claim.games]
            claim.games = list(zip(games, self._bench.follow([(one, None) for one in games]), strict=True))
            others = [id for id in self._faults if id not in claim.faults and claim.trial(id).games]
            pairs += [(claim, id) for id in others if not self._sample.is_everyday(id)]
        spoilt = self._bench.try_faults("Trying other rules", [claim.trial(id) for claim, id in pairs])
        caught = [pair for pair, outcomes in zip(pairs, spoilt, strict=True) if _fails(outcomes)]
        self._judge(id for _, id in caught)
        for claim, id in caught:
            claim.proof.would_catch += [] if self._faults[id].too_broad else [id]


def _is_hopeless(fault: FaultProof) -> bool:
    return fault.too_broad or (len(fault.crashes) >= _MOST_CRASHES and not fault.caught_by)


def _fails(outcomes: Iterable[Outcome]) -> bool:
    return any(outcome.verdict == "fail" for outcome in outcomes)


def _note_unbroken(proof: CaseProof, playing: Playing, outcome: Outcome) -> None:
    """A case can be proven if one of its games passes, and none fails."""
    if proof.status == "failing":
        return
    if outcome.verdict == "pass":
        proof.status, proof.message, proof.line = "unproven", "", playing.case.line
    elif outcome.verdict != "unsupported" or (proof.status == "unsupported" and not proof.message):
        proof.status = "unsupported" if outcome.verdict == "unsupported" else "failing"
        proof.message = f"{playing.game.id} in {playing.edition}: {outcome.message}"
        proof.line = outcome.step.line if outcome.step else playing.case.line
