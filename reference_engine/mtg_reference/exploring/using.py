"""Plots in which the card itself is used: cast, played or turned over."""

from collections.abc import Sequence

from msgspec.structs import replace

from mtgconform import protocol as p

from .. import printing
from ..model.abilities import ON_STACK, Ability, Activated, Enchant, Price, SpecialAbility, Spell
from ..model.context import Context
from ..model.tree import walk
from ..procedures.bills import CostChange, PaysWith
from ..procedures.permissions import WayToCast
from ..procedures.spell_costs import ExtraCost
from ..queries import finding
from . import aiming, crowds
from .aiming import Aimed, Habits
from .props import ALEX, BIANCA, SOME_X, Extra
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Scene
from .stage import THE_CARD, NoSceneError

_LONGEST_WAIT = 5  # turns


def use_extra(scene: Scene, id: str, at: str | None = None, *, resolve: bool = True) -> None:
    """Its owner casts or plays a plain card, or activates it if it is on the battlefield."""
    setup = scene.stage.cards[id]
    card, by = printing.characteristics(scene.stage.facts[setup.name]), setup.owner
    is_activated = setup.zone == "battlefield"
    if not is_activated and "Instant" not in card.types:
        scene.in_turn_of(by)
    ability = next(iter(card.having(Activated)), None) if is_activated else None
    way = next(iter(card.having(WayToCast)), None) if setup.zone == "graveyard" else None
    price = ability.price if ability else way.price if way else None
    scene.stage.lands(by, price.mana if price else card.mana_cost or "", SOME_X)
    for extra_cost in () if ability else card.having(ExtraCost):
        scene.spare_lands(extra_cost, by)
    if (
        not at
        and not is_activated
        and (card.having(Enchant) or "target creature" in scene.stage.facts[setup.name].text.lower())
    ):
        at = scene.stage.creature(by)
    scene.telling[:0] = [at] if at and ability else []
    if ability and ability.text.startswith("Sacrifice a"):  # that is the one to sacrifice, and no target
        at = None
    habits = Habits(telling=(at,) if at else ())

    def move(table: Rehearsal) -> None:
        obj = table.game.named_object(id)
        if ability and ability.is_mana:
            table.act(by, p.TapForMana(source=id, mana="G"))
            return
        if ability:
            aimed = aiming.activation_of(habits, table.game, obj, ability)
        elif "Land" in card.types:
            table.act(by, p.Play(card=id))
            return
        else:
            aimed = aiming.cast_of(habits, table.game, by, obj, way=way)
        action = aimed.action
        is_aimed = at and (action.targets or aimed.needed)
        table.act(by, replace(action, targets=(at, *action.targets[1:])) if is_aimed else action)

    scene.then(move)
    if resolve:
        scene.then(Rehearsal.resolve)
    scene.has_a_spell |= not resolve


