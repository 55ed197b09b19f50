"""Changing text (612)."""

from collections.abc import Collection

from msgspec.structs import replace

from ...asking import choices, naming
from ...model.abilities import FOREVER, Static
from ...model.characteristics import COLOR_OF, MANA_OF_LAND_TYPE
from ...model.context import NOT_DONE, Context, Result
from ...model.objects import GameObject
from ...model.subtypes import CREATURE_TYPES
from ...model.tree import Change, Instruction, Layer, Node, Selector, Word, rewritten
from ...reader.grammar import lexicon, phrase
from ...table import rule
from ...tracking import effects
from ..lasting import Lasting
from ..sentences import Amendment, altered

_WORDS: dict[str, Collection[str]] = {
    "color word": tuple(COLOR_OF.values()),
    "basic land type": tuple(MANA_OF_LAND_TYPE),
    "creature type": CREATURE_TYPES,
}


class ReplaceWord(Change, frozen=True):
    layer = Layer.TEXT
    old: str
    new: str

    @rule("612.1", "612.2", "612.2a", "612.4", "613.1c")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        def swap(part: Node | Word) -> Word | None:
            return Word(self.new) if part == self.old else None

        obj.now = replace(
            obj.now,
            subtypes=frozenset(self.new if one == self.old else one for one in obj.now.subtypes),
            abilities=tuple(rewritten(one, swap) for one in obj.now.abilities),
        )


class ChangeText(Lasting, frozen=True):
    what: Selector
    kinds: tuple[str, ...]
    never: str = ""  # what the new word can't be

    @rule("612.1")
    async def do(self, ctx: Context) -> Result:
        objects = await choices.objects(ctx, self.what)
        if not objects:
            return NOT_DONE
        old = await self._word(
            ctx, "Replace which word?", {word for kind in self.kinds for word in _WORDS[kind]}
        )
        same_kind = next(_WORDS[kind] for kind in self.kinds if old in _WORDS[kind])
        new = await self._word(ctx, f"Replace {old} with which?", set(same_kind) - {old, self.never})
        effects.begin(ctx, Static(self.what, (ReplaceWord(old, new),)), self.until or FOREVER, objects)
        return Result(True, tuple(objects))

    async def _word(self, ctx: Context, text: str, among: set[str]) -> str:
        colors = [color for color in COLOR_OF.values() if color in among]
        return (
            await naming.color(ctx, colors)
            if len(colors) == len(among)
            else await naming.word(ctx, text, among)
        )


class _NeverTo(Amendment, frozen=True):
    word: str

    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, ChangeText, lambda one: replace(one, never=str(self.word)))


lexicon("kind of word", {kind: kind for kind in _WORDS})
phrase("word for word", "one <kind of word> with another", str)
phrase("action", "change the text of <object> by replacing all instances of <word for word,or>", ChangeText)
phrase("sentence", "the new creature type can't be <subtype> .", _NeverTo)
