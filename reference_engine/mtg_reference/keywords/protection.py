"""Protection (702.16), and hexproof from a quality (702.11d)."""

from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from ..asking import choices
from ..events.prevention import Undamaged
from ..model.abilities import Ability, Keyword
from ..model.characteristics import COLOR_OF
from ..model.context import Context, Result
from ..model.references import EACH, Known
from ..model.tree import Filter, Node, Selector, Spoken, Variable, rewritten
from ..procedures.blocking import CantBeBlocked
from ..queries.attaching import CantBeAttached
from ..queries.targeting import CantBeTargeted
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import Scope
from ..table import rule
from ..wordings.chosen import ChosenPlayer, OfChosen
from ..wordings.filters import OPPONENT, SPELL, Colors, ControlledBy, Is, Non, OfColor, OfType, all_of
from ..wordings.granting import Gain
from ..wordings.lasting import Apply, Lasting
from ..wordings.pronouns import SUBJECT, Giver
from ..wordings.standing import Several
from ..wordings.words import plural
from .defining import name_keyword


class _Quality(NamedTuple):
    label: tuple[str | Node, ...]
    fits: Filter | None  # None for everything


class _ThatPlayer(Spoken, frozen=True):
    def said(self, ctx: Context) -> str:
        return "the chosen player" if ChosenPlayer().select(ctx) else ""  # 607.5a


phrase("quality kept off", "<color>", lambda color: (_Quality((color,), OfColor(color)),))
phrase("quality kept off", "<card types>", lambda word: (_Quality((plural(word).lower(),), OfType(word)),))
phrase("quality kept off", "<subtypes>", lambda word: (_Quality((_Plural(word),), OfType(word)),))
phrase("quality kept off", "<chosen word>", lambda word: (_Quality((word,), OfChosen(word)),))
vocabulary(
    "quality kept off",
    {
        "everything": (_Quality(("everything",), None),),  # 702.16j
        "(all colors | each color)": tuple(
            _Quality((one,), OfColor(one)) for one in COLOR_OF.values()
        ),  # 702.16h
        "multicolored": (_Quality(("multicolored",), Colors(2, 5)),),
        "monocolored": (_Quality(("monocolored",), Colors(1, 1)),),
        "colorless": (_Quality(("colorless",), Colors(0, 0)),),
        "snow": (_Quality(("snow",), OfType("Snow")),),
        "Arcane": (_Quality(("Arcane",), OfType("Arcane")),),
        "the chosen player": (_Quality((_ThatPlayer(),), ControlledBy(Is(ChosenPlayer()))),),  # 702.16k
        "each of your opponents": (_Quality(("each of your opponents",), ControlledBy(OPPONENT)),),
    },
)


class _Plural(Spoken, frozen=True):
    word: str

    def said(self, ctx: Context) -> str:
        return plural(self.word)


@wording("quality kept off", "<quality> creatures")
def _such_creatures(quality: Filter) -> tuple[_Quality, ...] | None:
    if not isinstance(quality, OfType):
        return None
    return (_Quality((f"{quality.word.lower()} creatures",), all_of(quality, OfType("Creature"))),)


phrase("from quality", "from <quality kept off>", lambda qualities: qualities)
phrase("from qualities", "<from quality,and>", lambda some: tuple(chain(*some)))


@rule("702.16a")
def _protection(quality: _Quality) -> Keyword:
    those = quality.fits
    parts: list[Ability] = []
    parts.append(CantBeTargeted(those))  # 702.16b
    parts.append(CantBeAttached(those))  # 702.16c, 702.16d
    parts.append(Undamaged(those))  # 702.16e
    parts.append(CantBeBlocked(those))  # 702.16f
    return Keyword(("protection", " from ", *quality.label), tuple(parts))


@rule("702.11d")
def _hexproof(quality: _Quality) -> Keyword:
    return Keyword(
        ("hexproof", " from ", *quality.label), (CantBeTargeted(quality.fits, by_opponents_of=EACH),)
    )


@wording("keyword", "<(protection | hexproof)> <from qualities>")
@rule("702.11d", "702.11f", "702.11g", "702.16a", "702.16g", "702.16h", "702.16i", "702.16j", "702.16k")
def _from_each(name: str, qualities: tuple[_Quality, ...]) -> Ability:
    """Each quality makes an ability of its own (702.11f, 702.16g)."""
    each = tuple(map(_protection if name == "protection" else _hexproof, qualities))
    return Several(each) if each[1:] else each[0]


name_keyword("protection")


class _Sparing(Ability, frozen=True):
    """Protection that "doesn't remove" some of what is attached."""

    ability: Ability
    spared: Filter

    def bind(self, scope: Scope) -> Node:
        return rewritten(scope.bind(replace(self.ability, text=self.text)), self._spare)

    @rule("702.16n")
    def _spare(self, part: Node) -> Node | None:
        return (
            replace(part, those=all_of(part.those, Non(self.spared)))
            if isinstance(part, CantBeAttached)
            else None
        )


phrase(
    "ability",
    "<standing> this effect doesn't remove <self> .",
    lambda abilities, _: _Sparing(Several(abilities), Is(Giver())),
)


class _AlreadyThere(Filter, Variable, frozen=True):
    """What the giver's controller had attached to the same host before the giver."""

    @rule("702.16p")
    def fixed(self, ctx: Context) -> Filter:
        giver = ctx.source
        there = (one for one in ctx.game.battlefield if one.attached_to is giver.attached_to)
        return Is(
            Known(
                tuple(
                    one
                    for one in there
                    if one.controller is giver.controller and one.timestamp <= giver.timestamp
                )
            )
        )


phrase(
    "ability",
    "<standing> this effect doesn't remove Auras and Equipment you control that are already attached to it .",
    lambda abilities: _Sparing(Several(abilities), _AlreadyThere()),
)
phrase(
    "ability",
    "<standing> this effect doesn't remove Auras .",
    lambda abilities: _Sparing(Several(abilities), OfType("Aura")),
)


vocabulary(
    "quality kept off",
    {"spells that are one or more colors": (_Quality(("colored spells",), all_of(SPELL, Colors(1, 5))),)},
)


class _EitherProtection(Lasting, frozen=True):
    """From the first quality if the player accepts it, or else from the second."""

    who: Selector
    first: Keyword
    second: Keyword

    async def do(self, ctx: Context) -> Result:
        chosen = self.first if await choices.accept(ctx, ctx.actor, f"{self.first.text}?") else self.second
        return await Apply(self.who, (Gain((chosen,)),), until=self.until).do(ctx)


phrase(
    "deed",
    "gain protection <from quality> or <from quality>",
    lambda one, two: (
        None if one[1:] or two[1:] else _EitherProtection(SUBJECT, _protection(one[0]), _protection(two[0]))
    ),
)
