"""Random games on the reference engine: a random table, and a player who tries whatever looks possible."""

from functools import cache

import yaml
from mtg_reference.rules import casting, combat, lands, paying, targeting

from mtg_reference.adapter import ReferenceAdapter
from mtg_reference.editions import EDITIONS
from mtg_reference.model.abilities import Activated, OtherWayToCast
from mtg_reference.model.context import Context
from mtgconform import protocol as p
from mtgconform._cards import Cards

BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
WORDS = ["Goblin", "Elf", "Bear", "Wall", *BASICS]


@cache
def playable_cards(edition):
    cards = Cards.bundled()
    names = sorted(yaml.load(path.read_bytes(), yaml.CSafeLoader)["name"] for path in cards.files)
    facts = [cards.facts(name, edition) for name in names]
    return {one.name: one for one in facts if not {"Plane", "Battle"} & set(one.types)}


def random_start(random):
    edition = random.choice(sorted(EDITIONS))
    facts = playable_cards(edition)
    count = random.randint(2, 6)
    ids = [f"p{n}" for n in range(count)]
    variant, teams = "free-for-all", ()
    if count in (4, 6) and random.random() < 0.4:
        variant = random.choice(["team-vs-team", "two-headed-giant" if count == 4 else "emperor"])
        teams = tuple(ids[: count // 2]), tuple(ids[count // 2 :])
    ranges = [1, 1, 2, None] if count > 3 and random.random() < 0.6 else [None]
    pregame = random.random() < 0.05
    life = None if pregame else random.choice([4, 20, 45])
    players = tuple(p.PlayerSetup(id=id, name=id, life=life, range=random.choice(ranges)) for id in ids)
    names = random.sample(sorted(facts), 24)  # few enough to meet one another
    permanents = [
        n for n in names if not {"Instant", "Sorcery", "Aura"} & {*facts[n].types, *facts[n].subtypes}
    ]
    cards = []
    for id in ids:
        zones = {"library": random.choices(names + BASICS, k=14)}
        if not pregame:
            zones["hand"] = random.choices(names, k=6)
            zones["graveyard"] = random.choices(names, k=2)
            zones["battlefield"] = BASICS * 2 + random.choices(permanents or BASICS, k=3)
        for zone, held in zones.items():
            for name in held:
                loyalty = facts[name].loyalty if zone == "battlefield" else None
                counters = {"loyalty": random.choice([int(loyalty), 15])} if loyalty else {}
                cards.append(
                    p.CardSetup(id=f"c{len(cards)}", name=name, zone=zone, owner=id, counters=counters)
                )
    step = "pregame" if pregame else "main-1"
    position = p.Position(
        players=players, cards=tuple(cards), turn=ids[0], step=step, variant=variant, teams=teams
    )
    return p.Start(edition=edition, position=position, facts=tuple(facts[name] for name in {*names, *BASICS}))


class RandomPlayer:
    """Looks into the engine for likely targets, so that most of its attempts are legal."""

    def __init__(self, random, adapter: ReferenceAdapter):
        self.random, self.adapter = random, adapter

    @property
    def game(self):
        return self.adapter._match.game

    def request(self, pending):
        if self.random.random() < (0.03 if isinstance(pending, p.Question) else 0.006):
            leaver = self.random.choice(self.game.playing()).id
            return p.Act(by=leaver, decided_by=leaver, action=p.Concede())
        by, decider = self.random.choice(list(zip(pending.players, pending.deciders, strict=True)))
        player = self.game.player(by)
        if isinstance(pending, p.Priority):
            return p.Act(by=by, decided_by=decider, action=self.action(player))
        if pending.kind == "play" and self.random.random() < 0.8:
            return p.Act(
                by=by, decided_by=decider, action=self.use(player, self.game.find(pending.options[0].id))
            )
        return p.Answer(by=by, decided_by=decider, choice=self.choice(player, pending))

    def action(self, player):
        game, random = self.game, self.random
        free = player in game.turn.side and game.step.startswith("main") and not game.stack
        if random.random() > (0.9 if free else 0.25 if game.stack else 0.03):
            return p.Pass()
        if random.random() < 0.08:  # most likely illegal
            return self.use(player, random.choice(game.objects()))
        cards = [card for card in player.zones["hand"] if self.is_playable(player, card, free)]
        for card in (*game.battlefield, *player.zones["hand"], *player.zones["graveyard"]):
            abilities = [one for one in card.now.having(Activated) if one.zone == card.zone]
            if card.controller is player and (
                card.face_down or any(self.is_usable(card, a, free) for a in abilities)
            ):
                cards.append(card)
        return self.use(player, random.choice(cards)) if cards else p.Pass()

    def is_playable(self, player, card, free):
        if "Land" in card.now.types:
            return free and lands.could_play(self.game, player)
        timely = free or "Instant" in card.now.types
        return timely and casting.could_cast(self.game, player, card, casting.Permission())

    def is_usable(self, card, ability, free):
        if ability.loyalty is not None:
            return free and card.loyalty_used_on_turn != self.game.turn.number
        ctx = Context(self.game, card, card.controller, ability)
        return (free or not ability.as_a_sorcery) and paying.can_afford(ctx, card.controller, ability.price)

    def use(self, player, card):
        random = self.random
        activated = [ability for ability in card.now.having(Activated) if ability.zone == card.zone]
        if activated and len({ability.text for ability in activated}) == len(activated):
            ability = random.choice(activated)
            targets = self.targets(player, card, ability, [0])
            return p.Activate(
                source=card.id, ability=ability.text, targets=targets, x=int("X" in ability.price.mana)
            )
        if card.zone == "battlefield":
            return p.Special(card=card.id) if card.face_down else p.TapForMana(source=card.id)
        if "Land" in card.now.types:
            return p.Play(card=card.id)
        spell = casting.spell_ability(card)
        modes = sorted(random.sample(range(len(spell.modes)), spell.choose))
        ways = [way.name for way in card.now.having(OtherWayToCast)]
        return p.Cast(
            card=card.id,
            targets=self.targets(player, card, spell, modes),
            modes=tuple(n + 1 for n in modes if len(spell.modes) > 1 and not spell.opponent_chooses),
            x=random.randint(0, 3) if "X" in spell.text + (card.now.mana_cost or "") else None,
            using=random.choice([None, *ways]),
        )

    def targets(self, player, card, ability, modes):
        ctx, ids = Context(self.game, card, player, ability), []
        for wanted in (one for n in modes for one in ability.modes[n].targets if not one.picked_by_opponent):
            legal = targeting.legal_targets(ctx, None, wanted)
            ids += [entity.id for entity in self.random.sample(legal, min(len(legal), wanted.least or 1))]
        return tuple(ids)

    def choice(self, player, question):
        random = self.random
        ids = random.sample([option.id for option in question.options], len(question.options))
        least = 1 if question.min is None else question.min
        most = 1 if question.max is None else question.max
        match question.kind:
            case "pick" | "first" | "pile" | "order":
                return p.Pick(ids=tuple(ids[: random.randint(least, most)]))
            case "accept" | "mulligan" | "play":
                return p.Accept(yes=random.random() < 0.6)
            case "mode":
                return p.ChooseModes(modes=tuple(map(int, ids[:least])))
            case "color":
                return p.ChooseColor(color=ids[0])
            case "number":
                return p.ChooseNumber(number=random.randint(least, most))
            case "name":
                return p.ChooseName(name=random.choice(ids or WORDS))
            case "piles":
                return p.Split(piles=(tuple(ids[:2]), tuple(ids[2:])))
            case "assign":
                first = random.choice([most, random.randint(0, most)])
                return p.Assign(amounts=dict(zip(ids, (first, most - first), strict=False)))
        attacks = question.kind == "attackers"
        others = combat.possible_defenders(self.game, player) if attacks else list(self.game.combat.attacking)
        declared = ids[: random.randint(0, len(ids))] if others else []
        return p.Declare(pairs=tuple((id, random.choice(others).id) for id in declared))
