"""The cards and tokens that a case starts with, and the checks that each could be as it is described."""

from msgspec.structs import replace

from .._cards import fold
from ..protocol import CardFacts, CardSetup, Chosen
from .counters import read_counters
from .default_library import with_default_libraries
from .mistakes import Mistake, Mistakes, Node
from .resolve import Resolver
from .roster import Listed

_ONLY_PERMANENTS = (
    *("tapped", "damage", "attached_to", "summoning_sick", "entered"),
    *("transformed", "face_down", "chosen", "protector"),
)
_DOUBLE_FACED = ("transform", "modal_dfc")


def place_cards(resolver: Resolver, mistakes: Mistakes) -> tuple[CardSetup, ...]:
    """Every card: the listed ones, permanents oldest first, and then the default libraries."""
    roster = resolver.roster
    cards: list[CardSetup] = []
    younger = sorted(
        [card for card in roster.cards if "entered" in card.node], key=lambda card: card.node["entered"]
    )
    for card in [card for card in roster.cards if "entered" not in card.node] + younger:
        if card.node or card.facts.loyalty or card.facts.defense:
            with mistakes:
                cards.append(_detailed(card, resolver))
        else:
            controller = card.holder if card.zone == "battlefield" else None
            cards.append(
                CardSetup(
                    id=card.id, name=card.facts.name, zone=card.zone, owner=card.owner, controller=controller
                )
            )
    return with_default_libraries(
        cards, [id for id, player in roster.players.items() if "library" not in player]
    )


def _detailed(card: Listed, resolver: Resolver) -> CardSetup:
    node, permanent = card.node, card.zone == "battlefield"
    counters = read_counters(node["counters"]) if "counters" in node else {}
    if not permanent:
        for key in _ONLY_PERMANENTS if card.zone in ("exile", "command") else (*_ONLY_PERMANENTS, "counters"):
            if key in node:
                raise Mistake(node, key, f"`{key}` is for cards on the battlefield; remove it", at_key=True)
        if card.owner != card.holder and card.zone in ("hand", "library", "graveyard"):
            message = f"a card is only ever in its owner's {card.zone}; list it under {node['owner']}"
            raise Mistake(node, "owner", message)
    face = _face_up(card) if permanent else None
    for kind, printed in (("loyalty", face.loyalty), ("defense", face.defense)) if face else ():
        if printed:
            counters.setdefault(kind, int(printed) if printed.isdecimal() else 0)
    if "casts" in node and not node.get("commander"):
        raise Mistake(node, "casts", "`casts` needs `commander: true`; add that or remove this", at_key=True)
    return CardSetup(
        id=card.id,
        name=card.facts.name,
        zone=card.zone,
        owner=card.owner,
        controller=card.holder if permanent else None,
        tapped=node.get("tapped", False),
        damage=node.get("damage", 0),
        counters={
            kind: number for kind, number in counters.items() if number or kind in ("loyalty", "defense")
        },
        attached_to=_host(card, resolver) if "attached_to" in node else None,
        summoning_sick=node.get("summoning_sick", False),
        commander=node.get("commander", False),
        casts=node.get("casts", 0),
        token=card.is_token,
        # The engine names a token, since editions differ in how (111.4).
        facts=replace(card.facts, name=node.get("name", "")) if "token" in node else None,
        transformed=node.get("transformed", False),
        face_down=node.get("face_down", False),
        chosen=_chosen(node["chosen"], resolver) if "chosen" in node else None,
        protector=_protector(card, face, resolver),
    )


def _host(card: Listed, resolver: Resolver) -> str:
    host = resolver.ref(card.node, "attached_to")
    if not isinstance(host, str) or host == card.id:
        raise Mistake(card.node, "attached_to", "it must be attached to another listed card, or to a player")
    if host not in resolver.roster.players:
        other = resolver.roster.card(host)
        if other.zone not in ("battlefield", "graveyard"):  # a few Auras enchant a card in a graveyard
            message = f"{other.facts.name} is in the {other.zone}; put it on the battlefield to attach to it"
            raise Mistake(card.node, "attached_to", message)
    return host


def _face_up(card: Listed) -> CardFacts | None:
    """The face that a permanent shows; None if it is face down."""
    node, facts = card.node, card.facts
    if not node.get("transformed"):
        return None if node.get("face_down") else facts
    if node.get("face_down"):
        raise Mistake(node, "face_down", "a face-down permanent shows neither face; remove one of the two")
    if facts.back is None or facts.layout not in _DOUBLE_FACED:
        raise Mistake(node, "transformed", f"{facts.name} has no back face; remove `transformed`")
    return facts.back


def _protector(card: Listed, face: CardFacts | None, resolver: Resolver) -> str | None:
    if "protector" in card.node:
        if face is None or "Battle" not in face.types:
            raise Mistake(card.node, "protector", "only a battle has a protector; remove it", at_key=True)
        return resolver.player(card.node, "protector")
    if face is None or not face.defense:
        return None
    seats = list(resolver.roster.players)
    return seats[(seats.index(card.holder) + 1) % len(seats)]


def _chosen(node: Node, resolver: Resolver) -> Chosen:
    alike = resolver.roster.by_name.get(fold(node.get("name", "")))
    return Chosen(
        name=alike[0].facts.name if alike else node.get("name"),
        type=resolver.word(node, "type") if "type" in node else None,
        color=node.get("color"),
        player=resolver.optional_player(node, "player"),
        number=node.get("number"),
    )
