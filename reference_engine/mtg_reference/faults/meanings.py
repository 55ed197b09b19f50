"""Faults of marked wordings: the keyword is ignored, the token has no abilities, the phrase means nothing."""

import ast
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from .. import registry
from ..model.abilities import FOREVER, Ability, Body, Keyword, Mode, Price, Until
from ..model.context import Context
from ..model.objects import Entity
from ..model.tree import Amount, Condition, Filter, Instruction, Trigger
from ..reader.grammar import CATEGORIES, ORIGINS, Branch
from ..wordings.creating.blueprints import Described
from ..wordings.occasions import Narrowed
from .source import Definition, Module, Numbers, lines_of


class Ending(NamedTuple):
    """Where a wording ends in the grammar's trie."""

    category: str
    words: tuple[str, ...]  # its fixed words
    branch: Branch
    place: int


class Misread(NamedTuple):
    """A wrong meaning for the wordings that one statement enters."""

    kind: str
    name: str
    description: str
    numbers: Numbers
    endings: Sequence[Ending]
    change: Callable[[Any], Any]


def misreadings_in(module: Module) -> Iterator[Misread]:
    for statement in module.statements:
        numbers = module.marks_within(statement)
        if isinstance(statement, Definition):
            numbers = (*module.statement_mark(statement), *numbers)
        entered = _endings().get(str(module.path), {}) if numbers else {}
        endings = [one for line in lines_of(statement) for one in entered.get(line, ())]
        if keywords := [one for one in endings if one.category == "keyword"]:
            yield from _of_keyword(module, statement, keywords, numbers)
        elif isinstance(statement, Definition):
            numbers = module.statement_mark(statement)
        if endings and numbers and not keywords:
            name = " ".join(endings[0].words) or endings[0].category
            is_token = endings[0].category == "token kind"
            says = f"A {name} has no abilities" if is_token else f'The wording "{name}" means nothing'
            yield Misread("ignores", name, says, numbers, endings, _emptied)


def _of_keyword(
    module: Module, statement: ast.stmt, endings: list[Ending], numbers: Numbers
) -> Iterator[Misread]:
    name = " ".join(endings[0].words) or "keyword"
    definitions = [f"{one}a" for one in numbers if one.startswith("702.") and one[-1].isdigit()]
    numbers = tuple(dict.fromkeys((*numbers, *definitions)))
    yield Misread("ignores", name, f"The keyword {name} is ignored", numbers, endings, _emptied)
    match statement:
        case ast.Expr(ast.Call(ast.Name("plain" | "worded"), [_, *parts])) if len(parts) > 1:
            shared = module.statement_mark(statement)
            for place, part in enumerate(parts):

                def without(keyword: Keyword, place: int = place) -> Keyword:
                    return replace(keyword, parts=keyword.parts[:place] + keyword.parts[place + 1 :])

                says = f"The keyword {name} lacks `{module.text_of(part)}`"
                its = module.mark_of(part) or (*shared, *definitions)
                yield from [Misread("omits", f"part of {name}", says, its, endings, without)] if its else ()


@cache
def _endings() -> dict[str, dict[int, list[Ending]]]:
    """By the file and the line of the statement that entered them."""
    registry.load()
    found: dict[str, dict[int, list[Ending]]] = {}

    def search(category: str, words: tuple[str, ...], branch: Branch) -> None:
        for place, (build, _, _) in enumerate(branch.endings):
            file, line = ORIGINS[category, build]
            found.setdefault(file, {}).setdefault(line, []).append(Ending(category, words, branch, place))
        for word, following in branch.words.items():
            search(category, (*words, word), following)
        for following in branch.phrases.values():
            search(category, words, following)

    for category, root in CATEGORIES.items():
        search(category, (), root)
    return found


class _Ignored(Keyword, frozen=True):
    """It is still listed, so that a case can't catch it by reading the card's keywords."""

    @property
    def name(self) -> str:
        return ""


class _Inert(Ability, frozen=True):
    pass


class _Skipped(Instruction, frozen=True):
    instruction: Instruction  # kept, for its targets and for what later text refers to

    async def do(self, ctx: Context) -> None:
        pass


class _Never(Condition, frozen=True):
    condition: Condition

    def holds(self, ctx: Context) -> bool:
        return False


class _Zero(Amount, frozen=True):
    amount: Amount

    def value(self, ctx: Context) -> int:
        return 0


class _Unfit(Filter, frozen=True):
    filter: Filter

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return False

    def places(self) -> frozenset[str] | None:
        return self.filter.places()

    def nouns(self) -> frozenset[str]:
        return self.filter.nouns()


class _Unnoticed(Narrowed, frozen=True):
    def match(self, ctx: Context, event: Any) -> None:
        return None


def _emptied(meaning: Any) -> Any:
    match meaning:
        case Keyword():
            return _Ignored(meaning.label, text=meaning.text)
        case Ability():
            return _Inert(text=meaning.text, zones=meaning.zones)
        case Described():
            return replace(meaning, abilities=())
        case Instruction():
            return _Skipped(meaning)
        case Body():
            return replace(meaning, modes=_emptied(meaning.modes))
        case Mode():
            return replace(meaning, instruction=_Skipped(meaning.instruction))
        case Until():
            return FOREVER
        case Condition():
            return _Never(meaning)
        case Trigger():
            return _Unnoticed(meaning)
        case Amount():
            return _Zero(meaning)
        case Filter():
            return _Unfit(meaning)
        case Price():
            return Price()
        case str():
            return f"not {meaning}"  # a name that nothing goes by
    return tuple(map(_emptied, meaning)) if type(meaning) is tuple else meaning
