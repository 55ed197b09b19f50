"""Changing power and toughness (613.4)."""

from msgspec.structs import replace

from ..model.abilities import END_OF_TURN
from ..model.context import Context
from ..model.objects import GameObject
from ..model.references import EACH, ZERO
from ..model.tree import Amount, Change, Instruction, Layer, Selector
from ..queries import influence
from ..reader.grammar import phrase, vocabulary, wording
from ..table import rule
from ..tracking import counter_effects
from .amounts import Arithmetic, Comparison, Measure, Variety, times
from .conditions import Compare
from .filters import Is, OfObjects, Whereby, all_of, any_of
from .flow import OneOf
from .lasting import Apply
from .pronouns import SUBJECT
from .qualifiers import Measuring


class Pump(Change, frozen=True):
    layer = Layer.MODIFY_SIZE
    power: Amount
    toughness: Amount

    @rule("613.1g", "613.4c")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        counter_effects.add_size(obj, self.power.value(ctx), self.toughness.value(ctx))

    def scaled(self, each: Amount) -> Change:
        return Pump(times(self.power, each), times(self.toughness, each))


class SetSize(Change, frozen=True):
    """None leaves that one as it is."""

    layer = Layer.SET_SIZE
    power: Amount | None
    toughness: Amount | None

    @rule("208.3a", "208.4a", "613.4b")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        power = self.power.value(ctx) if self.power else obj.now.power
        toughness = self.toughness.value(ctx) if self.toughness else obj.now.toughness
        obj.now = replace(obj.now, power=power, toughness=toughness)

    @rule("208.2a", "613.4a")
    def defining(self) -> Change:
        return DefineSize(self.power, self.toughness)  # 208.2a, 613.4a


class DefineSize(SetSize, frozen=True):
    layer = Layer.DEFINE_SIZE


class SwitchSize(Change, frozen=True):
    layer = Layer.SWITCH_SIZE

    @rule("613.4d")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        if "Creature" in obj.now.types:
            obj.now = replace(
                obj.now, power=obj.now.toughness, toughness=obj.now.power, base_size=obj.now.unmodified
            )


def _set_to(which: tuple[str, ...], amount: Amount) -> Change:
    return SetSize(amount if "power" in which else None, amount if "toughness" in which else None)


@rule("701.10a", "701.10b", "701.10c")
def _doubled(those: Selector, which: tuple[str, ...]) -> Instruction:
    power, toughness = (Measure(EACH, one) if one in which else ZERO for one in ("power", "toughness"))
    return Apply(those, (Pump(power, toughness),))


vocabulary(
    "size words",
    {"power": ("power",), "toughness": ("toughness",), "power and [base] toughness": ("power", "toughness")},
)
phrase("deed", "get [an additional] <size change>", lambda size: Apply(SUBJECT, (Pump(*size),)))
phrase(
    "deed",
    "get <size change> or <size change> until end of turn",
    lambda *sizes: OneOf(*(Apply(SUBJECT, (Pump(*size),), until=END_OF_TURN) for size in sizes)),
)

phrase("base size", "[base] power and [base] toughness <size>", lambda size: SetSize(*size))
phrase("base size", "[base] <size words> [each] equal to <amount>", _set_to)
phrase("base size", "base <(power | toughness)> <number>", lambda one, number: _set_to((one,), number))
phrase("deed", "have <base size>", lambda size: Apply(SUBJECT, (size,)))

phrase("sizes of", "<possessive> [base] <size words>", lambda whose, which: (whose, which))
phrase("sizes of", "the [base] <size words> of <object>", lambda which, whose: (whose, which))
phrase(
    "clause",
    "<sizes of> (is | are each | become[s] | each become) [equal to] <amount>",
    lambda sizes, amount: Apply(sizes[0], (_set_to(sizes[1], amount),)),
)
phrase(
    "clause",
    "<possessive> base power and toughness become <size>",
    lambda whose, size: Apply(whose, (SetSize(*size),)),
)


@wording(
    "clause",
    "<self> 's power is equal to <amount> and its toughness is equal to that number plus <number>",
)
def _one_more_toughness(this: Selector, amount: Amount, more: Amount) -> Instruction:
    return Apply(this, (SetSize(amount, Arithmetic(amount, "plus", more)),))


phrase(
    "action",
    "switch <sizes of>",
    lambda sizes: Apply(sizes[0], (SwitchSize(),)) if len(sizes[1]) == 2 else None,
)
phrase("action", "double <sizes of>", lambda sizes: _doubled(*sizes))


class OfBaseSize(OfObjects, frozen=True):
    power: Comparison | None
    toughness: Comparison | None

    @rule("208.4b")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        wanted = zip((self.power, self.toughness), obj.now.unmodified, strict=True)
        return all(number is not None and one.holds_for(ctx, number) for one, number in wanted if one)


class BasePower(Amount, frozen=True):
    of: Selector

    @rule("208.4b")
    def value(self, ctx: Context) -> int:
        return sum(one.now.unmodified[0] or 0 for one in influence.known_objects(ctx, self.of))


phrase(
    "feature",
    "base power and toughness <size>",
    lambda size: OfBaseSize(*(Comparison("=", one) for one in size)),
)
phrase("feature", "base power <comparison>", lambda power: OfBaseSize(power, None))
phrase(
    "feature",
    "base power or toughness <comparison>",
    lambda either: any_of([OfBaseSize(either, None), OfBaseSize(None, either)]),
)
vocabulary(
    "feature",
    {
        "power greater than its base power": Whereby(
            Compare(Measure(EACH, "power"), Comparison(">", BasePower(EACH)))
        )
    },
)
phrase(
    "quality",
    "<size>",
    lambda size: all_of(
        *(
            Measuring(name, Comparison("=", one))
            for name, one in zip(("power", "toughness"), size, strict=True)
        )
    ),
)
phrase("each", "of <possessive> colors", lambda whose: Variety("color", Is(whose)))
phrase(
    "action",
    "(have <sizes of> become [equal to] | change <sizes of> to) <amount>",
    lambda one, other, amount: Apply((one or other)[0], (_set_to((one or other)[1], amount),)),
)


@wording(
    "action",
    "change <possessive> base power and toughness to <possessive> power and toughness",
    "have <possessive> base power and toughness become [equal to] <possessive> power and toughness",
)
def _same_size(whose: Selector, model: Selector) -> Instruction:
    return Apply(whose, (SetSize(Measure(model, "power"), Measure(model, "toughness")),))


phrase(
    "action",
    "(change <sizes of> to | have <sizes of> become) <size>",
    lambda one, other, size: Apply((one or other)[0], (SetSize(*size),)),
)
