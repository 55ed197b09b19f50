"""The keywords that limit what can block a creature."""

from ..model.abilities import Keyword, Modifier
from ..model.context import Context
from ..model.objects import GameObject, player_behind
from ..model.references import THIS
from ..model.tree import Condition, Filter, Node, Word, walk
from ..procedures.blocking import CantBeBlocked, CantBlock
from ..queries import finding, modifiers
from ..reader.grammar import lexicon, phrase
from ..table import rule
from ..tracking.phasing import Phases
from ..wordings.amounts import Comparison, Measure
from ..wordings.chosen import OfChosen
from ..wordings.combat.block_rules import SeesShadows
from ..wordings.combat.parties import subject_to
from ..wordings.filters import LAND, Having, Non, OfColor, OfObjects, OfType, all_of, any_of
from ..wordings.qualifiers import Measuring, Sharing
from .defining import name_keyword, plain

_ARTIFACT = OfType("Artifact")


class _ReachesShadows(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return "shadow" in obj.now.keywords or modifiers.has(ctx.game, obj, SeesShadows)


plain("fear", CantBeBlocked(Non(any_of([_ARTIFACT, OfColor("black")]))))  # 702.36, 702.36b
plain("intimidate", CantBeBlocked(Non(any_of([_ARTIFACT, Sharing("color", THIS)]))))  # 702.13, 702.13b
plain("horsemanship", CantBeBlocked(Non(Having("horsemanship"))))  # 702.31, 702.31b
plain(
    "shadow", CantBeBlocked(Non(_ReachesShadows())), CantBlock(Non(Having("shadow"))), counter=True
)  # 702.28, 702.28b
_STRONGER = Measuring("power", Comparison(">", Measure(THIS, "power")))
plain("skulk", CantBeBlocked(_STRONGER))  # 702.118, 702.118b


class Landwalk(Keyword, frozen=True):
    @property
    def name(self) -> str:
        return "".join(one for one in self.label if isinstance(one, str)).lower()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, "landwalk")


class IgnoresLandwalk(Modifier, frozen=True):
    """It can be blocked as though it didn't have that keyword."""

    keyword: str


class _WalksOn(Condition, frozen=True):
    land: Filter

    @rule("702.14a", "702.14b", "702.14c", "702.14d")
    def holds(self, ctx: Context) -> bool:
        defender = ctx.game.combat.defender_of.get(ctx.source)
        words = [one.word.lower() for one in walk(self.land) if isinstance(one, OfType)]
        waived = {one.keyword for one, _ in modifiers.of(ctx.game, ctx.source, IgnoresLandwalk)}
        if waived & {"landwalk", *(f"{word}walk" for word in words)}:
            return False
        return any(player_behind(land) is defender for land in finding.fitting(ctx, all_of(LAND, self.land)))


def _landwalk(land: Filter, *label: str | Node) -> Keyword:
    return Landwalk(label, (CantBeBlocked(only_while=_WalksOn(land)),))  # 702.14


name_keyword("landwalk")
for _type in ("Plains", "Island", "Swamp", "Mountain", "Forest", "Desert"):
    _land = Word(_type)
    name_keyword(f"{_type.lower()}walk")
    lexicon(
        "keyword",
        {
            f"{_type}walk": _landwalk(OfType(_land), _land, "walk"),
            f"snow {_type}walk": _landwalk(all_of(OfType("Snow"), OfType(_land)), "snow ", _land, "walk"),
        },
    )
lexicon(
    "keyword",
    {
        f"{one} landwalk": _landwalk(OfType(one), f"{one} landwalk")
        for one in ("Legendary", "Snow", "Artifact")
    },
)
lexicon("keyword", {"nonbasic landwalk": _landwalk(Non(OfType("Basic")), "nonbasic landwalk")})
phrase("keyword", "landwalk of <chosen word>", lambda word: _landwalk(OfChosen(word), word, "walk"))
phrase(
    "deed",
    "can be blocked as though (it | they) didn't have <keyword name>",
    lambda name: subject_to(IgnoresLandwalk(name)) if name.endswith("walk") else None,
)

plain("phasing", Phases())  # 702.26
