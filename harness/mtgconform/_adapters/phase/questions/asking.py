"""What a translated prompt is, and the register of the translations."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

from .... import protocol as p
from ....kit import RefusedError, UntranslatableError
from ..table import Table
from ..words import Json, tagged

_Choice = TypeVar("_Choice", bound=p.Choice)


@dataclass(frozen=True, kw_only=True)
class Ask:
    """A question of the protocol, and how its answer is put to phase."""

    kind: p.QuestionKind
    seat: int
    # It gives phase's action; or a further question, where one prompt of phase's stands for several; or
    # None, having sent them itself, where one answer stands for several actions.
    translate: Callable[[p.Choice], "Json | Ask | None"]
    source: int | None = None
    options: tuple[p.Option, ...] = ()
    least: int | None = None
    most: int | None = None
    purpose: Literal["triggers", "library"] | None = None
    for_team: bool = False
    prompt: str = ""
    plays: dict[int, Json | None] | None = None  # for `play`: the move that begins to cast each card


Translator = Callable[[Table, Json], Ask]
TRANSLATORS: dict[str, Translator] = {}


def translates(*prompts: str) -> Callable[[Translator], Translator]:
    def register(translator: Translator) -> Translator:
        TRANSLATORS.update(dict.fromkeys(prompts, translator))
        return translator

    return register


def given(choice: p.Choice, kind: type[_Choice]) -> _Choice:
    if not isinstance(choice, kind):
        raise UntranslatableError(f"the question takes {kind.__name__}, not {type(choice).__name__}")
    return choice


def picked(choice: p.Choice) -> tuple[str, ...]:
    return given(choice, p.Pick).ids


def picked_one(choice: p.Choice) -> str:
    if len(ids := picked(choice)) != 1:
        raise RefusedError(f"phase asks for exactly one, not {len(ids)}")
    return ids[0]


def place_in(options: Iterable[p.Option], id: str) -> int:
    """For prompts that are answered by index, where nothing else could be sent."""
    ids = [option.id for option in options]
    if id not in ids:
        raise RefusedError(f"phase does not offer {id}")
    return ids.index(id)


def options(ids: Iterable[str]) -> tuple[p.Option, ...]:
    return tuple(p.Option(id=id) for id in dict.fromkeys(ids))


def source_of(table: Table, data: Json) -> int | None:
    """What asks: as the prompt says, or else what is being cast or is resolving."""
    casting = data.get("pending_cast") or (data.get("resume") or {}).get("Spell") or {}
    named = (data.get("source") or {}).get("prompt", {}).get("identity", {}).get("reference", {})
    resolving = table.state().get("resolving_stack_entry") or {}
    source: int | None = (
        data.get("source_id")
        or casting.get("object_id")
        or named.get("object_id")
        or resolving.get("source_id")
    )
    return source


def yes_or_no(table: Table, data: Json, action: str, field: str) -> Ask:
    return Ask(
        kind="accept",
        seat=data["player"],
        source=source_of(table, data),
        translate=lambda choice: tagged(action, **{field: given(choice, p.Accept).yes}),
    )


def one_object(
    table: Table, data: Json, among: str, action: str, field: str, *, optional: bool = False, **more: object
) -> Ask:
    """A pick of one of `data[among]`, which goes in that field of the action."""

    def translate(choice: p.Choice) -> Json:
        none = optional and not picked(choice)
        return tagged(action, **more, **{field: None if none else table.ids.key(picked_one(choice))})

    return Ask(
        kind="pick",
        seat=data["player"],
        source=source_of(table, data),
        options=options(map(table.ids.of, data[among])),
        least=int(not optional),
        translate=translate,
    )


def one_mode(table: Table, data: Json, count: int, move: Callable[[int], Json]) -> Ask:
    """A choice between the ways of an instruction or a cost. `move` takes its index."""
    ways = options(str(index + 1) for index in range(count))

    def translate(choice: p.Choice) -> Json:
        if len(modes := given(choice, p.ChooseModes).modes) != 1:
            raise RefusedError(f"phase asks for exactly one, not {len(modes)}")
        return move(place_in(ways, str(modes[0])))

    return Ask(
        kind="mode", seat=data["player"], source=source_of(table, data), options=ways, translate=translate
    )
