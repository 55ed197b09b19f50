"""The small changes that make mutants of a marked function: slips that an engine's author could make."""

import ast
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any, NamedTuple

from .source import Definition, Function, Numbers, called


class Probe(NamedTuple):
    """A point in the code. With `truth`, it counts only if the expression there is that true or false."""

    node: ast.AST
    truth: bool | None = None


class Mutation(NamedTuple):
    kind: str  # its word in the fault's id
    says: str  # what happens to `subject`
    subject: ast.AST
    node: ast.AST  # what is rewritten: the subject, or what holds it
    rewrite: Callable[[Any], ast.AST]
    probe: Probe  # a game that doesn't pass this can't tell the mutant from the right code


_SHIFTS: dict[type, tuple[type[ast.cmpop], str]] = {
    ast.Lt: (ast.LtE, "also"),
    ast.Gt: (ast.GtE, "also"),
    ast.LtE: (ast.Lt, "no longer"),
    ast.GtE: (ast.Gt, "no longer"),
}
_MISTAKEN = {"any": "all", "all": "any", "min": "max", "max": "min"}
_EMPTY = {
    **dict.fromkeys(("list", "Sequence", "Iterable", "Collection"), "[]"),
    **{
        "tuple": "()",
        "set": "set()",
        "frozenset": "frozenset()",
        "dict": "{}",
        "str": "''",
        "Price": "Price()",
    },
}


def mutations(function: Function) -> Iterator[tuple[Mutation, Numbers]]:
    """In the order of the source, each with the rules that it breaks."""
    for one in _Finder(function).within(function.tree):
        if numbers := function.numbers.get(one.subject):
            yield one, numbers


class _Finder:
    def __init__(self, function: Function) -> None:
        self._text = function.module.text_of
        self._tests: set[ast.AST] = set()  # the expressions of which only the truth matters
        self._guarded: set[ast.AST] = set()  # the statements that go when their guard never holds
        self._bound: set[str] = set()  # the local names so far
        self._returns = ""

    def within(self, node: ast.AST) -> Iterator[Mutation]:
        outer = self._returns
        if isinstance(node, Definition):
            self._returns = self._text(node.returns) if node.returns else ""
            self._bound |= {one.arg for one in node.args.args}
        yield from self._conditions(node)
        if isinstance(node, ast.stmt):
            yield from self._statement(node)
        elif isinstance(node, ast.expr):
            yield from self._expression(node)
        for child in _live_parts(node):
            yield from self.within(child)
        self._returns = outer

    def _conditions(self, node: ast.AST) -> Iterator[Mutation]:
        match node:
            case ast.If(test=test) | ast.IfExp(test=test):
                if isinstance(node, ast.If) and len(node.body) == 1 and not node.orelse:
                    self._guarded.add(node.body[0])
                yield from self._forced(test, False, True)
            case ast.While(test=test) if not isinstance(test, ast.Constant):
                yield from self._forced(test, False)
            case ast.comprehension(ifs=tests):
                for test in tests:
                    yield from self._forced(test, False, True)
            case ast.Return(value=ast.expr() as value) if self._returns == "bool":
                yield from self._forced(value, False, True) if not isinstance(value, ast.Constant) else ()
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                self._tests.add(operand)
            case ast.Call(args=[ast.GeneratorExp(elt=test)]) if called(node) in ("any", "all"):
                yield from self._forced(test, called(node) == "any")
            case ast.Call(args=[test, *_]) if called(node) in ("require", "bool"):
                self._tests.add(test)
            case ast.BoolOp(op=op, values=clauses):
                for clause in clauses if node in self._tests else clauses[:-1]:
                    yield from self._forced(clause, isinstance(op, ast.And))

    def _forced(self, test: ast.expr, *truths: bool) -> Iterator[Mutation]:
        """It is still worked out, since it may bind a name or do something."""
        self._tests.add(test)
        for truth in truths:
            kind, joint = ("always", ast.Or()) if truth else ("never", ast.And())

            def force(new: ast.expr, joint: ast.boolop = joint, truth: bool = truth) -> ast.AST:
                return ast.BoolOp(joint, [new, ast.Constant(truth)])

            yield Mutation(kind, f"{kind} holds", test, test, force, Probe(test, not truth))

    def _statement(self, node: ast.stmt) -> Iterator[Mutation]:
        if self._does_something(node) and node not in self._guarded:
            yield Mutation("skips", "is left out", node, node, _skipped, Probe(node))
        if isinstance(node, ast.Return) and node.value and not isinstance(node.value, ast.Constant):
            value, kind = node.value, self._returns.partition("[")[0]
            nothing = "None" if self._returns.endswith("| None") else _EMPTY.get(kind)
            if kind == "tuple" and not self._returns.endswith("...]"):
                nothing = None
            if nothing and self._text(value) != nothing:
                yield _replaced("empties", "gives nothing", value, nothing, Probe(value, True))
            if self._returns == "int":
                yield Mutation("raises", "is one too high", value, value, _one_more, Probe(node))

    def _does_something(self, node: ast.stmt) -> bool:
        """Whether the code after it can do without it."""
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            parts = [
                one for each in targets for one in (each.elts if isinstance(each, ast.Tuple) else [each])
            ]
            new = {one.id for one in parts if isinstance(one, ast.Name)} - self._bound
            self._bound |= new
            return not new
        if isinstance(node, ast.Expr):
            return not isinstance(node.value, ast.Constant)
        return isinstance(node, ast.AugAssign | ast.Raise | ast.Delete | ast.Break | ast.Continue)

    def _expression(self, node: ast.expr) -> Iterator[Mutation]:
        here = Probe(node)
        match node:
            case ast.Compare(ops=ops, comparators=[*_, last]):
                if type(ops[-1]) in _SHIFTS:
                    shifted, how = _SHIFTS[type(ops[-1])]
                    change = _with(ops=lambda new: [*new.ops[:-1], shifted()])
                    yield Mutation("shifts", f"{how} holds for equal values", node, node, change, here)
                if isinstance(last, ast.Tuple):
                    yield from _each_left_out(last, "elts")
            case ast.Constant(value=bool(value)):
                yield _replaced("flips", f"becomes {not value}", node, repr(not value), here)
            case ast.Constant(value=int(value)):
                yield _replaced("raises", f"becomes {value + 1}", node, repr(value + 1), here)
            case ast.Subscript(ctx=ast.Load()) if (index := self._text(node.slice)) == "-1":
                change = _with(slice=lambda _: ast.Constant(0))
                yield Mutation("swaps", f"takes the first, and not [{index}]", node, node, change, here)
            case ast.List(ctx=ast.Load(), elts=[_, _, *_]) | ast.Set(elts=[_, _, *_]):
                yield from _each_left_out(node, "elts")
            case ast.Tuple(ctx=ast.Load(), elts=parts) if any(isinstance(one, ast.Starred) for one in parts):
                yield from _each_left_out(node, "elts")
            case ast.BinOp(op=ast.Add() | ast.Sub() | ast.BitOr() | ast.BitAnd() | ast.Mult()):
                yield Mutation("omits", "is left out", node.right, node, lambda new: new.left, here)
                if isinstance(node.op, ast.Add | ast.BitOr):
                    yield Mutation("omits", "is left out", node.left, node, lambda new: new.right, here)
            case ast.Call():
                yield from self._call(node)

    def _call(self, node: ast.Call) -> Iterator[Mutation]:
        name, here = called(node), Probe(node)
        if name in _MISTAKEN:
            change = _with(func=lambda _: ast.Name(_MISTAKEN[name], ast.Load()))
            yield Mutation("swaps", f"has `{_MISTAKEN[name]}` for `{name}`", node, node, change, here)
        if name in ("min", "max") and len(node.args) == 2:
            yield Mutation("omits", "is no bound", node.args[0], node, lambda new: new.args[1], here)
            yield Mutation("omits", "is no bound", node.args[1], node, lambda new: new.args[0], here)
        elif name in ("sorted", "reversed"):
            change = _with(func=lambda _: ast.Name("list", ast.Load()), keywords=lambda _: [])
            yield Mutation("unsorts", "leaves the order as it was", node, node, change, here)
        else:
            for word, one in zip(node.keywords, _each_left_out(node, "keywords"), strict=True):
                if self._text(word.value) not in ("True", "False"):  # those are flipped
                    yield one


