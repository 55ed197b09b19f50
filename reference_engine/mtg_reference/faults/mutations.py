"""The small changes that make mutants of a marked function: slips that an engine's author could make."""

import ast
from collections.abc import Iterator

from .rewriting import Mutation, Probe, backwards, each_left_out, one_more, replaced, skipped, with_fields
from .source import Definition, Function, Numbers, called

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
        self._emptied: set[ast.AST] = set()  # the expressions that another mutant already empties
        self._bound: set[str] = set()  # the local names so far
        self._returns = ""
        self._arguments: dict[str, str] = {}  # each with its type

    def within(self, node: ast.AST) -> Iterator[Mutation]:
        outer = self._returns, self._arguments
        if isinstance(node, Definition):
            self._returns = self._text(node.returns) if node.returns else ""
            self._arguments = {one.arg: self._text(one.annotation or one) for one in node.args.args}
            self._bound |= self._arguments.keys()
        yield from self._conditions(node)
        if isinstance(node, ast.stmt):
            yield from self._statement(node)
        elif isinstance(node, ast.expr):
            yield from self._expression(node)
        for child in _live_parts(node):
            yield from self.within(child)
        self._returns, self._arguments = outer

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
                self._emptied.add(node.args[0])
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
            yield Mutation("skips", "is left out", node, node, skipped, Probe(node))
        if isinstance(node, ast.Return) and node.value and not isinstance(node.value, ast.Constant):
            value, kind = node.value, self._returns.partition("[")[0]
            nothing = "None" if self._returns.endswith("| None") else _EMPTY.get(kind)
            if kind == "tuple" and not self._returns.endswith("...]"):
                nothing = None
            if nothing and self._text(value) != nothing:
                self._emptied |= {value, *ast.iter_child_nodes(value)}
                yield replaced("empties", "gives nothing", value, nothing, Probe(value, True))
            for given in (one for one, kind in self._arguments.items() if kind == self._returns != "bool"):
                if self._text(value) != given:
                    yield replaced("keeps", f"gives `{given}` back as it is", value, given, Probe(node))
            if self._returns == "int":
                yield Mutation("raises", "is one too high", value, value, one_more, Probe(node))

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
        if isinstance(node, ast.For):
            return any(isinstance(one, ast.Await) for one in ast.walk(node.iter))
        if isinstance(node, ast.Expr):
            return not isinstance(node.value, ast.Constant)
        return isinstance(node, ast.AugAssign | ast.Raise | ast.Delete | ast.Break | ast.Continue)

    def _expression(self, node: ast.expr) -> Iterator[Mutation]:
        here = Probe(node)
        match node:
            case ast.Compare(ops=ops, comparators=[*_, last]):
                if type(ops[-1]) in _SHIFTS:
                    shifted, how = _SHIFTS[type(ops[-1])]
                    change = with_fields(ops=lambda new: [*new.ops[:-1], shifted()])
                    yield Mutation("shifts", f"{how} holds for equal values", node, node, change, here)
                if isinstance(last, ast.Tuple):
                    yield from each_left_out(last, "elts")
            case ast.Constant(value=bool(value)):
                yield replaced("flips", f"becomes {not value}", node, repr(not value), here)
            case ast.Constant(value=int(value)):
                yield replaced("raises", f"becomes {value + 1}", node, repr(value + 1), here)
            case ast.Subscript(ctx=ast.Load()) if (index := self._text(node.slice)) == "-1":
                change = with_fields(slice=lambda _: ast.Constant(0))
                yield Mutation("swaps", f"takes the first, and not [{index}]", node, node, change, here)
            case ast.List(ctx=ast.Load(), elts=[_, _, *_]) | ast.Set(elts=[_, _, *_]):
                yield from each_left_out(node, "elts")
            case ast.Tuple(ctx=ast.Load(), elts=parts) if any(isinstance(one, ast.Starred) for one in parts):
                yield from each_left_out(node, "elts")
            case ast.BinOp(op=ast.Add() | ast.Sub() | ast.BitOr() | ast.BitAnd() | ast.Mult()):
                yield Mutation("omits", "is left out", node.right, node, lambda new: new.left, here)
                if isinstance(node.op, ast.Add | ast.BitOr):
                    yield Mutation("omits", "is left out", node.left, node, lambda new: new.right, here)
            case (
                ast.ListComp(generators=[ast.comprehension(ifs=[])])
                | ast.GeneratorExp(generators=[ast.comprehension(ifs=[])])
            ) if node not in self._emptied:
                yield replaced("empties", "gives nothing", node, "[]", here)
            case ast.Call(func=ast.Attribute(attr="in_turn_order" | "round_the_table" | "sides_from")):
                yield Mutation("reverses", "goes the other way round", node, node, backwards, here)
            case ast.Call():
                yield from self._call(node)

    def _call(self, node: ast.Call) -> Iterator[Mutation]:
        name, here = called(node), Probe(node)
        if name in _MISTAKEN:
            change = with_fields(func=lambda _: ast.Name(_MISTAKEN[name], ast.Load()))
            yield Mutation("swaps", f"has `{_MISTAKEN[name]}` for `{name}`", node, node, change, here)
        if name in ("min", "max") and len(node.args) == 2:
            yield Mutation("omits", "is no bound", node.args[0], node, lambda new: new.args[1], here)
            yield Mutation("omits", "is no bound", node.args[1], node, lambda new: new.args[0], here)
        elif name in ("sorted", "reversed"):
            change = with_fields(func=lambda _: ast.Name("list", ast.Load()), keywords=lambda _: [])
            yield Mutation("unsorts", "leaves the order as it was", node, node, change, here)
        else:
            for word, one in zip(node.keywords, each_left_out(node, "keywords"), strict=True):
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
