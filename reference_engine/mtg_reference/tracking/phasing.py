"""Phasing out and in (702.26)."""

from collections.abc import Sequence

from ..model.abilities import Modifier
from ..model.events import Event
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player, Side
from ..queries import modifiers
from ..table import rule
from . import fighters, layers, triggers


class Phases(Modifier, frozen=True):
    """It phases out in its controller's untap step."""


class CantPhaseOut(Modifier, frozen=True):
    pass


class PhasesOut(Event):
    pass


class PhasesIn(Event):
    pass


@rule("110.5", "702.26b", "702.26d")
def phase_out(game: Game, permanents: Sequence[GameObject]) -> list[GameObject]:
    """They are kept apart so that nothing sees them. Today they are still on the battlefield in name."""
    leaders: dict[GameObject, Entity] = {
        one: one.controller for one in permanents if _can_phase_out(game, one)
    }
    going = list(leaders)
    for host in going:
        for attachment in (
            one for one in game.battlefield if one.attached_to is host and _can_phase_out(game, one)
        ):
            going += [] if attachment in leaders else [attachment]
            leaders[attachment] = host  # 702.26g, 702.26h
    for permanent in going:
        triggers.notice(game, PhasesOut(permanent))  # 603.10b
    for permanent in going:
        fighters.remove_from_combat(game, permanent)  # 506.4
        game.battlefield.remove(permanent)
        game.zones["phased-out"].append(permanent)
        permanent.zone, permanent.phases_in_with = "phased-out", leaders[permanent]
        if game.edition.phased_out_is_a_zone:
            permanent.damage = 0
    layers.refresh(game)
    return going


def _can_phase_out(game: Game, permanent: GameObject) -> bool:
    return not modifiers.has(game, permanent, CantPhaseOut)


@rule("702.26c", "702.26i")
def phase_in(game: Game, permanents: Sequence[GameObject]) -> None:
    away, coming = game.zones["phased-out"], list(permanents)
    for permanent in coming:
        coming += [one for one in away if one.phases_in_with is permanent]  # 702.26g
        away.remove(permanent)
        game.battlefield.append(permanent)
        permanent.zone, permanent.phases_in_with = "battlefield", None
    layers.refresh(game)
    for permanent in coming:
        triggers.notice(game, PhasesIn(permanent))


@rule("502.1", "702.26a", "702.26n", "702.26p")
def in_untap_step(game: Game, side: Side) -> None:
    """What a departed player controlled comes back in the first one after theirs would have been."""
    due = [
        one
        for one in game.zones["phased-out"]
        if (leader := one.phases_in_with)
        and (
            leader in side
            or one.marks.pop("overdue", 0)
            or not (leader.present or isinstance(leader, Player))
        )
    ]
    going = [one for one in game.battlefield if one.controller in side and modifiers.has(game, one, Phases)]
    if going:
        phase_out(game, going)  # 702.26a
    if due:
        phase_in(game, due)
