"""Exploring many cards, on several pairs of engines at once."""

import queue
import threading
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from .._engines.session import NOT_PLAYED, Session
from .._engines.spec import EngineSpec, find_engine
from ..protocol import CardFacts
from .comparing import Comparer, Finding
from .folder import Journal, digest_of, write_case
from .meeting import Terms, agree_terms
from .model import Cause, Exploration, Explored, ExploredCard, Status

_Done = tuple[CardFacts, Finding]


class Explorer:
    """`results` gives what there is after an interruption too."""

    def __init__(self, engine: EngineSpec, seed: int, out: Path, shard: str | None) -> None:
        self._spec, self._seed, self._out, self._shard = engine, seed, out, shard
        self._engine, self._edition = Explored(engine.label, ""), ""
        self._complete = False
        self.cards: list[ExploredCard] = []
        self.taken_over = 0  # from a run that was interrupted

    def explore(
        self,
        cards: Sequence[CardFacts | str],
        named: Mapping[str, tuple[CardFacts, ...]],
        jobs: int,
        fresh: bool,
        progress: Callable[[], None],
    ) -> None:
        """`named` has the cards that a card's text names. Raises `EngineStartError`."""
        pairs = [
            (Session(find_engine("reference")), Session(self._spec))
            for _ in range(max(1, min(jobs, len(cards))))
        ]
        try:
            ours, theirs = pairs[0]
            theirs.start()
            ours.start()
            self._engine = Explored(theirs.welcome.name, theirs.welcome.version)
            terms = agree_terms(ours, theirs, self._seed)
            self._edition = terms.edition
            run = (
                self._engine,
                self._spec.label,
                self._spec.options,
                self._seed,
                self._shard,
                version("mtgconform"),
            )
            journal = Journal(self._out, run)
            left = self._still_to_do(cards, {} if fresh else journal.read())
            with closing(_in_parallel(pairs, terms, left, named)) as findings:
                for facts, finding in findings:
                    self._keep(facts, finding, journal)
                    progress()
            self._complete = True
            journal.discard()
        finally:
            for session in (session for pair in pairs for session in pair):
                session.close(gently=self._complete)

    def _keep(self, facts: CardFacts, finding: Finding, journal: Journal) -> None:
        card = finding.card
        if card.difference and finding.case and not write_case(self._out, finding.case):
            card = replace(card, difference=replace(card.difference, edited=True))
        self.cards.append(card)
        if not card.message.startswith(NOT_PLAYED):
            journal.add(facts, card)

    def _still_to_do(
        self, cards: Sequence[CardFacts | str], done: dict[str, ExploredCard]
    ) -> list[CardFacts]:
        left = []
        for card in cards:
            if isinstance(card, str):
                message = "the card data has no card of that name"
                self.cards.append(
                    ExploredCard(name=card, status="unsupported", by="reference", message=message)
                )
            elif done and (earlier := done.get(digest_of(card))):
                self.cards.append(earlier)
                self.taken_over += 1
            else:
                left.append(card)
        return left

    def results(self) -> Exploration:
        cards = sorted(self.cards, key=lambda card: card.name)
        counts, groups = Counter(card.status for card in cards), dict[str, list[str]]()
        for card in cards:
            if card.difference:
                groups.setdefault(card.difference.cause, []).append(card.name)
        return Exploration(
            engine=self._engine,
            seed=self._seed,
            edition=self._edition,
            shard=self._shard,
            complete=self._complete,
            totals={status: counts[status] for status in get_args(Status)},
            causes=sorted(
                (Cause(*group) for group in groups.items()), key=lambda one: (-len(one.cards), one.cause)
            ),
            cards=cards,
        )


def _in_parallel(
    pairs: Sequence[tuple[Session, Session]],
    terms: Terms,
    cards: Sequence[CardFacts],
    named: Mapping[str, tuple[CardFacts, ...]],
) -> Generator[_Done, None, None]:
    """Each card with what came of it, as they finish. Closing it early stops the engines."""
    waiting, lock = iter(cards), threading.Lock()
    done: queue.SimpleQueue[_Done | BaseException | None] = queue.SimpleQueue()
    stopped = threading.Event()

    def work(ours: Session, theirs: Session, is_first: bool) -> None:
        try:
            comparer = Comparer(ours, theirs, terms)
            # Some engines can't run twice at once, which is no card's fault.
            while not stopped.is_set() and (is_first or (theirs.ready() and ours.ready())):
                with lock:
                    card = next(waiting, None)
                if card is None:
                    break
                done.put((card, comparer.explore(card, named.get(card.name, ()))))
            done.put(None)
        except BaseException as error:
            done.put(error)

    threads = [threading.Thread(target=work, args=[*pair, pair is pairs[0]], daemon=True) for pair in pairs]
    try:
        for thread in threads:
            thread.start()
        for _ in threads:
            while (finished := done.get()) is not None:
                if isinstance(finished, BaseException):
                    raise finished
                yield finished
    except BaseException:
        stopped.set()
        for session in (session for pair in pairs for session in pair):
            session.abort()
        raise
    finally:
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join()
