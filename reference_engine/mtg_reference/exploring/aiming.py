"""Choosing the modes and targets of a spell or ability, and the targets that it must be refused."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mtgconform.protocol import Activate, Cast, TapForMana

from ..model.abilities import Activated, Resolving
from ..model.context import Announcement, ChosenTarget, Context
from ..model.game import Game
from ..model.objects import GameObject, ids_of
from ..model.tree import Target
from ..procedures import announcing, casting, permissions
from ..procedures.permissions import WayToCast
from ..procedures.spell_costs import ExtraCost
from ..queries import finding, targeting
from ..wordings.conditions import Not
from .props import SOME_X
from .stage import THE_CARD

_MOST_TARGETS = 3
_MOST_MISSES = 4
_MOST_RANKED = 8


class Habits(Struct, frozen=True):
    """How the players choose."""

    willing: bool = True  # they take what they may
    mode: int = 0
    aim: int = 0  # which of the legal targets comes first
    telling: tuple[str, ...] = ()  # the cards that were put there to fit a description, or to just miss it
    every_mode: bool = False
    one_volunteer: bool = False  # a second would change nothing, and an engine need not ask for one
    x: int = SOME_X


class Aimed(NamedTuple):
    action: Cast | Activate
    misses: list[Cast | Activate]  # the same with a target that is not legal
    choices: int  # how many legal targets are worth a game each
    needed: tuple[str, ...] = ()  # where nothing is a legal target, something to be refused for


def most_telling(habits: Habits, game: Game, ids: Sequence[str], *, turned: bool = True) -> list[str]:
    """The most telling first; last of all the card itself, since it must stay to be seen."""
    players = [player.id for player in reversed(game.players[:2])]
    ranked = [*(id for id in habits.telling if id in ids), *(id for id in players if id in ids)]
    turn = habits.aim % len(ranked) if ranked and turned else 0
    rest = sorted((id for id in ids if id not in ranked), key=lambda id: (id == THE_CARD, id[0] != "c"))
    return [*ranked[turn:], *ranked[:turn], *rest]


def cast_of(
    habits: Habits,
    game: Game,
    by: str,
    card: GameObject,
    face: int | None = None,
    way: WayToCast | None = None,
) -> Aimed:
    player = game.player(by)
    face = permissions.face_named(card, None) if face is None else face
    seen = permissions.as_played(
        game, card, player, way.face if way and way.face else face, bool(way and way.face_down)
    )
    if way:
        way.shape(seen)
    ability = casting.spell_ability(seen)
    price = way.price.mana if way and way.price else seen.now.mana_cost or ""
    has_x = "{X}" in price or any(announcing.has_x(one.price) for one in seen.now.having(ExtraCost))
    has_x |= bool(way and way.price and announcing.has_x(way.price))
    action = Cast(
        card=card.id,
        face=card.copiable.faces[face].name if face else None,
        using=way.word if way else None,
        x=habits.x if has_x else None,
    )
    return _aimed(habits, Context(game, permissions.as_spell(game, seen), player, ability), ability, action)


def activation_of(habits: Habits, game: Game, source: GameObject, ability: Activated) -> Aimed:
    has_x = announcing.has_x(ability.price) or announcing.has_x(ability.loyalty)
    action = Activate(source=source.id, ability=words_for(source, ability), x=habits.x if has_x else None)
    return _aimed(habits, Context(game, source, source.controller, ability), ability, action)


def tapping_of(habits: Habits, game: Game, source: GameObject, ability: Activated) -> tuple[TapForMana, int]:
    """With the number of lots of mana that it could add."""
    lots = list(
        ability.body.modes[0].instruction.could_add(Context(game, source, source.controller, ability))
    )
    lot = lots[habits.aim % len(lots)] if lots else None
    several = sum(one.is_mana for one in source.now.having(Activated)) > 1 and ability.price.mana
    words = words_for(source, ability) if several else None
    return TapForMana(source=source.id, mana=lot or None, ability=words), len(lots)


def words_for(source: GameObject, ability: Activated) -> str | None:
    """The fewest words that tell it from the source's other abilities of its kind."""
    others = [one.text.lower() for one in source.now.having(Activated) if one.text != ability.text]
    if not others:
        return None
    cost, _, effect = ability.text.partition(": ")
    if ability.loyalty and not any(text.startswith(f"{cost.lower()}:") for text in others):
        return cost
    words = (effect or cost).rstrip(".").split(" ")
    # Engines word a card's own name and the symbols as they like.
    runs = (" ".join(words[at : at + size]) for size in (2, 1, 3, 4) for at in range(len(words) - size + 1))
    plain = (run for run in runs if run.replace(" ", "").isalpha() and "this" not in run.lower())
    tries = (ability.word, *(run for run in plain if run.lower() not in source.now.name.lower()), effect)
    return next(
        (one for one in tries if one and not any(one.lower() in text for text in others)), ability.text
    )


