"""Random games on the reference engine: a random table, and a player who tries whatever looks possible."""

from functools import cache

from msgspec.structs import replace

from mtg_reference.editions import EDITIONS
from mtg_reference.exploring import aiming
from mtg_reference.exploring.understanding import understood
from mtg_reference.model.context import Context
from mtg_reference.procedures import activating, attacking, bills, casting, lands, mana, paying, permissions
from mtgconform import protocol as p
from mtgconform._cards import Cards
from mtgconform._cards.storage import peek_name
from mtgconform.protocol.examining import Unread

BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
WORDS = ["Goblin", "Elf", "Bear", "Wall", *BASICS]


@cache
def is_playable(card):
    return not {"Plane", "Phenomenon", "Battle"} & set(card.types) and not isinstance(
        understood(card), Unread
    )


def random_cards(random, edition):
    """Few enough to meet one another."""
    cards = Cards.bundled()
    drawn = [cards.facts(peek_name(path), edition) for path in random.sample(cards.files, 26)]
    return {one.name: one for one in drawn if is_playable(one)}


def random_start(random):
    edition = random.choice(sorted(EDITIONS))
    facts = random_cards(random, edition)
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
    names = sorted(facts)
    facts |= {name: Cards.bundled().facts(name, edition) for name in BASICS}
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
    return p.Start(edition=edition, position=position, facts=tuple(facts.values()))


class RandomPlayer:
    """Looks into the engine for likely targets, so that most of its attempts are legal."""

    def __init__(self, random, match):
        self.random, self.match = random, match

    @property
    def game(self):
        return self.match.game

    def request(self, pending):
        if self.random.random() < (0.03 if isinstance(pending, p.Question) else 0.006):
            leaver = self.random.choice(self.game.playing()).id
            return p.Act(by=leaver, decided_by=leaver, action=p.Concede())
        by, decider = self.random.choice(list(zip(pending.players, pending.deciders, strict=True)))
        player = self.game.player(by)
        if isinstance(pending, p.Priority):
            return p.Act(by=by, decided_by=decider, action=self.action(player))
        if pending.kind == "play" and pending.options and self.random.random() < 0.8:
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
            usable = any(self.is_usable(card, one) for one in activating.abilities_of(card))
            if card.controller is player and (card.face_down or usable):
                cards.append(card)
        return self.use(player, random.choice(cards)) if cards else p.Pass()

    def is_playable(self, player, card, free):
        if "Land" in card.now.types:
            return free and lands.could_play(self.game, player)
        timely = free or "Instant" in card.now.types
        return timely and casting.could_cast(self.game, player, card, permissions.Permission())

    def is_usable(self, card, ability):
        ctx = Context(self.game, card, card.controller, ability)
        return not mana.why_not(ctx, ability) and paying.can_afford(ctx, bills.total(ctx, ability.price))

    def use(self, player, card):
        game, random = self.game, self.random
        ids = [one.id for one in (*game.playing(), *game.battlefield, *game.stack)]
        habits = aiming.Habits(
            random.random() < 0.7, random.randrange(4), 0, tuple(random.sample(ids, len(ids)))
        )
        if activated := activating.abilities_of(card):
            ability = random.choice(activated)
            return replace(aiming.activation_of(habits, game, card, ability).action, ability=ability.text)
        if card.zone in ("battlefield", "stack"):
            return p.Special(card=card.id) if card.face_down else p.TapForMana(source=card.id)
        if "Land" in card.now.types:
            return p.Play(card=card.id)
        way = random.choice([None, *permissions.ways_to_cast(game, card)])
        return aiming.cast_of(habits, game, player.id, card, way=way).action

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
                return p.ChooseNumber(number=random.randint(least, max(least, min(most, 5))))
            case "name":
                return p.ChooseName(name=random.choice(ids or WORDS))
            case "piles":
                return p.Split(piles=(tuple(ids[:2]), tuple(ids[2:])))
            case "assign":
                first = random.choice([most, random.randint(0, most)])
                return p.Assign(amounts=dict(zip(ids, (first, most - first), strict=False)))
        pairs = []
        for id in ids[: random.randint(0, len(ids))]:
            creature, attacks = self.game.find(id), question.kind == "attackers"
            others = attacking.open_to(self.game, creature) if attacks else list(self.game.combat.attacking)
            pairs += [(id, random.choice(others).id)] if others else []
        return p.Declare(pairs=tuple(pairs))
