"""Adding mana (106), and what it may be spent on."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement

from msgspec.structs import replace

from ...asking import naming
from ...errors import UnreadError, UnsupportedError
from ...events import replacement
from ...model.abilities import Replacement, Triggered
from ...model.characteristics import ANY_MANA, COLOR_OF
from ...model.context import NOT_DONE, Context, Result
from ...model.events import IsTappedForMana
from ...model.objects import GameObject
from ...model.references import ONE, ChosenX, ResultOf, ResultSize
from ...model.tree import Amount, Filter, Instruction, Node, Selector, walk
from ...procedures import mana
from ...procedures.mana import Adds, MakesMana
from ...queries import influence
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ..amounts import UNSAID, all_fitting, times
from ..chosen import ChooseWord
from ..selectors import Every

_FIVE = tuple(COLOR_OF)
_MOST_MIXED = 20  # beyond this, the mixtures are too many to list


class Palette(Node, frozen=True):
    """The lots of mana that a player may choose among."""

    def lots(self, ctx: Context) -> Sequence[str]:
        raise NotImplementedError


class _Listed(Palette, frozen=True):
    listed: tuple[str, ...]

    def lots(self, ctx: Context) -> Sequence[str]:
        return self.listed


class _Any(Palette, frozen=True):
    parts: tuple[Palette, ...]

    def lots(self, ctx: Context) -> Sequence[str]:
        return list(dict.fromkeys(lot for part in self.parts for lot in part.lots(ctx)))


class _OfChosenColor(Palette, frozen=True):
    needs_a_choice: bool = False  # "that color" must have been chosen in the same ability

    def bind(self, scope: Scope) -> Node:
        if self.needs_a_choice and not any(isinstance(one, ChooseWord) for one in scope.done):
            raise UnreadError("no color has been chosen")
        return self

    def lots(self, ctx: Context) -> Sequence[str]:
        if self.needs_a_choice and not ctx.resolving:
            return _FIVE
        return [one for one, color in COLOR_OF.items() if color == ctx.source.chosen.get("color")]


class _ColorsOf(Palette, frozen=True):
    those: Selector

    def lots(self, ctx: Context) -> Sequence[str]:
        found = {color for obj in influence.known_objects(ctx, self.those) for color in obj.now.colors}
        return [one for one, color in COLOR_OF.items() if color in found]


class _Produced(Palette, frozen=True):
    """By the permanent whose tapping triggered this."""

    def lots(self, ctx: Context) -> Sequence[str]:
        return list(dict.fromkeys(ctx.event.mana)) if isinstance(ctx.event, IsTappedForMana) else ()


class _CouldProduce(Palette, frozen=True):
    those: Filter
    colored: bool

    @rule("106.7")
    def lots(self, ctx: Context) -> Sequence[str]:
        asked = ctx.game.part(_Asked)
        if ctx.source in asked:
            return ()  # such lands give each other nothing
        asked.append(ctx.source)
        found = {
            one
            for obj in all_fitting(ctx, self.those)
            if isinstance(obj, GameObject)
            for ability in (*mana.abilities_of(obj), *obj.now.having(Triggered))
            for node in walk(ability.body)
            if isinstance(node, Adds)
            for one in _after_replacements(Context(ctx.game, obj, obj.controller, ability), node)
        }
        asked.pop()
        return [one for one in (_FIVE if self.colored else (*_FIVE, "C")) if one in found]


class ChangesMana(Replacement, frozen=True):
    """It replaces what is produced."""

    def types_in_its_place(self) -> str:
        raise NotImplementedError


def _after_replacements(ctx: Context, adds: Adds) -> str:
    """The types of mana that could come of it, with replacement effects applied in any order."""
    lots = adds.could_add(ctx)
    changed = [
        one.ability.types_in_its_place()
        for lot in lots
        for one in ctx.game.at_work(Replacement)
        if isinstance(one.ability, ChangesMana)
        and replacement.applies(ctx.game, one, MakesMana(ctx.controller, lot, ctx, adds.terms))
    ]
    return "".join(changed) or "".join(lots)


class _Asked(list[GameObject]):
    """The permanents that are now being asked what they could produce."""


class AddMana(Adds, frozen=True):
    amount: Amount
    palette: Palette
    mixed: bool = False  # each mana is chosen on its own
    different: bool = False

    def scaled(self, each: Amount) -> Instruction:
        """For each, one mana of any color is chosen anew."""
        is_open = self.amount == ONE and not isinstance(self.palette, _OfChosenColor)
        return replace(self, amount=times(self.amount, each), mixed=self.mixed or is_open)

    def could_add(self, ctx: Context) -> Sequence[str]:
        is_known = ctx.resolving or not any(
            isinstance(one, ResultOf | ResultSize | ChosenX) for one in walk(self)
        )
        if is_known and not ctx.resolving and self.palette == _OfChosenColor(needs_a_choice=True):
            return [one * max(1, self.amount.count(_having_chosen(ctx, one))) for one in _FIVE]
        count, lots = self.amount.count(ctx) if is_known else 1, self.palette.lots(ctx)
        if self.mixed and len(lots) > 1:
            if count > _MOST_MIXED:
                raise UnsupportedError(f"a way to mix more than {_MOST_MIXED} mana")
            mixtures = (combinations if self.different else combinations_with_replacement)(lots, count)
            return ["".join(one) for one in mixtures]
        return [lot * count for lot in lots]

    @rule("106.3", "106.4")
    async def do(self, ctx: Context) -> Result:
        lots = [lot for lot in self.could_add(replace(ctx, resolving=True)) if lot]
        if not lots:
            return NOT_DONE  # 106.5
        lot = _as_wanted(ctx, lots) or await choose_lot(ctx, lots)
        await mana.add(ctx, lot, self.terms)
        return Result(amount=len(lot))


def _having_chosen(ctx: Context, symbol: str) -> Context:
    """For an amount that may go by a color which is yet to be chosen."""
    return replace(ctx, source=replace(ctx.source, chosen=ctx.source.chosen | {"color": COLOR_OF[symbol]}))


def _as_wanted(ctx: Context, lots: Sequence[str]) -> str | None:
    """The player named the mana when they activated the ability."""
    wanted = ctx.wanted_mana or ""
    whole = [lot for lot in lots if wanted.startswith(lot)]
    lot = next(iter(whole or [lot for lot in lots if wanted and lot.startswith(wanted)]), None)
    ctx.wanted_mana = wanted[len(lot or "") :]
    return lot


async def choose_lot(ctx: Context, lots: Sequence[str]) -> str:
    """A color at a time, for as long as there is a choice."""
    chosen = ""
    while len(lots) > 1:
        left = {one for lot in lots for one in Counter(lot) - Counter(chosen)}
        if not left:
            break
        if "C" in left and len(left) > 1:
            names = {COLOR_OF.get(one, "colorless"): one for one in left}
            chosen += names[await naming.word(ctx, "Choose a type of mana", names)]
        elif len(left) > 1:
            colors = {color: one for one, color in COLOR_OF.items() if one in left}
            chosen += colors[await naming.color(ctx, list(colors))]
        else:
            chosen += left.pop()
        lots = [lot for lot in lots if Counter(chosen) <= Counter(lot)]
    return lots[0]


phrase(
    "lot of mana",
    "<mana>",
    lambda symbols: lot if set(lot := symbols[1::3]) <= ANY_MANA and len(symbols) == 3 * len(lot) else None,
)
phrase("lots of mana", "<lot of mana,or>", _Listed)
vocabulary(
    "kind of mana",
    {
        "any [one] color [they choose]": _Listed(_FIVE),
        "the chosen color": _OfChosenColor(),
        "that color": _OfChosenColor(needs_a_choice=True),
        "any type that (land | permanent | artifact) produced": _Produced(),
    },
)
phrase(
    "kind of mana",
    "any <(color | type)> that <one> could produce",
    lambda what, those: _CouldProduce(those, what == "color"),
)
phrase("kind of mana", "any of <possessive> colors", _ColorsOf)
phrase("kind of mana", "any color among <bare>", _ColorsOf)

phrase("mana added", "[<several>] <lots of mana>", lambda amount, lots: AddMana(amount or ONE, lots))
phrase("mana added", "<several> mana of <kind of mana>", AddMana)
phrase(
    "mana added",
    "an amount of (<lots of mana> | mana of <kind of mana>)",
    lambda lots, kind: AddMana(UNSAID, lots or kind),
)
phrase(
    "mana added",
    "<lot of mana> or one mana of <kind of mana>",
    lambda lot, kind: AddMana(ONE, _Any((_Listed((lot,)), kind))),
)
phrase(
    "mana added",
    "<several> mana in any combination of (colors | <lot of mana,and/or>)",
    lambda amount, lots: AddMana(amount, _Listed(lots or _FIVE), mixed=True),
)
phrase(
    "mana added",
    "<several> mana of different colors",
    lambda amount: AddMana(amount, _Listed(_FIVE), True, True),
)
phrase("action", "add [an additional] <mana added>", lambda adding: adding)
phrase(
    "sentence",
    "choose a color of (a | an) <noun> . add one mana of that color .",
    lambda noun: AddMana(ONE, _ColorsOf(Every(noun))),
)
