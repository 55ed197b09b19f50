"""The last things settled before a permanent enters the battlefield."""

from collections import Counter
from functools import partial

from ..asking import choices, protectors
from ..model.events import Move, PutCounters
from ..model.game import Game
from ..model.objects import Entity, GameObject
from ..queries import attaching
from ..table import rule
from ..tracking import moves
from . import replacement


@rule("122.6")
async def finish(game: Game, move: Move) -> None:
    """Its counters and, for an Aura, its host."""
    new = move.result
    due = Counter(move.counters)  # an effect may have made one less than zero (702.150a)
    due.update(move.copy_counters)
    if "Battle" in new.now.types:
        due["defense"] += new.now.defense or 0  # 210.1, 310.4b
        await protectors.choose(game, new)
    if "Planeswalker" in new.now.types:
        due["loyalty"] += new.now.loyalty or 0  # 209.1, 306.5, 306.5b
    proposed = [PutCounters(new, amount, kind) for kind, amount in due.items()]
    move.counters = {
        one.kind: one.amount
        for one in await replacement.settle(game, proposed)
        if isinstance(one, PutCounters)
    }
    new.counters |= move.counters
    if "Aura" in new.now.subtypes and new.attached_to is None:
        await choose_host(game, new)
    new.present &= new.controller.present
    new.present &= not moves.is_barred(game, move)  # 608.3e, 614.17d
    game.altered.append(new)


@rule("303.4f", "303.4g")
async def choose_host(game: Game, aura: GameObject) -> None:
    hosts = partial(possible_hosts, game, aura)
    picked = await choices.pick(game, aura.controller, None, f"What does {aura} enchant?", hosts)
    aura.attached_to = picked[0] if picked else None
    aura.present = bool(picked)


def possible_hosts(game: Game, aura: GameObject) -> list[Entity]:
    buried = [card for player in game.playing() for card in player.zones["graveyard"] if card.id != aura.id]
    everything: list[Entity] = [*game.playing(), *game.battlefield, *buried]
    return [host for host in everything if aura.controller.present and attaching.can_attach(game, aura, host)]
