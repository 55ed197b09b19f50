"""Permanents and tokens that are copies (707)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...asking import choices
from ...model.abilities import FOREVER, Ability, Body, Replacement, Static, Tier, Triggered, Until
from ...model.characteristics import Characteristics
from ...model.context import Context, Effect, Result
from ...model.events import Move, Proposed
from ...model.objects import GameObject
from ...model.tree import Change, Filter, Instruction, Layer, Node, Selector, Target, Trigger, parts_of
from ...queries import finding, influence
from ...reader.grammar import include, phrase, scanner, vocabulary, wording
from ...reader.parser import Line
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects, faces, triggers
from ...tracking.faces import Copied
from ..arriving import Enter, Entering
from ..lasting import Apply, Lasting
from ..markers.placing import SoMany
from ..nouns import Other
from ..pronouns import SUBJECT, Pronoun
from ..selectors import Attached, Some, acted_on
from .becoming import Stated
from .retyping import LoseTypes, SetColors, SetName, SetTypes


class Exceptions(Node, frozen=True):
    """What follows "except" (707.9)."""

    changes: tuple[Change, ...] = ()
    counters: tuple[SoMany, ...] = ()

    only_if: tuple[tuple[Filter, "Exceptions"], ...] = ()

    def __add__(self, other: "Exceptions") -> "Exceptions":
        return Exceptions(
            self.changes + other.changes, self.counters + other.counters, self.only_if + other.only_if
        )

    @rule("707.9f")
    def settled(self, ctx: Context, copied: Characteristics) -> "Exceptions":
        """With those that depend on what the copy would be, if it would."""
        sketch = GameObject.new("sketch", self.made_to(ctx, copied), ctx.controller, "battlefield")
        return sum((more for description, more in self.only_if if description.fits(ctx, sketch)), self)

    @rule("707.9", "707.9a", "707.9b")
    def made_to(self, ctx: Context, copied: Characteristics) -> Characteristics:
        """The copiable values with these changes."""
        if not self.changes:
            return copied
        sketch = GameObject.new("sketch", copied, ctx.controller, "battlefield")
        for change in self.changes:
            sketch.now = _without_defining(sketch.now, change)  # 707.9d
            effects.fixed(ctx, change).apply(ctx, sketch)
        if copied.layout == "prepare":
            return sketch.now  # 722.3c
        return replace(sketch.now, faces=tuple(self.made_to(ctx, face) for face in copied.faces))


def _without_defining(copied: Characteristics, change: Change) -> Characteristics:
    """Without the abilities that define what the change sets."""
    if isinstance(change, SetTypes) and (change.keeps == "all" or not change.subtypes):
        return copied
    if isinstance(change, LoseTypes) or (isinstance(change, SetColors) and change.keeps):
        return copied
    layer = Layer.DEFINE_SIZE if change.layer is Layer.SET_SIZE else change.layer
    kept = (
        whole
        for whole in copied.abilities
        if not any(
            isinstance(one, Static) and one.defining and layer in one.layers for one in whole.working()
        )
    )
    return replace(copied, abilities=tuple(kept))


class _ThisAbility(Change, frozen=True):
    layer = Layer.ABILITY

    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, abilities=(*obj.now.abilities, ctx.ability))


class _OwnColor(Change, frozen=True):
    layer = Layer.COLOR

    @rule("707.9c")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, colors=faces.whole_card(ctx.source).colors)


@wording("exception", "[it | he | she | they | the token[s] | the copy] <any deed>")
def _exception(deed: Instruction) -> Exceptions | None:
    if isinstance(deed, Enter):
        return None if deed.ability.tapped is not None else Exceptions(counters=deed.ability.lots)
    if not isinstance(deed, Apply) or deed.until:
        return None
    changes = tuple(one for one in deed.changes if not isinstance(one, Stated))
    return Exceptions(changes) if all(Layer.TEXT <= one.layer <= Layer.SET_SIZE for one in changes) else None


phrase("exception", "(its | his | her) name is <card name>", lambda name: Exceptions((SetName(name),)))
vocabulary(
    "exception",
    {
        "[[it | he | she] has] this ability": Exceptions((_ThisAbility(),)),
        "it doesn't copy that creature 's color": Exceptions((_OwnColor(),)),
    },
)
phrase("further exception", "(, | [,] and) <exception>", lambda one: one)
phrase(
    "exception list",
    "[,] except [that] <exception> <further exception*>",
    lambda first, rest: sum(rest, first),
)
NO_EXCEPTIONS = Exceptions()


@scanner("exceptions")
def _whole_list(line: Line, at: int) -> Iterator[tuple[int, Exceptions]]:
    """All of them, so that the last is never taken for an effect of its own."""
    for end, exceptions in line.phrases("exception list", at):
        if line.words[end] in (".", "") or line.words[end : end + 2] in (
            [",", "then"],
            [",", "where"],
            ["if", "the"],
        ):
            yield end, exceptions


async def to_be_copied(ctx: Context, selector: Selector) -> list[GameObject]:
    await selector.choose(ctx)
    if isinstance(selector, Attached) and _outlasted_its_host(ctx):
        return []  # as the Aura last was, it enchanted nothing (608.2h)
    return influence.known_objects(ctx, selector)


def _outlasted_its_host(ctx: Context) -> bool:
    """Unless the ability triggered on that, and so knows the host as it was."""
    aura, host = ctx.source, ctx.source.attached_to
    left_at = {move.subject: move.result.entered for move in finding.this_turn(ctx.game, Move)}
    if not isinstance(host, GameObject) or host in ctx.about.subjects or not {aura, host} <= left_at.keys():
        return False
    return left_at[host] < left_at[aura]


class BecomeCopy(Lasting, frozen=True):
    who: Selector
    original: Selector
    exceptions: Exceptions

    def bind(self, scope: Scope) -> Node:
        if self._is_of_all_but_the_target(scope):
            original, who = scope.bind(self.original), scope.bind(self.who)
        else:
            who = scope.bind(self.who)
            is_other = bool(parts_of(self.original, Other))  # than the one that becomes the copy
            original = scope.among(self.original, lambda said: is_other or said.selector != who)
        acted_on(scope, who, self.key)
        exceptions, until = scope.aside(self.exceptions), scope.aside(self.until)
        return replace(self, who=who, original=original, exceptions=exceptions, until=until)

    def _is_of_all_but_the_target(self, scope: Scope) -> bool:
        """On a spell, "each other creature" is other than the target that is named after it."""
        is_spell = bool(scope.own_nouns & {"instant", "sorcery"})
        return is_spell and isinstance(self.original, Target) and bool(parts_of(self.who, Other))

    @rule("707.2b", "707.4")
    async def do(self, ctx: Context) -> Result:
        originals = await to_be_copied(ctx, self.original)
        changing = await choices.permanents(ctx, self.who) if originals else []
        if changing:
            copied = self.exceptions.made_to(ctx, faces.copiable_values(ctx.game, originals[0]))
            for permanent in () if self.until else changing:
                permanent.chosen = {}  # 607.5a, 707.7
            effects.begin(ctx, Static(self.who, (Copied(copied),)), self.until or FOREVER, changing)
        return Result(bool(changing), tuple(changing), len(changing))


@wording("deed", "become (a copy | copies) of (<singled out> | <chosen>) [[<duration>] <exceptions>]")
def _become_copy(
    named: Selector | None, chosen: Selector, until: Until | None, exceptions: Exceptions | None
) -> Instruction | None:
    if exceptions and exceptions.counters:
        return None
    return BecomeCopy(SUBJECT, named or chosen, exceptions or NO_EXCEPTIONS, until=until)


class EntersAsCopy(Entering, frozen=True):
    original: Selector
    exceptions: Exceptions
    optional: bool = False
    tapped: bool = False
    when_it_does: Body | None = None

    def commutes(self) -> bool:
        return False

    @rule("614.1c", "707.5", "707.6")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            ctx = replace(effect.ctx.fork(), each=move.result)
            if self.optional and not (
                self.original.is_available(ctx) and await choices.accept(ctx, ctx.controller, self.text)
            ):
                continue
            for original in (await to_be_copied(ctx, self.original))[:1]:
                self._copy(ctx, move, faces.copiable_values(ctx.game, original))
        return events

    @rule("707.5")
    def _copy(self, ctx: Context, move: Move, copied: Characteristics) -> None:
        game, exceptions = ctx.game, self.exceptions.settled(ctx, copied)
        faces.enter_as(move.result, exceptions.made_to(ctx, copied))
        move.result.tapped |= self.tapped
        move.copy_counters = {lot.kind: lot.amount.count(ctx) for lot in exceptions.counters}  # 707.9e
        game.triggered = [one for one in game.triggered if not _is_from(one, move.result)]  # 707.9g
        if self.when_it_does:
            triggers.trigger(ctx, Triggered(self.when_it_does, Trigger(), text=self.text))  # 603.11


def _is_from(ability: GameObject, source: GameObject) -> bool:
    return ability.announcement is not None and ability.announcement.ctx.source is source


phrase("original", "any <noun>", Some)
phrase(
    "if it is",
    "<exception list> and , if it 's <complement> , <exception> <further exception*>",
    lambda always, description, first, rest: (
        always + Exceptions(only_if=((description, sum(rest, NO_EXCEPTIONS + first)),))
    ),
)
phrase(
    "exception",
    "it enters <with counters> if it 's <complement>",
    lambda lots, description: Exceptions(only_if=((description, Exceptions(counters=lots)),)),
)
vocabulary("pronoun", {"the copied creature": Pronoun("creature")})
include("original", "some", "singled out")


@wording(
    "ability",
    "you may have <self> enter [the battlefield] [<(tapped)>] as a copy of <original> "
    "[<exceptions> | <if it is>] . [when you do , <body>]",
)
def _may_enter_as_copy(
    this: Selector,
    tapped: str | None,
    original: Selector,
    exceptions: Exceptions | None,
    conditional: Exceptions | None,
    then: Body | None,
) -> Ability:
    return EntersAsCopy(
        this, original, exceptions or conditional or NO_EXCEPTIONS, True, bool(tapped), then, tier=Tier.COPY
    )


@wording("ability", "<object> enter[s] [the battlefield] as (a copy | copies) of <original> [<exceptions>] .")
def _enters_as_copy(who: Selector, original: Selector, exceptions: Exceptions | None) -> Ability:
    return EntersAsCopy(who, original, exceptions or NO_EXCEPTIONS, tier=Tier.COPY)
