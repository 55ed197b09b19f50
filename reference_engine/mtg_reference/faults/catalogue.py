"""Every fault, by its id: the mutants of marked code, the ignored wordings and the real misreadings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from ..errors import RequestError
from . import source
from .equivalent import EQUIVALENT
from .meanings import Misread, misreadings_in
from .mutations import mutations
from .overriding import OVERRIDES, Override
from .rewriting import Mutation
from .source import Function, Numbers

_WORDS_IN_AN_ID = 6
_NOISE = {"self", "game", "ctx", "await", "one", "for", "in"}
_LONGEST_QUOTE = 110


@dataclass(frozen=True, eq=False)
class Mutant:
    function: Function
    mutation: Mutation


@dataclass(frozen=True, eq=False)
class Fault:
    id: str
    description: str
    numbers: Numbers
    change: Mutant | Misread | Override


@cache
def generated_in(name: str) -> dict[str, Fault]:
    """An id names the function and quotes the code, so it lasts as long as they do."""
    faults, seen = {}, Counter[str]()
    for id, description, numbers, change in _candidates(source.module(name)):
        seen[id] += 1
        id += f"-{seen[id]}" if seen[id] > 1 else ""
        faults[id] = Fault(id, description, numbers, change)
    return faults


def _candidates(module: source.Module) -> Iterator[tuple[str, str, Numbers, Mutant | Misread]]:
    for function in module.functions:
        for one, numbers in mutations(function):
            code, around = module.text_of(one.subject), module.text_of(one.node)
            within = f" in `{_cut(around)}`" if around != code else ""
            says = f"In {function.name}, `{_cut(code)}`{within} {one.says}"
            yield (
                f"{module.name}:{function.name}:{one.kind}-{_slug(code)}",
                says,
                numbers,
                Mutant(function, one),
            )
    for wrong in misreadings_in(module):
        yield f"{module.name}:{wrong.kind}-{_slug(wrong.name)}", wrong.description, wrong.numbers, wrong


def _slug(code: str) -> str:
    words = re.findall(r"[a-z0-9_]+", code.lower())
    return "-".join(([word for word in words if word not in _NOISE] or words)[:_WORDS_IN_AN_ID])


def _cut(code: str) -> str:
    return code if len(code) <= _LONGEST_QUOTE else f"{code[:_LONGEST_QUOTE]}..."


@cache
def _written() -> dict[str, Fault]:
    from . import misreadings, overreach  # noqa: F401 - they enter them

    return {one.id: Fault(one.id, one.description, one.numbers, one) for one in OVERRIDES}


@cache
def every_fault() -> dict[str, Fault]:
    """Without the mutants that change no game."""
    generated = (one for name in source.module_names() for one in generated_in(name).values())
    return _written() | {one.id: one for one in generated if one.id not in EQUIVALENT}


def fault_called(id: str) -> Fault:
    """Only the module that the id names is read."""
    name = id.partition(":")[0]
    near = generated_in(name) if name in source.module_names() else _written()
    if id not in near:
        mend = "".join(f"; did you mean {one}?" for one in get_close_matches(id, near, 1))
        raise RequestError(f"the reference engine has no fault {id}{mend}")
    return near[id]
