"""Faults in the order of competing replacement and prevention effects (614.15, 616)."""

from typing import Any

from msgspec.structs import replace

from ..model.abilities import Tier
from ..model.context import Context
from ..model.events import (
    CreateTokens,
    Draw,
    Move,
    Proposed,
)
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..rules import (
    replacement,
)
from ..rules.replacement import Candidate
from ._mistakes import from_another_edition
from ._replacing import already_applied
from ._seeding import Right, fault, since_2008


@fault(
    "self-replacement-goes-last",
    "A spell's change to its own effect is made after other replacement effects",
    since_2008("419.6d 419.9a", "614.15 616.1a"),
).overriding(replacement.may_go_first)
def _self_goes_last(right: Right, game: Game, candidates: list[Candidate]) -> Any:
    return right(
        game, [effect for effect in candidates if effect.ability.tier is not Tier.SELF] or candidates
    )


@fault(
    "own-ability-is-a-self-replacement",
    "An object's own replacement ability is always applied before those of other objects",
    since_2008("419.9a", "616.1 616.1a"),
).overriding(replacement.may_go_first)
def _own_ability_first(right: Right, game: Game, candidates: list[Candidate]) -> Any:
    return right(game, [effect for effect in candidates if effect.ability.itself] or candidates)


@fault(
    "replacements-go-in-timestamp-order",
    "Nobody is asked which effect applies first: the oldest does",
    since_2008("419.9a", "616.1 616.1e"),
).overriding(replacement.may_go_first)
def _timestamp_order(right: Right, game: Game, candidates: list[Candidate]) -> list[Candidate]:
    return [min(right(game, candidates), key=lambda effect: effect.timestamp)]


@fault(
    "control-replacement-has-no-precedence",
    "An effect that changes whose a permanent will be may be applied after others",
    since_2008("419.9a", "616.1b"),
).overriding(replacement.may_go_first)
def _control_has_no_precedence(right: Right, game: Game, candidates: list[Candidate]) -> Any:
    is_about_control = any(effect.ability.tier is Tier.CONTROL for effect in candidates)
    return candidates if is_about_control else right(game, candidates)


from_another_edition(
    fault(
        "copy-replacement-has-no-precedence",
        "An effect that makes a permanent enter as a copy may be applied after others, as in 2008",
        {"2026-04": ["616.1", "616.1c"]},
    ),
    replacement.may_go_first,
    copy_effects_apply_in_any_order=True,
)

from_another_edition(
    fault(
        "copy-replacement-goes-first-in-2008",
        "An effect that makes a permanent enter as a copy must be applied first, as it must today",
        {"2008-10": ["419.9a"]},
    ),
    replacement.may_go_first,
    copy_effects_apply_in_any_order=False,
)


@fault(
    "active-player-orders-replacements",
    "The active player chooses between competing effects, whoever is affected",
    since_2008("419.9a", "616.1"),
).overriding(replacement.chooser)
def _active_player_orders(right: Right, game: Game, event: Proposed) -> Any:
    return game.turn.side[0] if game.turn.side[0].present else right(game, event)


@fault(
    "owner-orders-replacements",
    "A permanent's owner chooses between competing effects, whoever controls it",
    since_2008("419.9a", "616.1"),
).overriding(replacement.chooser)
def _owner_orders(right: Right, game: Game, event: Proposed) -> Any:
    return event.subject.owner if isinstance(event.subject, GameObject) else right(game, event)


@fault(
    "choosers-go-in-seating-order",
    "Players order their competing effects from the first seat round, whoever's turn it is",
    since_2008("419.9a", "616.1"),
).overriding(replacement.order_of_choosing)
def _seating_order(right: Right, game: Game) -> list[Player]:
    return game.playing()


@fault(
    "losing-replacement-applies-too",
    "A card that one effect has kept from the graveyard is then moved by the other as well",
    since_2008("419.9a", "616.1f"),
).overriding(replacement.applies)
def _loser_applies_too(right: Right, game: Game, effect: Candidate, event: Proposed) -> Any:
    was_diverted = any(ability.event is Move for ability, _ in already_applied(event))
    if isinstance(event, Move) and was_diverted and event.to != "battlefield":
        event = replace(event, to="graveyard")
    return right(game, effect, event)


@fault(
    "extra-tokens-share-one-entry",
    "A token enters before its creation is doubled, and the extra one takes its choices",
    {"2026-04": ["616.1g"]},
).overriding(replacement.apply)
async def _tokens_share_one_entry(right: Right, game: Game, effect: Candidate, events: list[Proposed]) -> Any:
    results, creation = await right(game, effect, events), events[0]
    if not isinstance(creation, CreateTokens):
        return results

    async def add_the_rest(ctx: Context) -> None:
        model = game.battlefield[-1]
        for _ in range(results[0].amount - creation.amount):
            twin = replace(model, id=f"token-{game.tick()}", counters=dict(model.counters))
            game.battlefield.append(twin)
            game.altered.append(twin)

    return [creation, replacement.instead(effect, creation, add_the_rest)]


def _made_by(event: Proposed) -> list[int]:
    """The timestamps of the effects that made this event out of one of another kind."""
    return [timestamp for ability, timestamp in already_applied(event) if ability.event is not type(event)]


@fault(
    "replacements-are-collected-once",
    "Only effects that fit the original event apply, so a draw made from life gain is not replaced",
    since_2008("419.9b", "616.2"),
).overriding(replacement.applies)
def _collected_once(right: Right, game: Game, effect: Candidate, event: Proposed) -> bool:
    return not (isinstance(event, Draw) and _made_by(event)) and right(game, effect, event)


@fault(
    "replacements-get-a-single-pass",
    "Effects are tried once each, oldest first, so an older one misses the event that a newer one makes",
    since_2008("419.9b", "616.2"),
).overriding(replacement.applies)
def _single_pass(right: Right, game: Game, effect: Candidate, event: Proposed) -> bool:
    passed_by = isinstance(event, Draw) and any(newer > effect.timestamp for newer in _made_by(event))
    return not passed_by and right(game, effect, event)
