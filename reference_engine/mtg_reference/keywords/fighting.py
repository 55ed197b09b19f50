"""Keywords that trigger in combat."""

from ..model.context import Context
from ..model.events import Attacks
from ..model.objects import Entity, Player
from ..model.references import ONE
from ..model.tree import Amount, Filter
from ..queries import finding, influence
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import PLAYERS
from ..wordings.amounts import Arithmetic, Count
from ..wordings.qualifiers import InCombatWith
from .defining import worded

_ATTACKS, _UNTIL = "Whenever this creature attacks,", "until end of turn"

worded("annihilator N", f"{_ATTACKS} defending player sacrifices N permanents.")  # 702.86
worded("afflict N", "Whenever this creature becomes blocked, defending player loses N life.")  # 702.130
worded("battle cry", f"{_ATTACKS} each other attacking creature gets +1/+0 {_UNTIL}.")  # 702.91
worded("bushido N", f"Whenever this creature blocks or becomes blocked, it gets +N/+N {_UNTIL}.")  # 702.45
worded("exalted", f"Whenever a creature you control attacks alone, it gets +1/+1 {_UNTIL}.")  # 702.83
worded("frenzy N", f"Whenever this creature attacks and isn't blocked, it gets +N/+0 {_UNTIL}.")  # 702.68
worded(  # 702.25
    "flanking",
    "Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 "
    f"{_UNTIL}.",
)
worded(  # 702.23
    "rampage N",
    f"Whenever this creature becomes blocked, it gets +N/+N {_UNTIL} for each creature blocking it beyond "
    "the first.",
)
worded("melee", f"{_ATTACKS} it gets +1/+1 {_UNTIL} for each opponent you attacked this combat.")  # 702.121
worded("mentor", f"{_ATTACKS} put a +1/+1 counter on target attacking creature with lesser power.")  # 702.134
worded(  # 702.149
    "training",
    "Whenever this creature and at least one other creature with greater power attack, put a +1/+1 "
    "counter on this creature.",
)
worded(  # 702.105
    "dethrone",
    "Whenever this creature attacks the player with the most life or tied for most life, put a +1/+1 "
    "counter on it.",
)
worded(  # 702.115
    "ingest",
    "Whenever this creature deals combat damage to a player, that player exiles the top card of their "
    "library.",
)
worded(  # 702.39
    "provoke",
    f"{_ATTACKS} you may have target creature defending player controls block this creature this combat "
    "if able. If you do, untap that creature.",
)
worded(  # 702.181
    "mobilize N",
    f"{_ATTACKS} create N tapped and attacking 1/1 red Warrior creature tokens. Sacrifice the created "
    "tokens at the beginning of the next end step.",
)
worded("decayed", "This creature can't block.", f"{_ATTACKS} sacrifice it at end of combat.")  # 702.147


class _OpponentsAttacked(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        declared = [
            one for one in finding.this_turn(ctx.game, Attacks) if one.subject in ctx.game.combat.defender_of
        ]
        return len({one.other for one in declared if isinstance(one.other, Player)})


class _MostAlive(Filter, frozen=True):
    def fits(self, ctx: Context, entity: Entity) -> bool:
        most = max(player.totals.life for player in influence.seen(ctx, ctx.game.playing()))
        return isinstance(entity, Player) and entity.totals.life == most

    def places(self) -> frozenset[str]:
        return PLAYERS


vocabulary("tally", {"(opponent[s] | player[s]) you attacked this combat": _OpponentsAttacked()})
vocabulary("just one", {"the player with the most life or tied for most life": _MostAlive()})
vocabulary(
    "complement",
    {
        "attacking the player with the most life or tied for most life": InCombatWith(
            "attacking", _MostAlive()
        )
    },
)
phrase(
    "each",
    "<each noun> beyond the first",
    lambda noun: Arithmetic(Arithmetic(Count(noun), "or at least", ONE), "minus", ONE),
)
