"""Following a game through the marked code: which rules it applies, and which faults could change it."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from . import source
from .catalogue import Mutant, every_fault
from .compiling import Rewriter, running
from .meanings import Misread
from .overriding import Override
from .rewriting import Probe
from .source import Definition, Function

_T = TypeVar("_T")
_UNDOING = "733.1"


class Tracer:
    """Each probed node has three keys in a row: for being passed, for being false and for being true."""

    def __init__(self) -> None:
        self._keys: dict[object, int] = {}
        self._tested: set[ast.AST] = set()
        self._rules: defaultdict[int, list[str]] = defaultdict(list)
        self._faults: defaultdict[int, list[str]] = defaultdict(list)
        self._unprobed: list[str] = []
        self._lately: list[int] = []
        self._ever: set[int] = set()
        self.functions = [one for name in source.module_names() for one in source.module(name).functions]
        self.wordings: dict[int, Misread] = {}
        for function in self.functions:
            running(function).__globals__.update(__passed__=self._lately.append, __found__=self._found)
            for node in function.marked:
                for probe in _applying(function, node):
                    self._rules[self._key(probe)] += function.numbers[node]
        for fault in every_fault().values():
            match fault.change:
                case Mutant(mutation=mutation):
                    self._faults[self._key(mutation.probe)].append(fault.id)
                case Misread() as wrong:
                    key = self._keys[fault] = 3 * len(self._keys)
                    self._faults[key].append(fault.id)
                    self.wordings[key] = wrong
                case Override():
                    self._unprobed.append(fault.id)

    def _key(self, probe: Probe) -> int:
        key = self._keys.setdefault(probe.node, 3 * len(self._keys))
        if probe.truth is None:
            return key
        self._tested.add(probe.node)
        return key + 1 + probe.truth

    def _found(self, key: int, value: _T) -> _T:
        self._lately.extend((key, key + 1 + bool(value)))
        return value

    def probing(self, rewriter: Rewriter | None = None) -> Rewriter:
        def probe(node: ast.AST, new: Any) -> Any:
            new = rewriter(node, new) if rewriter else new
            if node not in self._keys:
                return new
            key = ast.Constant(self._keys[node])
            if node in self._tested:
                return ast.Call(ast.Name("__found__", ast.Load()), [key, new], [])
            passed = ast.Call(ast.Name("__passed__", ast.Load()), [key], [])
            if isinstance(node, ast.stmt):
                return ast.If(ast.Constant(True), [ast.Expr(passed), new], [])
            return ast.BoolOp(ast.Or(), [passed, new])

        return probe

    def noting(self, key: int) -> Callable[[_T], _T]:
        """For the meanings that a wording gives."""

        def note(meaning: _T) -> _T:
            self._lately.append(key)
            return meaning

        return note

    def begin(self) -> None:
        self._lately.clear()
        self._ever.clear()

    def so_far(self) -> int:
        return len(self._lately)

    def applied(self) -> tuple[str, ...]:
        """Since it was last asked, in the order in which they first were."""
        keys = dict.fromkeys(self._lately)
        self._lately.clear()
        self._ever.update(keys)
        return tuple(dict.fromkeys(number for key in keys for number in self._rules.get(key, ())))

    def refused(self, since: int) -> None:
        """An action is undone by playing the game again, which applies no rule anew."""
        for at in range(since, len(self._lately)):
            if _UNDOING in self._rules.get(self._lately[at], ()):
                self._ever.update(self._lately[at:])
                del self._lately[at + 1 :]
                return

    def reached(self) -> tuple[str, ...]:
        """The faults that could have changed the game so far."""
        keys = sorted(self._ever.union(self._lately))
        return (*self._unprobed, *(id for key in keys for id in self._faults.get(key, ())))


def _applying(function: Function, node: ast.AST) -> Iterator[Probe]:
    """The points at which a marked node's rules count as applied: where it does or finds something."""
    match node:
        case ast.Return(value=ast.expr() as value) if function.when is not None:
            yield Probe(value, function.when)
        case ast.Return(value=value) if function.is_a_test or not value or _is_fixed(value):
            yield Probe(node)
        case ast.Return(value=ast.expr() as value) | ast.Assign(targets=[ast.Name()], value=value):
            yield Probe(value) if _is_fixed(value) else Probe(value, True)
        case ast.keyword(value=value) | ast.Starred(value=value):
            yield Probe(value)
        case ast.expr():
            yield from [Probe(node, True)] if isinstance(getattr(node, "ctx", ast.Load()), ast.Load) else ()
        case ast.stmt() if not hasattr(node, "body") and not isinstance(node, ast.Match):
            yield Probe(node)
        case _:
            for part in _statements_in(node):
                if _is_an_outcome(function, part, alone=node is not function.tree):
                    yield from _applying(function, part)


def _is_an_outcome(function: Function, statement: ast.stmt, alone: bool) -> bool:
    """Whether it is what the marked block or function comes to, and not a step on the way or a way out."""
    match statement:
        case ast.Return(value=value):
            arguments = {one.arg for one in function.tree.args.args}
            is_nothing = value is None or ast.unparse(value) in ("None", "[]", "()", "0", *arguments)
            return alone or not is_nothing
        case _ if function.when is not None and not alone:
            return False
        case ast.Assign(targets=[ast.Name() | ast.Tuple()]) | ast.AnnAssign(target=ast.Name()):
            return alone
        case ast.Expr(value=ast.Constant()) | ast.Nonlocal() | ast.Continue() | ast.Break():
            return alone
    return True


def _is_fixed(value: ast.expr) -> bool:
    return isinstance(value, ast.Constant) or (isinstance(value, ast.List | ast.Tuple) and not value.elts)


def _statements_in(node: ast.AST) -> Iterator[ast.stmt]:
    """The simple ones, at any depth."""
    for child in ast.iter_child_nodes(node):
        if hasattr(child, "body") or isinstance(child, ast.Match):
            yield from () if isinstance(child, Definition | ast.expr) else _statements_in(child)
        elif isinstance(child, ast.stmt):
            yield child


@cache
def tracer() -> Tracer:
    return Tracer()
