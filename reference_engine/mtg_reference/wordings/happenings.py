"""The words for trigger events. `happening` is a verb phrase in the plural, whose subject goes into `who`."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ..model.abilities import IN_HAND, ON_BATTLEFIELD
from ..model.events import (
    Attacks,
    BecomesTapped,
    BecomesTarget,
    Blocks,
    Casts,
    ChangesControl,
    Damage,
    Draw,
    GainLife,
    IsTappedForMana,
    LoseLife,
    PlaysLand,
    TurnFaceUp,
    Untap,
)
from ..model.tree import Filter, Trigger, walk
from ..procedures.blocking import GoesUnblocked
from ..reader.grammar import include, phrase, vocabulary, wording
from ..reader.scope import PLAYERS
from .filters import (
    IS_YOU,
    OPPONENT,
    PERMANENT,
    PLAYER,
    SPELL,
    TAPPED,
    UNTAPPED,
    YOURS,
    All,
    ControlledBy,
    In,
    Is,
    Non,
    PastFact,
    all_of,
)
from .selectors import Attached
from .when import (
    ATTACKS,
    BLOCKS,
    DIES,
    ENTERS,
    IS_BLOCKED,
    LEAVES,
    Deals,
    EitherEvent,
    Ever,
    Happens,
    Moves,
    MovesIt,
    Party,
    StepBegins,
)
from .words import third_person

vocabulary(
    "happening",
    {
        "enter [the battlefield]": ENTERS,
        "enter [the battlefield] under your control": Moves(None, all_of(PERMANENT, YOURS)),
        "die": DIES,
        "leave the battlefield": LEAVES,
        "attack": ATTACKS,
        "block": BLOCKS,
        "become blocked": IS_BLOCKED,
        "attack and (isn't | aren't) blocked": Happens(GoesUnblocked),
        "become tapped": Happens(BecomesTapped),
        "become untapped": Happens(Untap),
        "are turned face up": Happens(TurnFaceUp),
        "are tapped for mana": Happens(IsTappedForMana),
        "gain life": Happens(GainLife),
        "lose life": Happens(LoseLife),
        "die under your control": Moves(all_of(PERMANENT, YOURS), In("graveyard")),
        "leave the battlefield under your control": Moves(all_of(PERMANENT, YOURS), None),
        "enter [the battlefield] under an opponent 's control": Moves(
            None, all_of(PERMANENT, ControlledBy(OPPONENT))
        ),
        "enter [the battlefield] tapped": Moves(None, all_of(PERMANENT, TAPPED)),
        "enter [the battlefield] untapped": Moves(None, all_of(PERMANENT, UNTAPPED)),
    },
)
phrase("happening", "are put into <zone> from (<zone> | anywhere)", lambda to, origin: Moves(origin, to))
phrase("happening", "leave <zone>", lambda origin: None if origin == PERMANENT else Moves(origin, None))
phrase("happening", "attack <one>", lambda defender: Happens(Attacks, defender))
phrase("happening", "block <one>", lambda attacker: Happens(Blocks, attacker))
phrase("happening", "become blocked by <one>", lambda blocker: Happens(Blocks, blocker, reversed=True))
phrase("happening", "become the target of <one>", lambda spell: Happens(BecomesTarget, spell))
vocabulary("damage", {"damage": (None,), "combat damage": (True,), "noncombat damage": (False,)})
phrase("happening", "deal <damage> [to <one>]", lambda kind, to: Deals(Damage, to, True, to is None, *kind))
phrase("happening", "are dealt <damage>", lambda kind: Deals(Damage, None, False, True, *kind))
phrase("happening", "tap <one> for mana", lambda land: Happens(IsTappedForMana, land, reversed=True))
phrase("happening", "enter [the battlefield] from <zone>", lambda origin: Moves(origin, PERMANENT))
phrase(
    "happening", "are returned to <zone>", lambda to: Moves(PERMANENT, to) if to.places() == IN_HAND else None
)

# A `verb on` is a player's, and gives the happening once it has its object.
Verb = Callable[[Filter], Party]


def verb_on(word: str, verb: Verb) -> None:
    vocabulary("verb on", {word: verb})
    phrase("happening", f"{word} <one>", verb)
    phrase("happening", f"{word} one or more <nouns>", lambda those: replace(verb(those), together=True))


for _word in ("sacrifice", "discard", "mill"):
    verb_on(_word, partial(MovesIt, _word))


def _casts(what: Filter) -> Happens:
    """Elsewhere "your commander" means a permanent."""
    parts = what.parts if isinstance(what, All) else (what,)
    return Happens(Casts, all_of(*(SPELL if one == PERMANENT else one for one in parts)))


verb_on("cast", _casts)
verb_on("draw", partial(Happens, Draw))
phrase("happening", "play <one>", lambda land: Happens(PlaysLand, land) if "land" in land.nouns() else None)
third_person("verb on, of one", "verb on")
third_person("happening, of one", "happening")
include("any happening", "happening", "happening, of one")


def event_of(who: Filter, together: bool, happenings: tuple[Party, ...]) -> Trigger | None:
    if who == IS_YOU and happenings[0] == ATTACKS:  # 508.3d
        return None if happenings[1:] else replace(ATTACKS, who=YOURS, together=True)
    if who.places() == PLAYERS and any(getattr(one, "kind", None) is Attacks for one in happenings):
        return None
    if happenings[0] == BLOCKS and (
        blocker := getattr(happenings[-1], "other", None)
    ):  # "blocks or becomes blocked by ..."
        happenings = (Happens(Blocks, blocker), *happenings[1:])
    parts = tuple(replace(one, who=who, together=together or one.together) for one in happenings)
    if any(one.works_in() for one in parts[1:]) or (parts[1:] and parts[0].works_in()):
        return None
    if who.places() == ON_BATTLEFIELD and any(
        isinstance(one, Moves) and not one.has_a_permanent() for one in parts
    ):
        return None
    return parts[0] if len(parts) == 1 else EitherEvent(parts)


phrase("plain event", "<one> <any happening,or>", lambda who, happenings: event_of(who, False, happenings))
phrase(
    "plain event",
    "one or more <nouns> <happening,or>",
    lambda who, happenings: event_of(who, True, happenings),
)
phrase(
    "plain event",
    "a spell or ability <whoever> controls causes <one> to be put into <zone> from <zone>",
    lambda by, who, to, origin: Moves(origin, to, by, who=who),
)


@wording("plain event", "<one> is put into <zone>")
def _is_put_into(who: Filter, zone: Filter) -> Trigger | None:
    is_permanent = who.places() == ON_BATTLEFIELD or (
        isinstance(who, Is) and isinstance(who.selector, Attached)
    )
    return Moves(PERMANENT, zone, who=who) if is_permanent else None


include("event", "plain event")
vocabulary("trigger", {"at end of combat on your turn": StepBegins(("end-combat",), who=IS_YOU)})
phrase("trigger", "(when | whenever) <event>", lambda event: event)
phrase(
    "trigger",
    "when <fact>",
    lambda fact: None if any(isinstance(one, Trigger | PastFact) for one in walk(fact)) else Ever(fact),
)
phrase(
    "trigger", "at the beginning of <whose turn> <step>", lambda whose, steps: StepBegins(steps, who=whose)
)
phrase(
    "trigger",
    "at the beginning of (combat on <whose turn> turn | each combat)",
    lambda whose: StepBegins(("begin-combat",), who=whose or PLAYER),
)
phrase(
    "trigger",
    "at the beginning of the <step> of <player>",
    lambda steps, whose: StepBegins(steps, who=Is(whose)),
)
vocabulary("trigger", {"at end of combat": StepBegins(("end-combat",), who=PLAYER)})
phrase(
    "delay", "at the beginning of <whose turn> next <step>", lambda whose, steps: StepBegins(steps, who=whose)
)
phrase(
    "delay", "at the beginning of the next turn 's upkeep", lambda: StepBegins(("upkeep",), True, who=PLAYER)
)
vocabulary("delay", {"at (end of combat | the end of combat)": StepBegins(("end-combat",), who=PLAYER)})
phrase(
    "delay", "when you lose control of <pronoun>", lambda that: Happens(ChangesControl, IS_YOU, who=Is(that))
)
vocabulary("happening", {"are put into exile": Moves(None, In("exile"))})
phrase(
    "happening",
    "are put into <zone> from anywhere other than <zone>",
    lambda to, origin: Moves(Non(origin), to),
)
