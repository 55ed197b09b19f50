"""Prompts that let a card be cast while something resolves."""

from dataclasses import replace

from .... import protocol as p
from ....kit import LackingError, RefusedError
from ..table import Table
from ..words import Json, tagged
from .asking import Ask, options, source_of, translates, yes_or_no

_CHOICES = {
    "Cascade": "CascadeChoice",
    "Discover": "DiscoverChoice",
    "Ripple": "RippleChoice",
    "GraveyardPaidCast": "GraveyardPaidCastChoice",
}
_NO = tagged("DecideOptionalEffect", accept=False)


def play(table: Table, data: Json, moves: dict[int, Json | None], decline: Json | None) -> Ask:
    """`moves` begins the casting of each card. It is None for one that phase has begun on by itself."""

    def translate(choice: p.Choice) -> Json:
        if decline is None or choice != p.Accept(yes=False):
            raise RefusedError("phase wants a card to be cast")
        return decline

    return Ask(
        kind="play",
        seat=data["player"],
        source=source_of(table, data),
        options=options(map(table.ids.of, moves)),
        least=int(decline is None),
        translate=translate,
        plays=moves,
    )


@translates("CastOffer")
def _offer(table: Table, data: Json) -> Ask:
    offer = data["kind"]
    sort, data = offer["type"], data | {"source_id": offer.get("source_id")}
    if sort in _CHOICES:
        cast, decline = (tagged(_CHOICES[sort], choice=tagged(word)) for word in ("Cast", "Decline"))
        return play(table, data, {offer["hit_card"]: cast}, decline)
    if sort in ("Madness", "Miracle"):
        card = table.object(offer["object_id"])
        cast = tagged(f"CastSpellAs{sort}", object_id=card["id"], card_id=card["card_id"])
        return play(table, data | {"source_id": card["id"]}, {card["id"]: cast}, _NO)
    if sort == "FreeCastWindow":
        casts: dict[int, Json | None] = {
            card: tagged("FreeCastWindowChoice", selection=card) for card in offer["candidates"]
        }
        return play(table, data, casts, tagged("FreeCastWindowChoice", selection=None))
    raise LackingError(f"the adapter can't answer phase's offer to cast by {sort}")


@translates("MiracleReveal")
def _miracle(table: Table, data: Json) -> Ask:
    card = table.object(data["object_id"])
    reveal = tagged("CastSpellAsMiracle", object_id=card["id"], card_id=card["card_id"])
    return Ask(
        kind="accept",
        seat=data["player"],
        source=card["id"],
        translate=lambda choice: reveal if choice == p.Accept(yes=True) else _NO,
    )


@translates("OptionalEffectChoice")
def _may(table: Table, data: Json) -> Ask:
    """A "may" is an offer to cast if phase begins on a spell when it is told yes."""
    ask = yes_or_no(table, data, "DecideOptionalEffect", "accept")
    if "Cast" not in str((table.state().get("resolving_stack_entry") or {}).get("kind")):
        return replace(ask, prompt=data.get("description") or "")
    yes, mark = tagged("DecideOptionalEffect", accept=True), table.mark()
    try:
        table.send(table.decider(ask.seat), yes)
        begun = [event["object_id"] for event in table.events("SpellCast", mark)] or being_cast(table)
    except RefusedError:
        begun = []
    table.roll_back(mark)
    return play(table, data, {begun[0]: yes}, _NO) if begun and begun[0] in table.ids.cards else ask


def being_cast(table: Table) -> list[int]:
    """The card whose casting phase is asking about, if there is one."""
    casting = table.prompt()[1].get("pending_cast")
    return [casting["object_id"]] if casting and casting.get("activation_ability_index") is None else []