def _live_parts(node: ast.AST) -> list[ast.AST]:
    """Those that a game can show: not messages, annotations, indices or the `True` of an endless loop."""
    match node:
        case ast.Raise() | ast.JoinedStr() | ast.Assert():
            return []
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.While(test=ast.Constant()):
            return list(node.body)
        case ast.match_case():
            return [*filter(None, [node.guard]), *node.body]
        case ast.AnnAssign(value=value) | ast.Subscript(value=value, slice=ast.Constant() | ast.UnaryOp()):
            return [value] if value else []
        case ast.Call(args=[condition, _]) if called(node) == "require":
            return [condition]
        case ast.Call() if called(node) == "zip":
            return list(node.args)
    return [child for child in ast.iter_child_nodes(node) if child._fields]


def _with(**fields: Callable[[Any], object]) -> Callable[[Any], ast.AST]:
    def rewrite(new: ast.AST) -> ast.AST:
        changed = copy(new)
        for name, value_for in fields.items():
            setattr(changed, name, value_for(new))
        return changed

    return rewrite


def _each_left_out(node: ast.expr, field: str) -> Iterator[Mutation]:
    for at, part in enumerate(getattr(node, field)):

        def rest(new: ast.AST, at: int = at) -> object:
            return [one for n, one in enumerate(getattr(new, field)) if n != at]

        yield Mutation("omits", "is left out", part, node, _with(**{field: rest}), Probe(node))


def _replaced(kind: str, says: str, node: ast.expr, code: str, probe: Probe) -> Mutation:
    """It is still worked out, since it may do something."""

    def rewrite(new: ast.expr) -> ast.AST:
        both = ast.Tuple([new, ast.parse(code, mode="eval").body], ast.Load())
        return ast.Subscript(both, ast.Constant(1), ast.Load())

    return Mutation(kind, says, node, node, rewrite, probe)


def _skipped(statement: ast.stmt) -> ast.AST:
    """It stays in the code, so that a generator is still one."""
    return ast.If(ast.Constant(False), [statement], [])


def _one_more(value: ast.expr) -> ast.AST:
    return ast.BinOp(value, ast.Add(), ast.Constant(1))
