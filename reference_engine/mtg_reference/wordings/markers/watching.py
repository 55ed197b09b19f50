"""Abilities that trigger on counters, and that keep them off."""

from ...events.replacement import Cannot
from ...model.abilities import Under
from ...model.context import About, Context
from ...model.events import Event, LosesCounters, Proposed, PutCounters
from ...model.game import Game
from ...model.references import YOU
from ...model.tree import Filter
from ...queries import values
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ..amounts import CountersOn
from ..filters import Is
from ..history import happened
from ..lasting import Apply
from ..pronouns import SUBJECT
from ..replacing.multiplying import CountersPut
from ..when import Party


class CountersRemoved(Party, frozen=True):
    kind: str | None
    last: bool = False
    by: Filter | None = None
    one_by_one: bool = False

    def watches(self) -> tuple[type[Event], ...]:
        return (LosesCounters,)

    def match(self, ctx: Context, event: LosesCounters) -> About | None:
        if self.kind not in (None, event.kind) or (self.last and event.left):
            return None
        if self.by and not (event.by and self.by.fits(ctx, event.by)):
            return None
        amount, times = (1, event.amount) if self.one_by_one else (event.amount, 1)
        return (
            About((event.subject,), amount=amount, times=times) if self.who.fits(ctx, event.subject) else None
        )


class NthCounter(CountersPut, frozen=True):
    nth: int = 1

    @rule("122.7")
    def match(self, ctx: Context, event: PutCounters) -> About | None:
        now = values.counters(event.subject, event.kind)
        return CountersPut.match(self, ctx, event) if now - event.amount < self.nth <= now else None


class NoCounters(Cannot, frozen=True):
    counter: str | None = None

    def covers(self, game: Game, event: Proposed) -> bool:
        return isinstance(event, PutCounters) and self.counter in (None, event.kind)


_SOME = "one or more [<counter kind>] counters"
phrase("event", f"{_SOME} are put on <one>", lambda kind, who: CountersPut(kind, who=who))
phrase(
    "event",
    f"{_SOME} are put on one or more <nouns>",
    lambda kind, who: CountersPut(kind, who=who, together=True),
)
phrase("event", f"<whoever> put[s] {_SOME} on <one>", lambda by, kind, who: CountersPut(kind, by, who=who))
phrase(
    "event",
    "a [<counter kind>] counter is put on <one>",
    lambda kind, who: CountersPut(kind, one_by_one=True, who=who),
)
phrase(
    "event",
    "<whoever> put[s] a [<counter kind>] counter on <one>",
    lambda by, kind, who: CountersPut(kind, by, one_by_one=True, who=who),
)
phrase(
    "event",
    "the <ordinal> <counter kind> counter is put on <one>",
    lambda nth, kind, who: NthCounter(kind, nth=nth, who=who),
)
vocabulary("happening", {"get one or more {E}": CountersPut("energy")})
phrase(
    "event",
    "a <counter kind> counter is removed from <one>",
    lambda kind, who: CountersRemoved(kind, one_by_one=True, who=who),
)
phrase("event", f"{_SOME} are removed from <one>", lambda kind, who: CountersRemoved(kind, who=who))
phrase(
    "event",
    "the last <counter kind> counter is removed from <one>",
    lambda kind, who: CountersRemoved(kind, True, who=who),
)
phrase(
    "event",
    "you remove the last <counter kind> counter from <one>",
    lambda kind, who: CountersRemoved(kind, True, Is(YOU), who=who),
)
phrase(
    "fact",
    "(a | one or more) [<counter kind>] counter[s] (was | were) put on <one> this turn",
    lambda kind, who: happened(CountersPut(kind, who=who)),
)
phrase(
    "fact",
    "you ['ve] put (a | one or more) [<counter kind>] counter[s] on <one> this turn",
    lambda kind, who: happened(CountersPut(kind, Is(YOU), who=who)),
)
phrase(
    "deed",
    "can't (have [<counter kind>] counters put on (it | them) | get [<counter kind>] counters)",
    lambda kind, got: Apply(SUBJECT, (Under(NoCounters(PutCounters, kind or got)),)),
)
phrase("tally", "[<counter kind>] counter[s] among <bare>", CountersOn)


phrase(
    "clause",
    "[<counter kind>] counters can't be put on <bare>",
    lambda kind, those: Apply(those, (Under(NoCounters(PutCounters, kind)),)),
)
