"""What may have to be so, or to have happened, before an ability can do all that it says."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mtgconform.protocol import Chosen, Step, Zone

from ..model.abilities import Enchant
from . import activations, combats, crowds, plots
from .props import ALEX, BIANCA, Extra
from .scene import ITSELF, Plot, Scene
from .stage import THE_CARD, NoSceneError, other_than


class Circumstance(NamedTuple):
    cue: str  # as for an occasion
    arrange: Callable[[Scene], None]


def _count(scene: Scene) -> int:
    return max(0, scene.role.threshold + scene.setting.spare)


def _has_counters(scene: Scene) -> None:
    kinds = [kind for kind in scene.role.kinds_of_counter if kind not in ("energy", "poison", "loyalty")]
    scene.give_counters(dict.fromkeys(kinds[:1] or ["+1/+1"], _count(scene)))


def _has_life(scene: Scene) -> None:
    for player in (ALEX, BIANCA):
        scene.stage.change_player(player, life=max(1, _count(scene)))


def _leads_in_life(scene: Scene) -> None:
    scene.stage.change_player(ALEX, life=20 + max(_count(scene), 10))


def _trails(scene: Scene) -> None:
    scene.stage.change_player(ALEX, life=9)
    for _ in range(3):
        scene.stage.another(BIANCA, "battlefield")
        scene.stage.another(BIANCA, "hand")
    scene.stage.lands(BIANCA, "{8}")


def _has_player_counters(scene: Scene) -> None:
    scene.stage.change_player(ALEX, counters={"energy": 8, "experience": 2})


def _is_poisoned(scene: Scene) -> None:
    scene.stage.change_player(BIANCA, poison=min(_count(scene), 8))


def _assorted(zone: Zone) -> Callable[[Scene], None]:
    def arrange(scene: Scene) -> None:
        kinds = list(
            {one.types: one for one in reversed(scene.props.cards.values()) if one.layout != "token"}.values()
        )[::-1]
        kinds = [one for one in kinds if zone != "battlefield" or not {"Instant", "Sorcery"} & set(one.types)]
        for owner, count in ((ALEX, max(_count(scene), 4)), (BIANCA, 3)):
            for facts in (kinds * 3)[: min(count, 10)]:
                scene.stage.add(Extra(facts, zone, owner))

    return arrange


def _has_many_lands(scene: Scene) -> None:
    scene.stage.lands(ALEX, "{W}{U}{B}{R}{G}{5}")


def _has_big_creatures(scene: Scene) -> None:
    creatures = [one for one in scene.props.cards.values() if (one.power or "").isdecimal()]
    for facts in sorted(creatures, key=lambda one: -int(one.power or 0))[:3]:
        scene.stage.add(Extra(facts, "battlefield", ALEX))


def _has_chosen(scene: Scene) -> None:
    facts = scene.stage.facts[scene.stage.cards[scene.stage.creature(ALEX)].name]
    scene.place()
    text, chosen = scene.role.facts.text, Chosen(name=facts.name)
    if "choose a color" in text:
        chosen = Chosen(color=facts.colors[0])
    elif "choose a creature type" in text:
        chosen = Chosen(type=facts.subtypes[0])
    elif re.search("choose (a player|an opponent)", text):
        chosen = Chosen(player=BIANCA)
    if scene.stage.cards[THE_CARD].zone != "battlefield":
        raise NoSceneError
    scene.stage.change(THE_CARD, chosen=chosen)


def _is_tapped(scene: Scene) -> None:
    id = scene.find(ITSELF)
    if scene.stage.cards[id].zone != "battlefield":
        raise NoSceneError
    scene.stage.change(id, tapped=True)


def at_the_time(player: str, step: Step) -> Callable[[Scene], None]:
    return lambda scene: scene.in_turn_of(player, step)


def _mid_combat(attacker: str, *, blocked: bool) -> Callable[[Scene], None]:
    def arrange(scene: Scene) -> None:
        stage, role = scene.stage, scene.role
        takes_part = (
            "Creature" in role.shown.types
            and "battlefield" in role.part.zones
            and "{T}" not in role.part.text
        )
        sides = {owner: stage.creatures(owner)[:3] or [stage.creature(owner)] for owner in (ALEX, BIANCA)}
        if takes_part or scene.role.shown.having(Enchant):
            own = scene.find(ITSELF) if "battlefield" in role.part.zones else sides[ALEX][0]
            sides[stage.cards[own].owner].insert(0, own)
        attackers, blockers = (list(dict.fromkeys(sides[one])) for one in (attacker, other_than(attacker)))
        combats.begin_fight(scene, attackers, [(id, attackers[0]) for id in blockers[:2]] if blocked else [])

    return arrange


def _after(plot: Plot, owner: str = ALEX) -> Callable[[Scene], None]:
    """That has happened to a plain creature, or its owner has done it."""

    def arrange(scene: Scene) -> None:
        facts = next(iter(scene.props.cards.values()))
        was_placed, scene.is_placed = scene.is_placed, True  # where the card goes is for the plot to say
        plot(scene, Extra(facts, "battlefield", owner))
        scene.is_placed = was_placed

    return arrange


def _under_fire(scene: Scene) -> None:
    plots.tool(scene, plots.BURN, BIANCA, ALEX, resolve=False)


def _facing_an_ability(scene: Scene) -> None:
    plots.tool(scene, "deals 1 damage to any target", BIANCA, ALEX, resolve=False)


def _hurt(scene: Scene) -> None:
    plots.tool(scene, plots.BURN, ALEX, scene.stage.creature(BIANCA))


def _was_discarded(scene: Scene) -> None:
    plots.is_discarded(scene, ITSELF)
    scene.is_placed = True


def _is_nearly_defeated(scene: Scene) -> None:
    scene.give_counters({"defense": 1})


def _others_have_counters(scene: Scene) -> None:
    for owner in (ALEX, BIANCA):
        id = scene.stage.another(owner, "battlefield")
        scene.stage.change(id, counters={"+1/+1": 3})
        scene.telling.insert(0, id)


def _others_are_tapped(scene: Scene) -> None:
    scene.all_tapped = True


def _bears_something(scene: Scene) -> None:
    for text in ("^Enchant creature", "^Equipped creature"):
        if facts := scene.props.saying(text):
            host = scene.find(ITSELF) if "Creature" in scene.role.shown.types else scene.stage.creature(ALEX)
            scene.stage.put(facts, "battlefield", ALEX, attached_to=host)


def _the_opponent_has_them(scene: Scene) -> None:
    for wanted in crowds.wanted_by(scene.props, scene.role.tree):
        fits = scene.props.fitting(wanted.description) & scene.props.in_zone[wanted.zones[0]]
        for _ in range(wanted.number + scene.setting.spare if wanted.is_tested else 0):
            scene.stage.add(scene.stage.choose(fits & scene.props.owned[BIANCA]))


CIRCUMSTANCES = (
    Circumstance(
        r"(is|'s|are) (enchanted|equipped)|attached to|InState\('(enchanted|equipped)", _bears_something
    ),
    Circumstance(r"defending player|that player (has|controls)|_WalksOn", _the_opponent_has_them),
    Circumstance(r"[Mm]ayhem", _was_discarded),
    Circumstance(r"defeated", _is_nearly_defeated),
    Circumstance(r"the chosen", _has_chosen),
    Circumstance(r"counters? (on|from)|CountersOn", _has_counters),
    Circumstance(
        r"[Pp]roliferate|counters? (on|from) (target|each|all|a|an|any)\b|modified", _others_have_counters
    ),
    Circumstance(
        r"\b[Uu]ntap (target|all|each|up to|another|that|those|enchanted|equipped|\w+ target)",
        _others_are_tapped,
    ),
    Circumstance(r"only during your upkeep|[Ff]orecast", at_the_time(ALEX, "upkeep")),
    Circumstance(r"(not|isn't|other than) your|opponent's turn", at_the_time(BIANCA, "main-1")),
    Circumstance(r"unblocked|[Nn]injutsu|[Ss]neak|[Bb]oast", _mid_combat(ALEX, blocked=False)),
    Circumstance(
        r"attacking|blocking|blocked|during (the )?(combat|declare)", _mid_combat(ALEX, blocked=True)
    ),
    Circumstance(
        r"attacking|blocking|been attacked|during (the )?(combat|declare)", _mid_combat(BIANCA, blocked=True)
    ),
    Circumstance(r"ClassLevel|monstrous|saddled|exiled with|as long as", activations.use_its_other_abilities),
    Circumstance(
        r"attacked|[Rr]aid|combat damage.*this turn|[Pp]rowl|[Ff]reerunning", _after(combats.attacks)
    ),
    Circumstance(r"died|left the battlefield|descended|put into.*this turn", _after(plots.dies)),
    Circumstance(r"died", _after(plots.dies, BIANCA)),
    Circumstance(r"gained", _after(plots.done_by(r"^You gain \d life"))),
    Circumstance(
        r"lost life|dealt damage|[Ss]pectacle|[Bb]loodthirst|crime", _after(plots.player_is_burnt, BIANCA)
    ),
    Circumstance(r"dealt damage this turn", _hurt),
    Circumstance(
        r"cast .*this turn|[Ss]torm|[Ss]urge|drawn|or more spells last",
        _after(plots.done_by(r"^Draw a card\.", 2)),
    ),
    Circumstance(r"entered .*this turn|had a", _after(plots.arrives)),
    Circumstance(r"land enter", _after(plots.plays_lands)),
    Circumstance(r"sacrificed .*this turn", _after(plots.is_sacrificed)),
    Circumstance(r"(or less|or more|exactly \d+) life|life total", _has_life),
    Circumstance(r"more life|starting life", _leads_in_life),
    Circumstance(r"more \w+ (in hand )?than you|fewer|less life", _trails),
    Circumstance(r"\{E\}|experience", _has_player_counters),
    Circumstance(r"poison", _is_poisoned),
    Circumstance(r"graveyard", _assorted("graveyard")),
    Circumstance(r"in (your |their )?hand|discard", _assorted("hand")),
    Circumstance(r"among|permanents|[Aa]scend|blessing|devotion|party", _assorted("battlefield")),
    Circumstance(r"lands|land type|[Aa]scend|blessing|was spent", _has_many_lands),
    Circumstance(r"power|[Cc]rew|[Ss]addle", _has_big_creatures),
    Circumstance(r"is tapped|it's tapped|[Uu]ntap (this|enchanted|it)", _is_tapped),
    Circumstance(r"target (\w+ )*spell|source of your choice", _under_fire),
    Circumstance(r"(activated|triggered) ability|spell or ability", _facing_an_ability),
)
