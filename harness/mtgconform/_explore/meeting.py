"""Finding out what an engine has before exploring: which plain cards, and which fields of the state."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict

from .. import protocol as p
from .._engines.link import Link
from .._engines.session import Lost, Session
from .._errors import CommandError
from .props import bundled_props


class Terms(NamedTuple):
    """All that a card's games depend on, besides the card."""

    edition: str
    seed: int
    props: tuple[p.CardFacts, ...]
    reported: frozenset[str]


def agree_terms(ours: Session, theirs: Session, seed: int) -> Terms:
    shared = set(theirs.welcome.editions) & {*ours.welcome.editions, *ours.welcome.on_request}
    if not shared:
        raise CommandError(
            f"{theirs.welcome.name} plays by {', '.join(theirs.welcome.editions)}, "
            "and the reference engine does not"
        )
    edition, every = max(shared), bundled_props()
    props = _known(theirs, edition, [one for one in every if one.layout != "token"])
    props += [one for one in every if one.layout == "token" and "token" in theirs.welcome.takes]
    creature = next((one for one in props if "Creature" in one.types), None)
    state = _state_of(theirs, edition, [creature], "battlefield") if creature else None
    if state is None or not any(one.name == "Plains" for one in props):
        return Terms(edition, seed, every, frozenset())  # its games will say what it lacks
    fields = [*asdict(state).items(), *asdict(state.players[0]).items()]
    fields += [field for one in state.objects[:1] for field in asdict(one).items()]
    reported = {name for name, value in fields if value is not UNSET} - (
        {"libraries"} if not state.libraries else set()
    )
    return Terms(edition, seed, tuple(props), frozenset(reported))


def _known(theirs: Session, edition: str, cards: Sequence[p.CardFacts]) -> list[p.CardFacts]:
    if _state_of(theirs, edition, cards, "hand"):
        return list(cards)
    half = len(cards) // 2
    return [*_known(theirs, edition, cards[:half]), *_known(theirs, edition, cards[half:])] if half else []


def _state_of(theirs: Session, edition: str, cards: Sequence[p.CardFacts], zone: p.Zone) -> p.State | None:
    reply = try_cards(theirs, edition, cards, zone)
    return reply if isinstance(reply, p.State) else None


def try_cards(theirs: Session, edition: str, cards: Sequence[p.CardFacts], zone: p.Zone) -> p.Reply | Lost:
    """The state of a game with just these cards, or why there is none."""
    return theirs.call(_set_up, (edition, cards, zone))


def _set_up(link: Link, welcome: p.Welcome, job: tuple[str, Sequence[p.CardFacts], p.Zone]) -> p.Reply:
    edition, cards, zone = job
    position = p.Position(
        players=tuple(p.PlayerSetup(id=id, name=id, life=20) for id in ("p1", "p2")),
        cards=tuple(
            p.CardSetup(
                id=f"c{n}",
                name=card.name,
                zone=zone,
                owner="p1",
                controller="p1" if zone == "battlefield" else None,
            )
            for n, card in enumerate(cards, 1)
        ),
        turn="p1",
        step="main-1",
    )
    reply = link(p.Start(edition=edition, position=position, facts=tuple(cards)))
    return link(p.Observe()) if isinstance(reply, p.Priority) else reply