def cast_it(scene: Scene, focus: Focus = ITSELF, way: WayToCast | None = None) -> None:
    """The card is cast, or played if it is a land. A focus is a spell for it to answer."""
    role, shown, stage = scene.role, scene.role.shown, scene.stage
    way = way or next((one for one in shown.having(WayToCast) if one.word == "aftermath"), None)
    if scene.setting.improvised and (scene.is_cast or stage.cards[THE_CARD].zone == "battlefield"):
        raise NoSceneError
    scene.is_cast = True
    if not scene.is_placed:
        stage.change(THE_CARD, zone=way.opens if way and way.opens == "graveyard" else "hand")
    scene.is_placed = True
    for ability in (*shown.having(Spell), *shown.having(ExtraCost)):
        if ability != role.part:
            scene.gather(ability)
    if "Legendary" in shown.supertypes and not role.is_permanent:  # it needs a legend (205.4e)
        for facts in [one for one in scene.props.vanilla if "Legendary" in one.supertypes][-1:]:
            stage.add(Extra(facts, "battlefield", ALEX))
    if shown.having(Enchant) and role.part in shown.having(Enchant):
        scene.telling += [] if scene.telling else [BIANCA]
    elif shown.having(Enchant) and (host := scene.find_host()):
        scene.telling.insert(0, host)
    spell = next(iter(shown.having(Spell)), None)
    give_it_a_spell(scene, focus, role.tree if isinstance(role.part, Spell) else spell or role.tree)
    printed = getattr(way, "mana_cost", shown.mana_cost) or ""  # a prototype has its own
    price = (way.price.mana if way and way.price else printed) + (way.also.mana if way else "")
    lands = stage.lands(ALEX, price, scene.setting.x)
    for ability in shown.having(ExtraCost):
        for _ in range(1 + (ability.repeats or scene.setting.every_mode)):
            scene.spare_lands(ability, ALEX)
    for change in (one for one in shown.having(CostChange) if not one.less and one.zones == ON_STACK):
        stage.lands(ALEX, change.mana * 2)  # as for strive's further targets
    if spell:
        stage.lands(ALEX, "".join(mode.cost for mode in spell.body.modes))
        scene.spare_lands(spell.body, ALEX, BIANCA)
    face = role.face if role.card.faces and not (way and way.face) else None

    def move(table: Rehearsal) -> None:
        card = table.game.named_object(THE_CARD)
        if "Land" in shown.types and not way:
            table.act(ALEX, p.Play(card=THE_CARD, face=shown.name if role.face else None))
            return
        aimed = aiming.cast_of(scene.habits, table.game, ALEX, card, face, way)
        if isinstance(role.part, PaysWith):
            aimed = aimed._replace(action=replace(aimed.action, pay=with_help(table, role.part, lands)))
        attempt_in_turn(scene, table, aimed, [] if shown.having(CostChange) else lands)

    scene.then(move)
    scene.then(Rehearsal.resolve)


def prepare_for_its_spell(scene: Scene) -> None:
    """For a card that may be cast as something else resolves."""
    for spell in scene.role.shown.having(Spell):
        scene.gather(spell)
    scene.stage.creature(ALEX)


def with_help(table: Rehearsal, how: PaysWith, lands: Sequence[str]) -> tuple[p.Payment, ...]:
    card = table.game.named_object(THE_CARD)
    helpers = finding.fitting(Context(table.game, card, card.controller, how), how.those)
    if not helpers:
        raise NoSceneError
    id = helpers[0].id
    helper = p.PayConvoke(creature=id) if how.word == "convoke" else p.PayWith(keyword=how.word, object=id)  # type: ignore[arg-type]
    return (*(p.PayMana(source=land) for land in lands[:-1]), helper)


def cast_another_way(scene: Scene, focus: Focus) -> None:
    way = scene.role.part
    assert isinstance(way, WayToCast)
    if way.opens == "exile":
        _take_special_action(scene, next(iter(scene.role.shown.having(SpecialAbility)), None))
        scene.in_turn_of(BIANCA)
        scene.in_turn_of(ALEX)
    if way.word == "fuse":
        _cast_both_halves(scene, way)
        return
    for enchant in (one for one in walk(way) if isinstance(one, Enchant)):
        scene.gather(enchant)
    scene.stage.creature(ALEX)
    cast_it(scene, focus, way)


def _cast_both_halves(scene: Scene, way: WayToCast) -> None:
    halves = scene.role.card.faces
    for half in halves:
        scene.stage.lands(ALEX, half.mana_cost or "", SOME_X)
        for spell in half.having(Spell):
            scene.gather(spell)

    def move(table: Rehearsal) -> None:
        card = table.game.named_object(THE_CARD)
        casts = [
            aiming.cast_of(scene.habits, table.game, ALEX, card, face).action for face in range(len(halves))
        ]
        targets, x = tuple(id for one in casts for id in one.targets), casts[0].x or casts[-1].x
        table.act(ALEX, p.Cast(card=THE_CARD, using=way.word, targets=targets, x=x))

    scene.then(move)
    scene.then(Rehearsal.resolve)


