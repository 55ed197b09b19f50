"""Terms that the rules define for card text (700): devotion, party, historic, modified, outlaw and crime."""

from itertools import combinations

from ..events import life
from ..model.abilities import Modifier
from ..model.characteristics import COLOR_OF, read_mana_cost
from ..model.context import About, Context
from ..model.events import BecomesTarget, Event
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, player_behind
from ..model.references import ACTOR, Number
from ..model.tree import Amount, Condition
from ..procedures import matching
from ..queries import finding, players
from ..reader.grammar import phrase, vocabulary, wording
from ..table import rule
from .amounts import Arithmetic, Comparison, Count, Measure
from .conditions import Compare
from .filters import CARD, IS_YOU, OPPONENT, PERMANENT, In, Non, OfType, OwnedBy, all_of, state_word
from .history import Times, happened
from .when import Moves, Party


class MoreDevoted(Modifier, frozen=True):
    pass


class Devotion(Amount, frozen=True):
    colors: tuple[str, ...]
    is_devotion: bool = True  # and not just a count of symbols

    @rule("700.5")
    def value(self, ctx: Context) -> int:
        letters = {letter for letter, color in COLOR_OF.items() if color in self.colors}
        costs = [obj.now.mana_cost or "" for obj in ctx.game.battlefield if obj.controller is ctx.controller]
        symbols = sum(bool(symbol & letters) for cost in costs for symbol in read_mana_cost(cost).symbols)
        theirs = [obj for obj in ctx.game.battlefield if obj.controller is ctx.controller]
        more = sum(len(obj.now.having(MoreDevoted)) for obj in theirs)  # 700.5a
        return symbols + more if self.is_devotion else symbols


phrase("term", "your devotion to <color,and>", Devotion)
phrase(
    "term",
    "the number of <color> mana symbols in the mana costs of permanents you control",
    lambda one: Devotion((one,), False),
)
phrase(
    "each",
    "<color> mana symbol in the mana costs of permanents you control",
    lambda one: Devotion((one,), False),
)

PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


class PartySize(Amount, frozen=True):
    @rule("700.8", "700.8a", "700.8b")
    def value(self, ctx: Context) -> int:
        """Each creature fills one place at most, in whichever way makes the party largest."""
        creatures = finding.creatures_of(ctx.game, (ctx.controller,))
        roles = [one.now.creature_types for one in creatures]
        parties = (party for size in range(len(PARTY), -1, -1) for party in combinations(PARTY, size))
        return next(
            len(party)
            for party in parties
            if matching.match([frozenset({one}) for one in party], roles) is not None
        )


vocabulary("tally", {"creature[s] in your party": PartySize()})
vocabulary(
    "fact", {"you have a full party": Compare(PartySize(), Comparison("=", Number(len(PARTY))))}
)  # 700.8c


@rule("700.6")
def _is_historic(game: Game, obj: GameObject) -> bool:
    return "Legendary" in obj.now.supertypes or "Artifact" in obj.now.types or "Saga" in obj.now.subtypes


@rule("700.9")
def _is_modified(game: Game, obj: GameObject) -> bool:
    attached = [one for one in game.battlefield if one.attached_to is obj]
    is_equipped = any("Equipment" in one.now.subtypes for one in attached)
    is_enchanted = any("Aura" in one.now.subtypes and one.controller is obj.controller for one in attached)
    return bool(obj.counters) or is_equipped or is_enchanted


@rule("700.12")
def _is_outlaw(game: Game, obj: GameObject) -> bool:
    return any(map(obj.now.has_subtype, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")))


state_word("historic", _is_historic)
state_word("modified", _is_modified)
_OUTLAW = state_word("outlaw", _is_outlaw)
vocabulary("quality", {"non-outlaw": Non(_OUTLAW)})
for _category, _word in (("noun", "outlaw"), ("nouns", "outlaws")):  # 700.12a
    phrase(
        _category,
        f"<adjective*> {_word} <qualifiers>",
        lambda before, after: all_of(*before, _OUTLAW, PERMANENT, *after),
    )


class Crime(Party, frozen=True):
    """Once for a spell or ability, as it is put on the stack."""

    def watches(self) -> tuple[type[Event], ...]:
        return (BecomesTarget,)

    @rule("700.13")
    def match(self, ctx: Context, event: BecomesTarget) -> About | None:
        player, victim = player_behind(event.other), event.subject
        said = event.other.announcement if isinstance(event.other, GameObject) else None
        victims = (
            [one.entity for one in said.targets if _is_theirs(ctx.game, player, one.entity)] if said else []
        )
        is_crime = victims[:1] == [victim] and event.at_first and self.who.fits(ctx, player)
        return About((player,)) if is_crime else None


def _is_theirs(game: Game, player: Player, target: Entity) -> bool:
    in_reach = isinstance(target, Player) or target.zone in ("battlefield", "stack", "graveyard")
    return in_reach and players.are_opponents(game, player, player_behind(target))


vocabulary("happening", {"commit a crime": Crime()})

_DESCENDS = Moves(None, all_of(In("graveyard"), OwnedBy(IS_YOU)), who=all_of(CARD, OfType("Permanent")))
vocabulary("fact", {"you descended this turn": happened(_DESCENDS)})  # 700.11
vocabulary("tally", {"time[s] you descended this turn": Times(_DESCENDS)})


class StartingLife(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return life.starting_life(ctx.game)


vocabulary("term", {"(your | their) starting life total": StartingLife()})
vocabulary("tally", {"opponent[s] you have": Count(OPPONENT)})


@wording("player state", "have at least <number> life more than your starting life total")
def _above_starting_life(more: Amount) -> Condition:
    return Compare(Measure(ACTOR, "life total"), Comparison(">=", Arithmetic(StartingLife(), "plus", more)))


class _DevotionToChosen(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return Devotion((str(ctx.source.chosen.get("color")),)).value(ctx)


vocabulary("term", {"your devotion to (that | the chosen) color": _DevotionToChosen()})


vocabulary(
    "ability",
    {"your devotion to each color and each combination of colors is increased by one .": MoreDevoted()},
)
