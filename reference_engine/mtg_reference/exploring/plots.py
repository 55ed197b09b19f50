"""The things that can be made to happen round a card, for its triggers and static abilities to answer.

Each has a cue: a pattern that is looked for in an ability's text and tree. A cue only says what to try first,
so a new wording that waits for one of these things needs nothing here.
"""

import re
from typing import NamedTuple

from mtgconform import protocol as p

from ..model.abilities import Activated
from . import aiming, combats, using
from .aiming import Habits
from .props import ALEX, BIANCA, Extra
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Plot, Scene
from .stage import THE_CARD, NoSceneError, other_than

DESTROY, BURN = r"^Destroy target creature\.", r"deals 2 damage to any target"


class Occasion(NamedTuple):
    cue: str
    plot: Plot


def tool(scene: Scene, text: str, by: str, at: str | None = None, *, resolve: bool = True) -> None:
    """The player uses the plain card that says this."""
    facts = scene.props.saying(text)
    if facts is None:
        raise NoSceneError
    is_spell = bool({"Instant", "Sorcery"} & set(facts.types))
    id = scene.stage.add(Extra(facts, "hand" if is_spell else "battlefield", by))
    using.use_extra(scene, id, at, resolve=resolve)


def done_to(text: str, zone: p.Zone = "battlefield", *, by_opponent: bool = False) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        id = scene.find(focus, zone)
        owner = scene.stage.cards[id].owner
        tool(scene, text, other_than(owner) if by_opponent else owner, id)

    return plot


def done_by(text: str, times: int = 1, *, at_themselves: bool = False) -> Plot:
    """By the focus's owner."""

    def plot(scene: Scene, focus: Focus) -> None:
        scene.place()
        owner = scene.owner_of(focus)
        for _ in range(times):
            tool(scene, text, owner, owner if at_themselves else None)

    return plot


def stands(scene: Scene, focus: Focus) -> None:
    if focus != ITSELF:
        raise NoSceneError
    scene.place()


def arrives(scene: Scene, focus: Focus) -> None:
    if focus == ITSELF:
        using.cast_it(scene)
    else:
        using.use_extra(scene, scene.find(focus, "hand"))
        scene.stage.lands(scene.owner_of(focus), "{3}" if "CostChange" in scene.role.gist else "")


def arrives_in_upkeep(scene: Scene, focus: Focus) -> None:
    arrives(scene, focus)
    scene.stage.step = "upkeep"


def arrives_twice(scene: Scene, focus: Focus) -> None:
    if not isinstance(focus, Extra):
        raise NoSceneError
    for _ in range(3):
        arrives(scene, focus)


def is_countered(scene: Scene, focus: Focus) -> None:
    arrives(scene, focus)
    scene.moves.pop()
    id = (
        THE_CARD
        if focus == ITSELF
        else next(id for one, id in reversed(scene.stage.extras) if one.zone == "hand")
    )
    tool(scene, r"^Counter target spell\.", other_than(scene.stage.cards[id].owner), id)


