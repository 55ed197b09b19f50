"""Numbers and facts that only a few cards ask for."""

from collections import Counter
from collections.abc import Sequence

from ...errors import UnreadError
from ...model.abilities import Activated
from ...model.characteristics import COLOR_OF
from ...model.context import Context
from ...model.events import Activates, Damage, Move, PlaysLand
from ...model.objects import Entity, GameObject
from ...model.references import ONE, Known
from ...model.tree import Amount, Condition, Filter, Node
from ...procedures.mana import MakesMana
from ...queries import finding, influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ..amounts import Comparison, OfThePast, all_fitting
from ..casting.adding_mana import AddMana, Palette
from ..conditions import Compare, Not, exists
from ..filters import IS_ACTOR, ControlledBy, Is, all_of
from ..history import Times
from ..selectors import Every
from ..when import Happens


class _MostDiscarded(Amount, frozen=True):
    """By any one player, to the spell or ability that is resolving."""

    def bind(self, scope: Scope) -> Node:
        if not scope.last("discarded"):
            raise UnreadError("nothing has been discarded")
        return self

    def value(self, ctx: Context) -> int:
        discarders = Counter(
            move.by
            for move in finding.this_turn(ctx.game, Move)
            if move.verb == "discard" and move.cause and move.cause.on_stack is ctx.on_stack
        )
        return max(discarders.values(), default=0)


vocabulary("term", {"the greatest number of cards a player discarded this way": _MostDiscarded()})


class _HasAddedMana(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        makers = [one.by for one in finding.this_turn(ctx.game, MakesMana) if one.subject is ctx.controller]
        return any(one.source is ctx.source and one.ability == ctx.ability for one in makers)


vocabulary("fact", {"you haven't added mana with this ability this turn": Not(_HasAddedMana())})


class _MostOfOneName(Amount, frozen=True):
    among: Filter

    def value(self, ctx: Context) -> int:
        objects = [one for one in all_fitting(ctx, self.among) if isinstance(one, GameObject)]
        return max(Counter(name for one in objects for name in one.now.names).values(), default=0)


@wording("player state", "control <bound> <nouns> with the same name as one another")
def _controls_namesakes(how_many: Comparison, those: Filter) -> Condition:
    return Compare(_MostOfOneName(all_of(those, ControlledBy(IS_ACTOR))), how_many)


class _WasDealt(OfThePast, frozen=True):
    how_much: Comparison

    def fits(self, ctx: Context, entity: Entity) -> bool:
        dealt = Times(Happens(Damage, who=Is(Known((entity,)))), in_all=True)
        return self.how_much.holds_for(ctx, dealt.value(ctx))


@wording("fact", "<whoever> was dealt <bound> damage this turn")
def _was_dealt(who: Filter, how_much: Comparison) -> Condition:
    return exists(all_of(who, _WasDealt(how_much)))


class _OneOfEachColor(Palette, frozen=True):
    among: Filter

    def lots(self, ctx: Context) -> Sequence[str]:
        found = {color for obj in influence.known_objects(ctx, Every(self.among)) for color in obj.now.colors}
        return ["".join(one for one, color in COLOR_OF.items() if color in found)]


phrase(
    "sentence",
    "for each color among <nouns> , add one mana of that color .",
    lambda among: AddMana(ONE, _OneOfEachColor(among)),
)


class _IsFirstLand(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        played = [one for one in finding.this_turn(ctx.game, PlaysLand) if one.subject is ctx.controller]
        return ctx.event in played[:1]


class _UsedLoyalty(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        used = [one.other for one in finding.this_turn(ctx.game, Activates) if one.subject is ctx.controller]
        said = [one.announcement for one in used if isinstance(one, GameObject) and one.announcement]
        return any(isinstance(one.ability, Activated) and one.ability.loyalty is not None for one in said)


vocabulary(
    "fact",
    {
        "it wasn't the first land you played this turn": Not(_IsFirstLand()),
        "you didn't activate a loyalty ability of a planeswalker this turn": Not(_UsedLoyalty()),
    },
)
