"""Plots in which a made-up card does what no prop does."""

from typing import Literal

from msgspec import Struct

from mtgconform.protocol import CardFacts, Zone

from .. import using
from ..props import Extra, is_read
from ..scene import Focus, Scene
from ..stage import NoSceneError, other_than
from .stand_ins import made_up


class Deed(Struct, frozen=True):
    """An instant with this text, which is cast at the focus or at its owner. It is a plot."""

    text: str
    at: Zone | Literal["player"] = "player"
    by_opponent: bool = False

    def __call__(self, scene: Scene, focus: Focus) -> None:
        if self.at == "player":
            scene.place()
            owner = at = scene.owner_of(focus)
        else:
            at = scene.find(focus, self.at)
            owner = scene.stage.cards[at].owner
            scene.telling.insert(0, at)
        role = scene.role
        text = self.text.replace("KIND", next(iter(role.kinds_of_counter), "+1/+1"))
        facts = made_up(CardFacts(name="Made-up", mana_cost="{0}", types=("Instant",), text=text))
        if not is_read(facts):
            raise NoSceneError
        id = scene.stage.add(Extra(facts, "hand", other_than(owner) if self.by_opponent else owner))
        using.use_extra(scene, id, at)


def _at_it(text: str) -> Deed:
    return Deed(text, "battlefield")


DEEDS = (
    (r"[Cc]onnive", _at_it("Target creature connives.")),
    (r"[Ee]xplore", _at_it("Target creature explores.")),
    (r"[Ii]nvestigate|Clue", Deed("Investigate.")),
    (r"[Pp]roliferate", Deed("Proliferate.")),
    (r"[Dd]iscover", Deed("Discover 3.")),
    (r"Ring", Deed("The Ring tempts you.")),
    (r"\broll", Deed("Roll a six-sided die. You gain life equal to the result.")),
    (r"\broll", Deed("Roll a d20. You gain life equal to the result.")),
    (
        r"flips? (a|one or more) coin|(win|lose)s? a (coin )?flip",
        Deed("Flip a coin. If you win the flip, you gain 1 life."),
    ),
    (r"[Cc]lash", Deed("Clash with an opponent.")),
    (r"\{E\}|get one or more counters", Deed("You get {E}{E}.")),
    (r"poison", Deed("Target player gets a poison counter.")),
    (r"[Ff]orage", Deed("You may forage.")),
    (r"collect evidence", Deed("You may collect evidence 1.")),
    (r"manifest dread", Deed("Manifest dread.")),
    (r"face.down|[Mm]anifest", Deed("Manifest the top card of your library.")),
    (r"face up", _at_it("Turn target face-down creature face up.")),
    (r"Incubator", Deed("Incubate 2.")),
    (r"Army|amass", Deed("Amass Zombies 2.")),
    (r"earthbend|land creature", _at_it("Earthbend 2.")),
    (r"airbend", _at_it("Airbend target creature.")),
    (r"monarch", Deed("You become the monarch.")),
    (r"night", Deed("It becomes night.")),
    (r"\bday\b", Deed("It becomes day.")),
    (r"[Gg]oaded", Deed("Goad target creature.", "battlefield", by_opponent=True)),
    (r"[Ss]uspected", _at_it("Suspect target creature.")),
    (r"phases? (in|out)", _at_it("Target permanent phases out.")),
    (r"[Rr]egenerate", _at_it("Regenerate target creature.")),
    (r"[Tt]ransform", _at_it("Transform target permanent.")),
    (r"\bfights?\b", _at_it("Target creature fights target creature you don't control.")),
    (r"counters? (is|are|would be) put|counter", _at_it("Put a KIND counter on target permanent.")),
    (
        r"counters? (is|are) removed|[Rr]emove|no \w+ counters",
        _at_it("Remove a KIND counter from target permanent."),
    ),
    (r"[Dd]amage", _at_it("This spell deals 5 damage to any target.")),
    (r"[Dd]amage", Deed("This spell deals 5 damage to any target.")),
    (r"(lose|win) the game", Deed("Target player loses the game.")),
    (r"win the game", Deed("You win the game.")),
    (r"or less life|los[et]s? .*life", Deed("Target player loses 11 life.")),
    (r"or more life|gain.* life", Deed("Target player gains 11 life.")),
    (r"pay life", Deed("You may pay 2 life. If you do, draw a card.")),
    (r"[Dd]raw", Deed("Target player draws four cards.")),
    (r"[Dd]iscard|no cards in hand", Deed("Target player discards their hand.")),
    (r"mill|from (your|their|a) library|from anywhere", Deed("Each player mills three cards.", "library")),
    (r"extra turn", Deed("Target player takes an extra turn after this one.")),
    (
        r"(n't|not) cast|(entered |enters )?from (a|your) graveyard|in graveyards|no mana",
        Deed("Return target permanent card from your graveyard to the battlefield.", "graveyard"),
    ),
    (
        r"(left|leaves?) your graveyard|in graveyards|exile",
        Deed("Exile target card from a graveyard.", "graveyard"),
    ),
    (
        r"(n't|not) cast|enter|from exile",
        _at_it("Exile target permanent, then return it to the battlefield under its owner's control."),
    ),
    (
        r"no mana was|without paying",
        Deed("You may cast a spell from your hand without paying its mana cost.", "hand"),
    ),
    (r"[Ss]acrifice", _at_it("Sacrifice a permanent.")),
    (
        r"\bdie[sd]?\b|dying|into \w+ graveyard|leaves the|left the|target of|[Ww]ard",
        _at_it("Destroy target permanent."),
    ),
    (r"tapped|\btap\b", _at_it("Tap target permanent.")),
    (r"untap", _at_it("Untap target permanent.")),
    (
        r"control of|don't own|own but",
        Deed("Gain control of target permanent.", "battlefield", by_opponent=True),
    ),
    (
        r"(is|'s|was) a creature|(land|Vehicle|artifact|enchantment) creature",
        _at_it("Until end of turn, target permanent becomes a 3/3 creature in addition to its other types."),
    ),
    (r"power|toughness", _at_it("Target creature gets +6/+6 until end of turn.")),
    (r"flying", _at_it("Target creature gains flying until end of turn.")),
    (r"unspent", Deed("Add {W}{U}{B}{R}{G}.")),
    (r"attached|equipped", _at_it("Attach all Equipment you control to target creature.")),
    (r"token", _at_it("Create a token that's a copy of target permanent.")),
)
"""Each with its cue."""