def special(scene: Scene, focus: Focus) -> None:
    abilities = (scene.role.part, *scene.role.shown.having(SpecialAbility))
    ability = next((one for one in abilities if isinstance(one, SpecialAbility)), None)
    _take_special_action(scene, ability)
    if ability and "hand" in ability.zones and (turns := crowds.numbers_in(ability)):
        for spell in scene.role.shown.having(Spell):
            scene.gather(spell)
        for _ in range(turns[0] if turns[0] <= _LONGEST_WAIT else 1):
            scene.then(lambda table: table.advance(ALEX, "upkeep"))
            scene.then(Rehearsal.resolve)


def _take_special_action(scene: Scene, ability: SpecialAbility | None) -> None:
    if ability is None:
        raise NoSceneError
    in_hand = "hand" in ability.zones
    if not in_hand:
        scene.stage.change(THE_CARD, zone="battlefield", controller=ALEX, face_down=True)
    scene.is_placed = True
    prices = [one.mana for one in walk(ability) if isinstance(one, Price)]
    scene.stage.lands(ALEX, prices[0] if prices else "{2}", SOME_X)
    x = SOME_X if prices and "{X}" in prices[0] else None
    action = p.Special(card=THE_CARD, using=ability.word if in_hand else None, x=x)
    scene.then(lambda table: table.act(ALEX, action))
    scene.then(Rehearsal.resolve)


def is_turned_up(scene: Scene, focus: Focus) -> None:
    if isinstance(focus, Extra):
        scene.place()
        id = scene.stage.saying("^Morph", focus.owner)
        scene.stage.change(id, face_down=True)
        scene.stage.lands(focus.owner, scene.stage.facts_of(id).text.split()[-1])
        scene.then(lambda table: table.act(focus.owner, p.Special(card=id)))
        scene.then(Rehearsal.resolve)
        return
    abilities = scene.role.shown.having(SpecialAbility)
    _take_special_action(scene, next((one for one in abilities if "hand" not in one.zones), None))


def give_it_a_spell(scene: Scene, focus: Focus, ability: Ability | None) -> None:
    """For a target on the stack."""
    wanted = [one for one in crowds.wanted_by(scene.props, ability) if one.is_target] if ability else []
    on_stack = [one for one in wanted if one.zones[0] == "stack"]
    if not on_stack or scene.has_a_spell:
        return
    spells = [focus] if isinstance(focus, Extra) else crowds.examples(scene.props, on_stack[0])[::-1]
    fitting = [
        one for one in spells if scene.props.bit.get(one, 0) & scene.props.fitting(on_stack[0].description)
    ]
    for spell in (fitting or spells)[:1]:
        id = scene.stage.add(spell)
        use_extra(scene, id, resolve=False)
        scene.telling.insert(0, id)


def attempt_in_turn(scene: Scene, table: Rehearsal, aimed: Aimed, lands: Sequence[str]) -> bool:
    """First with each target that just misses and with one mana too few, and then as it should be."""
    action = aimed.action
    table.choices = max(table.choices, aimed.choices)
    if scene.setting.probes:
        can_be_short = (
            lands and action.pay is None and not any(table.game.named_object(id).tapped for id in lands)
        )
        short = (
            [replace(action, pay=tuple(p.PayMana(source=id) for id in lands[:-1]))] if can_be_short else []
        )
        if any(table.act(ALEX, wrong) for wrong in (*aimed.misses, *short)):
            return True
    if isinstance(action, p.Cast) and action.using:  # the way to cast it may change what it targets
        creatures = [(obj.id,) for obj in table.game.battlefield if "Creature" in obj.now.types][:1]
        lands_too = [(*action.targets, id) for id in lands[:1]]
        for targets in (action.targets, (), *creatures, *lands_too):
            if table.act(ALEX, replace(action, targets=targets), keep_refusal=False):
                return True
    return table.act(
        ALEX, action if action.targets or not aimed.needed else replace(action, targets=aimed.needed)
    )
