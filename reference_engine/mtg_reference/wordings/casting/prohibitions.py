"""What can't be cast, played or activated, and the times to which casting and activating are kept."""

from functools import partial
from itertools import count

from mtgconform.protocol import Step

from ...model.abilities import ANYWHERE, ON_STACK, Body, Modifier, Under
from ...model.context import Context
from ...model.events import Attacks, BeginStep, Casts
from ...model.game import COMBAT_STEPS
from ...model.objects import Entity, GameObject, player_behind
from ...model.references import THIS, Known, Number
from ...model.tree import Amount, Condition, Filter, Instruction, walk
from ...procedures.attacking import CantAttack
from ...procedures.blocking import CantBlock
from ...procedures.lands import CantPlayLands, CantPlayThose
from ...procedures.mana import CantActivateThose
from ...procedures.paying import Payments
from ...procedures.permissions import CantCast, OnlyAsSorcery
from ...procedures.turns import STEPS
from ...queries import finding, values
from ...reader.grammar import include, phrase, vocabulary, wording
from ...table import rule
from ..amounts import Comparison, OfThePast
from ..conditions import Compare, During, Fits, Joined, Not, both
from ..filters import OPPONENT, PLAYER, ControlledBy, In, Is, Non, OfObjects, all_of, any_of
from ..history import Times
from ..lasting import Apply
from ..lines import UsedFewerThan, activated
from ..pronouns import SUBJECT
from ..selectors import Behind, Every
from ..spell_qualities import CastFrom
from ..when import Happens


class CastsSoFar(Amount, frozen=True):
    """How many such spells the player being dealt with has cast this turn."""

    spells: Filter

    def value(self, ctx: Context) -> int:
        caster = player_behind(ctx.each) if ctx.each else ctx.controller
        return Times(Happens(Casts, self.spells, who=Is(Known((caster,))))).value(ctx)


def _cant(*bans: Modifier) -> Apply:
    return Apply(SUBJECT, tuple(map(Under, bans)))


def _no_more_than(most: int, spells: Filter) -> Modifier:
    return CantCast(spells, only_while=Compare(CastsSoFar(spells), Comparison(">=", Number(most))))


phrase("origins", "from <zone,or>", lambda zones: CastFrom(any_of(zones)))
phrase("origins", "from anywhere other than <zone>", lambda zone: CastFrom(Non(zone)))
vocabulary("origins", {"from graveyards or libraries": CastFrom(any_of([In("graveyard"), In("library")]))})
phrase("forbidden", "cast <spells> [<origins>]", lambda spells, origin: CantCast(all_of(spells, origin)))
phrase(
    "forbidden",
    "cast more than <integer> <noun or nouns> each turn",
    lambda most, spells: _no_more_than(most, spells) if spells.places() == ON_STACK else None,
)
vocabulary(
    "forbidden",
    {
        "play lands": CantPlayLands(),
        "activate abilities that aren't mana abilities": CantActivateThose(even_mana=False),
    },
)
phrase("forbidden", "activate abilities of <nouns>", CantActivateThose)


@wording("deed", "can't <forbidden,or>")
def _forbidden(bans: tuple[Modifier, ...]) -> Instruction:
    """In "play lands or cast spells from your hand", the zone is that of both."""
    origin = next((one for one in walk(bans[-1]) if isinstance(one, CastFrom)), None)
    return _cant(*(CantPlayThose(origin.zone) if origin and one == CantPlayLands() else one for one in bans))


phrase("clause", "<spells> can't be cast", lambda spells: Apply(Every(PLAYER), (Under(CantCast(spells)),)))
vocabulary("deed", {"can cast spells only any time they could cast a sorcery": _cant(OnlyAsSorcery())})
phrase(
    "ability",
    "cast this spell <only,and> .",
    lambda limits: CantCast(zones=ANYWHERE, only_while=Not(Joined("and", limits))),
)
phrase(
    "ability",
    "you can't cast <self> <(if | unless)> <condition> .",
    lambda _, word, condition: CantCast(
        zones=ANYWHERE, only_while=condition if word == "if" else Not(condition)
    ),
)


class _Before(Condition, frozen=True):
    """This turn has not yet come to that step, in its first combat (506.7)."""

    step: Step

    @rule("506.7", "506.7a", "506.7b", "506.7d", "506.7e", "506.7g")
    def holds(self, ctx: Context) -> bool:
        begun = {event.step for event in finding.this_turn(ctx.game, BeginStep)} | {ctx.game.step}
        return begun.isdisjoint(STEPS[STEPS.index(self.step) :])