def _aimed(habits: Habits, ctx: Context, ability: Resolving, action: Cast | Activate) -> Aimed:
    ctx.x, body = action.x or 0, ability.body
    modes: tuple[int, ...] = (0,)
    if len(body.modes) > 1:
        count = len(body.modes)
        most = (
            body.more[1] if body.more_if else count if body.most == 1 else body.most
        )  # one, but for entwine
        wished = min(most, count) if habits.every_mode else max(body.least, 1)
        modes = tuple(sorted((habits.mode + n) % count for n in range(wished)))
        action = replace(action, modes=() if body.opponent_chooses else tuple(n + 1 for n in modes))
    targets: list[str] = []
    wrong: list[tuple[int, str]] = []  # a place among the targets, and what can't be there
    choices, one_more = 0, None
    needed: tuple[str, ...] = ()
    for at, wanted in announcing.slots(Announcement(ctx, ability, modes)):
        if wanted.picked_by_opponent or (
            wanted.only_if and isinstance(wanted.only_if, Not) == habits.willing
        ):
            continue
        there = {one.id: one for one in finding.there(ctx.game, wanted.filter.places())}
        legal = [id for id, one in there.items() if targeting.is_legal(ctx, wanted, one)]
        ranked = sorted(most_telling(habits, ctx.game, legal), key=targets.__contains__)
        taken = ranked[: _how_many(habits, ctx, wanted)]
        if joint := wanted.jointly:
            lots = (
                lot for size in range(len(taken), 0, -1) for lot in combinations(ranked[:_MOST_RANKED], size)
            )
            taken = list(next((lot for lot in lots if joint.allows(ctx, [there[id] for id in lot])), taken))
        telling = [id for id in (*habits.telling, *ids_of(ctx.game.players)) if id in there]
        if wanted.least and not legal:
            needed = tuple(telling[:1])
        if taken:
            wrong += [(len(targets), id) for id in (*telling, THE_CARD) if id in there and id not in legal]
            if wanted.is_plural() and len(taken) == wanted.bounds(ctx)[1]:
                one_more = next((id for id in ranked if id not in taken), None)
        choices = max(choices, sum(id in legal for id in telling))
        ctx.targets[wanted.slot] = [ChosenTarget(there[id], wanted, at) for id in taken]
        if wanted.divides and taken:
            action = replace(
                action, divide=(wanted.divides.count(ctx) - len(taken) + 1, *[1] * (len(taken) - 1))
            )
        targets += taken
    misses = [[*targets[:place], id, *targets[place + 1 :]] for place, id in dict.fromkeys(wrong)]
    misses = [*misses[:_MOST_MISSES], *([[*targets, one_more]] if one_more and not action.divide else [])]
    return Aimed(
        replace(action, targets=tuple(targets)),
        [replace(action, targets=tuple(one)) for one in misses],
        choices,
        needed,
    )


def _how_many(habits: Habits, ctx: Context, wanted: Target) -> int:
    least, most = replace(wanted, only_if=None).bounds(ctx)
    most = min(most or _MOST_TARGETS, wanted.divides.count(ctx) if wanted.divides else most or _MOST_TARGETS)
    return max(least, min(most, _MOST_TARGETS + 1) if habits.willing else 0)
