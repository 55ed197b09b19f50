"""Numbers: "three", "X", "that many", "the number of Elves you control", and comparisons with them.

`number` is one word; `count` stands before a noun; `amount` is a noun phrase; `each` follows "for each".
"""

from collections.abc import Iterable
from functools import partial
from typing import Literal, TypeVar

from msgspec.structs import astuple, replace

from ..errors import UnreadError
from ..model.context import Context, Result
from ..model.objects import Entity, GameObject, Player
from ..model.references import EACH, ONE, ZERO, ChosenX, Number, ResultOf, ResultSize
from ..model.tree import Amount, Filter, Instruction, Node, Selector, Target, rewritten, walk
from ..queries import departed, finding, influence, typeline, values
from ..reader.grammar import include, phrase, vocabulary, wording
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from .filters import OPPONENT, All, Is, OwnedBy
from .pronouns import THEM
from .selectors import Every, Such
from .words import token_like


class X(Amount, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if scope.in_cost and scope.x is None:
            scope.x = ChosenX()
        scope.notes.setdefault("before x", scope.mentions[:])
        scope.notes["each at x"] = [one for one in scope.mentions if one.selector == EACH]
        scope.x = scope.x or scope.notes.get("x of the event")
        if scope.x is None and not scope.card_has_x:
            raise UnreadError("nothing says what X is")
        return scope.x or CastX()


class CastX(Amount, frozen=True):
    """X as it was chosen for this spell, or for the spell that this permanent was."""

    @rule("107.3a", "107.3m")
    def value(self, ctx: Context) -> int:
        cast_as = ctx.source.cast_as
        if "turned up for x" in ctx.source.marks:
            return ctx.source.marks["turned up for x"]  # 702.37f, 702.168e
        return cast_as.ctx.x if cast_as else ctx.x


class Defined(Amount, frozen=True):
    """X as the text defines it. In a resolution it is worked out once (608.2h)."""

    key: int
    amount: Amount | None = None

    @rule("107.3c")
    def value(self, ctx: Context) -> int:
        assert self.amount
        if not ctx.resolving or EACH in walk(self.amount):
            return self.amount.count(ctx)
        if self.key not in ctx.results:
            ctx.results[self.key] = Result(amount=self.amount.count(ctx))
        return ctx.results[self.key].amount


_N = TypeVar("_N", bound=Node)


def bind_with_x(scope: Scope, part: _N, definition: Amount) -> _N:
    """The definition comes last in the text, and may speak of what comes before it."""
    scope.x = mark = Defined(scope.new_key())
    scope.notes.pop("before x", None)
    bound = scope.bind(part)
    before = scope.mentions[:]
    known = scope.notes.pop("before x", before)  # what X is used to make can't be what defines it
    scope.mentions = [one for one in before if one in known or not isinstance(one.selector, ResultOf)]
    scope.mentions = [one for one in scope.mentions if not _is_sized_by(mark, one.selector)]
    scope.mentions += scope.notes.pop("each at x", [])
    scope.x = defined = replace(mark, amount=scope.bind(definition))
    scope.mentions = before
    sized = {ResultSize(one.key) for one in walk(bound) if isinstance(one, Instruction) and mark in walk(one)}
    if defined.amount in sized:
        raise UnreadError("X would be defined by what X is used for")

    def swap(node: Node) -> Node | None:
        return defined if node == mark else None

    if scope.targets:
        scope.targets[:] = [rewritten(target, swap) for target in scope.targets]
    return rewritten(bound, swap)


def _is_sized_by(x: Amount, selector: Selector) -> bool:
    return x in astuple(selector) and not isinstance(selector, Target)


class ThatMuch(Amount, frozen=True):
    """With a participle, how much was so treated "this way"."""

    participle: str = ""

    def bind(self, scope: Scope) -> Node:
        earlier = scope.last(self.participle) if self.participle else None
        if earlier:
            return ResultSize(earlier.key)
        if scope.that_much is None or self.participle:
            raise UnreadError("no amount has been mentioned")
        return scope.that_much


class Unsaid(Amount, frozen=True):
    """Stands where "equal to ..." is still to come."""

    def bind(self, scope: Scope) -> Node:
        raise UnreadError("it does not say how many")


def counted(scope: Scope, key: int, amount: Amount | None) -> None:
    """ "That many" now means the size of this result, unless that is plain and something else isn't."""
    if scope.that_much is None or not (isinstance(amount, Number) or amount == scope.that_much):
        scope.that_much = ResultSize(key)


class Arithmetic(Amount, frozen=True):
    left: Amount
    sign: Literal["plus", "minus", "times", "or at least", "over, rounded up", "over, rounded down"]
    right: Amount

    @rule("107.1a")
    def value(self, ctx: Context) -> int:
        left, right = self.left.value(ctx), self.right.value(ctx)
        if self.sign.startswith("over"):
            return -(-left // right) if self.sign.endswith("up") else left // right
        return {
            "plus": left + right,
            "minus": left - right,
            "times": left * right,
            "or at least": max(left, right),
        }[self.sign]


def times(left: Amount, right: Amount) -> Amount:
    return right if left == ONE else left if left == ZERO else Arithmetic(left, "times", right)


def measured(entity: Entity, measure: str) -> int:
    if isinstance(entity, Player):
        return entity.totals.life
    return {
        "power": values.power,
        "toughness": values.toughness,
        "mana value": values.mana_value,
        "loyalty": values.loyalty,
    }[measure](entity) or 0


class Measure(Amount, frozen=True):
    of: Selector
    measure: str
    taken: Literal["total", "greatest", "highest", "least", "lowest"] = "total"

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        card = scope.notes.get("cards that became", {}).get(bound.of)
        return _ManaValueAsACard(card) if card and self.measure == "mana value" else bound

    @rule("608.2h")
    def value(self, ctx: Context) -> int:
        found = [measured(entity, self.measure) for entity in influence.known(ctx, self.of)]
        return (
            sum(found)
            if self.taken == "total"
            else (max if self.taken in ("greatest", "highest") else min)(found, default=0)
        )


class _ManaValueAsACard(Amount, frozen=True):
    """Of a card that was to be put onto the battlefield, whatever it then became and wherever it went."""

    card: Selector

    def value(self, ctx: Context) -> int:
        return sum(measured(one, "mana value") for one in self.card.select(ctx))


class OfThePast(Filter, frozen=True):
    """A description by what has happened, which a player who has since left the game still fits."""


class Count(Amount, frozen=True):
    filter: Filter

    def value(self, ctx: Context) -> int:
        if self.filter.places() == PLAYERS and any(isinstance(one, OfThePast) for one in walk(self.filter)):
            return len(influence.seen(ctx, [one for one in ctx.game.players if self.filter.fits(ctx, one)]))
        return len(all_fitting(ctx, self.filter))


def all_fitting(ctx: Context, description: Filter) -> list[Entity]:
    """For a count or a condition. What was named, or belonged to a player who has left, is as last known."""
    parts = description.parts if isinstance(description, All) else (description,)
    named = next((part for part in parts if isinstance(part, Is)), None)
    among = named.selector.select(ctx) if named else finding.there(ctx.game, description.places())
    if any(isinstance(part, OwnedBy) and isinstance(part.player, Is) for part in parts):
        among = [*among, *departed.last_known_cards(ctx.game)]
    return influence.seen(ctx, [entity for entity in among if description.fits(ctx, entity)])


class CountersOn(Amount, frozen=True):
    kind: str | None
    on: Selector

    def bind(self, scope: Scope) -> Node:
        scope.notes["kind of counter"] = self.kind
        return scope.bind_fields(self)

    def value(self, ctx: Context) -> int:
        return sum(values.counters(entity, self.kind) for entity in influence.known(ctx, self.on))


class Variety(Amount, frozen=True):
    of: str  # a kind of type, "color", "name" or a measure
    among: Filter

    def value(self, ctx: Context) -> int:
        objects = [one for one in all_fitting(ctx, self.among) if isinstance(one, GameObject)]
        return len({word for obj in objects for word in self._words(obj)})

    def _words(self, obj: GameObject) -> Iterable[str]:
        if self.of == "basic land type":
            return typeline.basic_land_types(obj)
        if self.of == "name":
            return filter(None, [obj.now.name])  # 201.2b
        if self.of in ("power", "toughness", "mana value"):
            return [str(measured(obj, self.of))]
        return {"card type": obj.now.types, "color": obj.now.colors, "creature type": obj.now.creature_types}[
            self.of
        ]


class Comparison(Node, frozen=True):
    sign: Literal["<", "<=", "=", ">=", ">"]
    amount: Amount

    def holds_for(self, ctx: Context, number: int) -> bool:
        other = self.amount.value(ctx)
        return ("<" if number < other else ">" if number > other else "=") in self.sign


SOME, NONE, UNSAID, TWO = Comparison(">=", ONE), Comparison("=", ZERO), Unsaid(), Number(2)


def _signed(sign: str, digits: str) -> Amount:
    if digits == "x":
        return times(Number(-1), X()) if sign == "-" else X()
    return Number(int(sign + digits))


phrase("number", "<integer>", Number)
vocabulary("number", {"x": X()})
token_like("signed number", r"([+-])([0-9]{1,7}|x)", _signed)
token_like(
    "size change",
    r"([+-])([0-9]{1,7}|x)/([+-])([0-9]{1,7}|x)",
    lambda a, b, c, d: (_signed(a, b), _signed(c, d)),
)
token_like(
    "size",
    r"([0-9]{1,7}|x)/([0-9]{1,7}|x)",
    lambda power, toughness: (_signed("", power), _signed("", toughness)),
)
include("several", "number")
vocabulary("several", {"that (many | much)": ThatMuch(), "a number of": UNSAID})
vocabulary(
    "multiple",
    {"(twice | double | two times)": TWO, "(three times | triple)": Number(3), "five times": Number(5)},
)
phrase(
    "several",
    "<multiple> (<number> | that (many | much))",
    lambda by, number: times(by, number or ThatMuch()),
)
phrase(
    "several",
    "(x | <(that many | that much)>) <(plus | minus)> <number>",
    lambda that, sign, number: Arithmetic(ThatMuch() if that else X(), sign, number),
)
include("count", "several")
vocabulary("count", {"(a | an)": ONE})

vocabulary(
    "measure",
    {word: word for word in ("power", "toughness", "mana value", "loyalty")}
    | {"converted mana cost": "mana value"},
)
phrase("each", "<each noun>", Count)
phrase("each", "of your opponents", lambda: Count(OPPONENT))
phrase(  # in "... counters on this artifact from your hand", it is something else that is in the hand
    "tally",
    "[<counter kind>] counter[s] on <object>",
    lambda kind, on: None if isinstance(on, Such) else CountersOn(kind, on),
)
phrase("tally", "<counter kind> counter[s] <player> (has | have)", CountersOn)
phrase("tally", "<kind of type> among <nouns>", Variety)
vocabulary("kind of type", {f"{kind} type[s]": f"{kind} type" for kind in ("basic land", "card", "creature")})
phrase("tally", "color[s] among <nouns>", lambda among: Variety("color", among))
phrase("tally", "counter[s] removed this way", lambda: ThatMuch("removed"))
phrase("each", "1 (damage | life) <(prevented | dealt | lost | gained)> this way", ThatMuch)
include("each", "tally")
phrase("term", "the [total] number of (<nouns> | <tally>)", lambda nouns, tally: tally or Count(nouns))
phrase(
    "term",
    "<possessive> <measure>",
    lambda of, measure: None if isinstance(of, Every) else Measure(of, measure),
)
phrase(
    "term",
    "the <measure> of <singled out>",
    lambda measure, of: None if of.is_plural() else Measure(of, measure),
)
phrase("term", "<whose> life total", lambda who: None if who.is_plural() else Measure(who, "life total"))
phrase(
    "term",
    "the <(total | greatest | highest | least | lowest)> <measure> (among | of) <object>",
    lambda taken, measure, of: Measure(of, measure, taken),
)
phrase("term", "the [amount of] (damage | life) <(prevented | dealt | lost | gained)> this way", ThatMuch)
vocabulary("term", {"that (damage | number)": ThatMuch()})
include("term", "number")
phrase("amount", "[<multiple>] <term>", lambda by, term: times(by or ONE, term))
phrase("amount", "<term> <(plus | minus)> <term>", Arithmetic)
phrase(
    "amount",
    "half <term> , rounded <(up | down)>",
    lambda term, way: Arithmetic(term, "over, rounded up" if way == "up" else "over, rounded down", TWO),
)

vocabulary(
    "sign",
    {
        "less than": "<",
        "less than or equal to": "<=",
        "equal to": "=",
        "greater than or equal to": ">=",
        "greater than": ">",
    },
)
phrase("bound", "<number> or (less | fewer)", lambda number: Comparison("<=", number))
phrase(
    "bound",
    "(<number> or (more | greater) | at least <number>)",
    lambda one, other: Comparison(">=", one or other),
)
phrase("bound", "exactly <number>", lambda number: Comparison("=", number))
include("comparison", "bound")
phrase("comparison", "<number>", lambda number: Comparison("=", number))
phrase("comparison", "<sign> <amount>", Comparison)


class _AboveEach(Comparison, frozen=True):
    """Its amount is the greatest among some objects. With none of them, any number will do."""

    def holds_for(self, ctx: Context, number: int) -> bool:
        assert isinstance(self.amount, Measure)
        return not influence.known(ctx, self.amount.of) or Comparison.holds_for(self, ctx, number)


phrase(
    "comparison",
    "greater than each <each noun> 's <measure>",
    lambda those, measure: _AboveEach(">", Measure(Every(those), measure, "greatest")),
)
include("how many", "bound")
vocabulary("how many", {"(a | an | any)": SOME, "no": NONE})
phrase("how many", "<number>", lambda number: Comparison(">=", number))
phrase(
    "how many",
    "<(more | fewer | less)> than <number>",
    lambda way, number: Comparison(">" if way == "more" else "<", number),
)


def halved(amount: Amount, way: str) -> Amount:
    return Arithmetic(amount, "over, rounded up" if way == "up" else "over, rounded down", TWO)


phrase("term", "their total <measure>", lambda measure: Measure(THEM, measure))
vocabulary(
    "differences", {f"{word}[s]": word for word in ("name", "power")} | {"mana value[s]": "mana value"}
)
phrase("tally", "[different] <differences> among <nouns>", Variety)
phrase("tally", "differently named <noun or nouns>", partial(Variety, "name"))
phrase("each", "<noun> and each <noun>", lambda one, two: Arithmetic(Count(one), "plus", Count(two)))


@wording("each", "card fewer than <number> in <zone>")
def _short_of(number: Amount, zone: Filter) -> Amount:
    return Arithmetic(Arithmetic(number, "minus", Count(zone)), "or at least", ZERO)