def dies(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    is_creature = "Creature" in scene.stage.facts[scene.stage.cards[id].name].types
    tool(scene, DESTROY if is_creature else r"^Destroy target permanent\.", ALEX, id)


def is_destroyed_itself(scene: Scene, focus: Focus) -> None:
    scene.place()
    dies(scene, THE_CARD)


def is_sacrificed(scene: Scene, focus: Focus) -> None:
    if isinstance(focus, Extra) and "Sacrifice this" in focus.facts.text:
        return using.use_extra(scene, scene.find(focus))
    is_land = isinstance(focus, Extra) and "Land" in focus.facts.types
    done_to("^Sacrifice a land" if is_land else "^Sacrifice a creature")(scene, focus)


def is_discarded(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus, "hand")
    owner = scene.stage.cards[id].owner
    tool(scene, "discards two cards", ALEX, owner)
    scene.telling.insert(0, id)
    using.prepare_for_its_spell(scene)


def is_drawn(scene: Scene, focus: Focus) -> None:
    scene.find(focus, "library")
    scene.in_turn_of(BIANCA, "end")
    using.prepare_for_its_spell(scene)
    scene.then(lambda table: table.advance(ALEX, "main-1"))


def is_cycled(scene: Scene, focus: Focus) -> None:
    if isinstance(focus, Extra) and (cycler := scene.props.saying("^Cycling")):
        id = scene.find(focus._replace(facts=cycler), "hand")
        scene.stage.lands(focus.owner, "{2}")
        scene.then(lambda table: table.act(focus.owner, p.Activate(source=id)))
        scene.then(Rehearsal.resolve)
        return
    cycling = [one for one in scene.role.shown.having(Activated) if "hand" in one.zones]
    if not cycling:
        raise NoSceneError
    using.use_ability(scene, cycling[0])


def is_tapped_for_mana(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    owner = scene.stage.cards[id].owner
    if "Land" not in scene.stage.facts[scene.stage.cards[id].name].types and id != THE_CARD:
        (id,) = scene.stage.lands(owner, "{G}")
    scene.then(lambda table: table.act(owner, p.TapForMana(source=id)))
    scene.then(Rehearsal.resolve)


def is_played_from(zone: p.Zone) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        if focus == ITSELF:
            scene.find(focus, zone)
            scene.is_placed = True
            using.cast_it(scene)
        else:
            using.use_extra(scene, scene.find(focus, zone))
            scene.stage.put_on_top(next(id for one, id in reversed(scene.stage.extras) if one.zone == zone))

    return plot


def plays_what_was_exiled(scene: Scene, focus: Focus) -> None:
    scene.stage.lands(ALEX, "{W}{W}{U}{B}{R}{R}{G}")

    def move(table: Rehearsal) -> None:
        for card in table.game.zones["exile"][:1]:
            cast = aiming.cast_of(Habits(), table.game, ALEX, card).action
            table.act(ALEX, p.Play(card=card.id) if "Land" in card.now.types else cast)

    scene.then(move)
    scene.then(Rehearsal.resolve)


def plays_lands(scene: Scene, focus: Focus) -> None:
    land = scene.props.land_for("G")
    if land is None:
        raise NoSceneError
    for _ in range(4):
        using.use_extra(scene, scene.find(Extra(land, "hand", scene.owner_of(focus)), "hand"))


def upkeep_comes(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    if not scene.moves:
        scene.in_turn_of(other_than(player), "end")
    scene.then(lambda table: table.advance(player, "main-1"))
    scene.then(Rehearsal.resolve)
    scene.turn = player


def untaps(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    if scene.stage.cards[id].zone == "battlefield":
        scene.stage.change(id, tapped=True)
    upkeep_comes(scene, id)


def turn_ends(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    scene.in_turn_of(player)
    scene.then(lambda table: table.advance(player, "end") if table.pending.step != "end" else None)
    scene.then(Rehearsal.resolve)
    scene.in_turn_of(other_than(player), "upkeep")


def combat_begins(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    scene.in_turn_of(player)
    scene.then(lambda table: table.advance(player, "begin-combat"))
    scene.then(Rehearsal.resolve)


def ends_with_a_full_hand(scene: Scene, focus: Focus) -> None:
    scene.place()
    for _ in range(9):
        scene.stage.another(scene.owner_of(focus), "hand")
    turn_ends(scene, focus)


def ages(scene: Scene, focus: Focus) -> None:
    """It is cast, and then sees several turns."""
    if focus != ITSELF:
        raise NoSceneError
    using.cast_it(scene)
    for _ in range(4):
        scene.then(lambda table: table.advance(ALEX, "main-1") if table.is_there(THE_CARD) else None)
        scene.then(Rehearsal.resolve)


def player_is_burnt(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    tool(scene, BURN, other_than(player), player)


def is_aimed_at_by(scene: Scene, focus: Focus) -> None:
    """The card itself is the target of an opponent's spell that is like the focus."""
    id = scene.find(ITSELF)
    colors = focus.facts.colors if isinstance(focus, Extra) else ()
    spells = (one for one in scene.props.cards.values() if "Instant" in one.types and one.colors == colors)
    aimed = next(
        (
            one
            for one in spells
            if re.search("target (creature|nonland|permanent)|any target", one.text, re.I)
        ),
        None,
    )
    if aimed is None:
        raise NoSceneError
    tool(scene, re.escape(aimed.text), other_than(scene.stage.cards[id].owner), id)


def _uses_its_abilities(scene: Scene, focus: Focus) -> None:
    if focus != ITSELF:
        raise NoSceneError
    using.use_its_other_abilities(scene)


_PUMP, _GAIN, _DRAW = r"gets \+3/\+3", r"^You gain \d life", r"^Draw a card\."
OCCASIONS = (
    Occasion(
        r"Static\(.*(Pump|Set[A-Z]|Gain|Lose|Types|Colou?r|Control|_Has)|[Cc]hangeling|[Dd]evoid", stands
    ),
    Occasion(r"ChapterReached|[Vv]anishing|[Ff]ading|[Ee]cho|[Cc]umulative|[Rr]ead ahead|[Rr]ebound", ages),
    Occasion(r"[Ff]lash\b", arrives_in_upkeep),
    Occasion(r"be countered|[Ss]plit second", is_countered),
    Occasion(r"turned face up", using.is_turned_up),
    Occasion(r"cycle", is_cycled),
    Occasion(r"[Mm]adness|discards? (a|one|this)|you to discard", is_discarded),
    Occasion(r"[Mm]iracle", is_drawn),
    Occasion(r"(second|third|first|more than one) \w* ?spell|[Ff]lurry", arrives_twice),
    Occasion(r"from your graveyard(?!.*Triggered)", is_played_from("graveyard")),
    Occasion(r"from the top of your library", is_played_from("library")),
    Occasion(r"additional land|play lands", plays_lands),
    Occasion(r"MayBePlayed", plays_what_was_exiled),
    Occasion(r"targets (this|it)|Heroic|Valiant", done_to(_PUMP)),
    Occasion(r"\benters?\b|\bcasts?\b|Casts|Enter|CostChange|'stack'|Moves\(None, In\('battlefield", arrives),
    Occasion(r"Static\(.*Activated", using.use_what_it_grants),
    Occasion(r"beginning of (combat|each combat)|begin-combat", combat_begins),
    Occasion(r"upkeep|draw step|main phase", upkeep_comes),
    Occasion(r"end step|end of combat", turn_ends),
    Occasion(r"untap step|becomes untapped|Untap\b", untaps),
    Occasion(
        r"\bdies?\b|graveyard from|leaves the|[Ii]ndestructible|Destroy\b|Regenerat|Moves\(In\('battlefield",
        dies,
    ),
    Occasion(r"this \w+ (is put into|leaves)", is_destroyed_itself),
    Occasion(r"sacrifices? (a|an|another|one)\b", is_sacrificed),
    Occasion(r"[Hh]aste", combats.attacks_at_once),
    Occasion(r"attacks each|Must(Attack)|[Gg]oad", combats.holds_back),
    Occasion(r"be blocked.*by|CantBeBlocked\(those|blocked by a", combats.blocks_it),
    Occasion(r"can't block \w|can block only|blocks an? \w+ ", combats.is_blocked_by_it),
    Occasion(r"[Rr]each|flying", combats.blocks("^Flying$")),
    Occasion(r"[Tt]rample|[Ff]irst strike|Strikes|dealt damage by", combats.is_blocked_by("small")),
    Occasion(
        r"[Bb]locked|[Dd]eathtouch|[Ww]ither|[Ii]nfect|damage to a creature", combats.is_blocked_by("big")
    ),
    Occasion(
        r"[Mm]enace|[Rr]ampage|more creatures|more than one creature", combats.is_blocked_by("big", "small")
    ),
    Occasion(
        r"[Aa]ttack|[Dd]amage|[Vv]igilance|[Dd]efender|[Ll]ifelink|[Tt]oxic|becomes tapped", combats.attacks
    ),
    Occasion(r"[Aa]ttack", combats.attacks_in_company),
    Occasion(r"[Bb]lock", combats.blocks("big")),
    Occasion(r"additional creature|any number of creatures", combats.blocks("small", "small")),
    Occasion(r"able to block|be blocked if|isn't blocked|Must", combats.is_left_unblocked),
    Occasion(r"CantBeTargeted\(those", is_aimed_at_by),
    Occasion(r"[Tt]arget(ed| of)|BecomesTarget|[Ww]ard|defeated|[Dd]amage", done_to(BURN, by_opponent=True)),
    Occasion(r"[Tt]arget(ed| of)|BecomesTarget", done_to(_PUMP)),
    Occasion(r"[Dd]amage|loses? life|hexproof|shroud", player_is_burnt),
    Occasion(r"gains? life|GainLife", done_by(_GAIN)),
    Occasion(r"draws? |Draw\b", done_by(_DRAW, 3)),
    Occasion(r"counters? (is|are|would)|put one or more|PutCounters", done_to(r"^Put a \+1/\+1 counter")),
    Occasion(r"-1/-1 counter", done_to("^Put a -1/-1 counter")),
    Occasion(r"tokens?\b", done_by("^Create two")),
    Occasion(r"for mana", is_tapped_for_mana),
    Occasion(r"becomes tapped|you tap", done_to("Tap target artifact, creature", by_opponent=True)),
    Occasion(r"hand size", ends_with_a_full_hand),
    Occasion(r"scry|surveil", done_by("^Scry 1")),
    Occasion(r"search|shuffle", done_by("^Search your library")),
    Occasion(r"mill|from (your|a) library|from anywhere", done_by("mills two", at_themselves=True)),
    Occasion(r"leaves? your graveyard", done_to("^Return target creature card", "graveyard")),
    Occasion(r"leaves the|returned to", done_to("^Return target permanent")),
    Occasion(r"exiled|into exile", done_to("^Exile target nonland")),
    Occasion(r"activate", done_by("You gain 1 life")),
    Occasion(r"becomes (level|monstrous|attached)|activate|crews|transforms", _uses_its_abilities),
)