class _AfterBlockers(Condition, frozen=True):
    @rule("506.7b", "506.7f")
    def holds(self, ctx: Context) -> bool:
        return ctx.game.step in COMBAT_STEPS[2:] and bool(ctx.game.combat.defender_of)


class _AfterUpkeep(Condition, frozen=True):
    @rule("503.2")
    def holds(self, ctx: Context) -> bool:
        upkeeps = sum(event.step == "upkeep" for event in finding.this_turn(ctx.game, BeginStep))
        return ctx.game.step != "upkeep" or upkeeps > 1


class _WithPriority(Condition, frozen=True):
    @rule("304.5", "602.5e")
    def holds(self, ctx: Context) -> bool:
        return ctx.game.part(Payments).going_on == 0


class _BeenAttacked(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.game.step == "attackers" and ctx.controller in ctx.game.combat.attacking.values()


vocabulary(
    "moment",
    {
        "before attackers are declared": _Before("attackers"),
        "before blockers are declared": _Before("blockers"),
        "before the combat damage step": _Before("first-strike-damage"),
        "before the end step": _Before("end"),
        "after combat": Not(_Before("main-2")),
    },
)
include("limit", "moment")
phrase("limit", "during <whose turn> turn [,] <moment>", lambda whose, moment: both(During(whose), moment))
phrase("limit", "during combat on <whose turn> turn", lambda whose: During(whose, COMBAT_STEPS))
vocabulary(
    "limit",
    {
        "during combat before blockers are declared": During(steps=COMBAT_STEPS[:2]),  # 506.7c
        "during combat after blockers are declared": _AfterBlockers(),
        "as an instant": _WithPriority(),
        "during the end of combat step": During(steps=("end-combat",)),
        "if you've been attacked this step": _BeenAttacked(),
    },
)


class _Even(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return values.mana_value(obj) % 2 == 0


phrase(
    "feature", "[an] <(even | odd)> mana value[s]", lambda which: _Even() if which == "even" else Non(_Even())
)


class _TimesActivated(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return next(n for n in count() if UsedFewerThan(n + 1).holds(ctx))


phrase("fact", "this ability has been activated <bound> times this turn", partial(Compare, _TimesActivated()))
phrase(
    "ability",
    "<price> : <body> only your opponents may activate this ability .",
    lambda price, body: activated(price, body, Fits(Behind(THIS), OPPONENT), any_player=True),
)
phrase(
    "ability",
    "<price> : <body> any player may activate this ability but <only,and> .",
    lambda price, body, limits: activated(price, body, both(*limits), any_player=True),
)
phrase(
    "ability",
    "<price> : choose one . <limits> <mode+>",
    lambda price, limit, modes: activated(price, Body(modes), limit),
)
phrase(
    "limit",
    "during an opponent 's turn after their upkeep step",
    lambda: both(During(OPPONENT), _AfterUpkeep()),
)
phrase(
    "deed",
    "can't cast spells or play lands <qualifier>",
    lambda such: None if such.places() else _cant(CantCast(such), CantPlayThose(such)),
)
phrase("limit", "during the <step> on <whose turn> turn", lambda steps, whose: During(whose, steps))
phrase(
    "clause",
    "<player> can't block with <nouns>",
    lambda who, those: Apply(
        Every(all_of(those, ControlledBy(who.filter if isinstance(who, Every) else Is(who)))),
        (Under(CantBlock()),),
    ),
)


@wording("clause", "each player who has cast <a spell> this turn can't cast additional <spells>")
def _one_each_turn(first: Filter, further: Filter) -> Instruction | None:
    return Apply(Every(PLAYER), (Under(_no_more_than(1, first)),)) if first == further else None


phrase(
    "clause",
    "<player> can't attack with <nouns>",
    lambda who, those: Apply(
        Every(all_of(those, ControlledBy(who.filter if isinstance(who, Every) else Is(who)))),
        (Under(CantAttack()),),
    ),
)


class _HasAttacked(OfThePast, frozen=True):
    def fits(self, ctx: Context, entity: Entity) -> bool:
        return Times(Happens(Attacks, who=ControlledBy(Is(Known((entity,)))))).value(ctx) > 0


vocabulary("qualifier", {"who attacked with a creature this turn": _HasAttacked()})
