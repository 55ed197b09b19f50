"""What a mutation is, and the ways in which one rewrites a piece of code."""

import ast
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any, NamedTuple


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


def with_fields(**fields: Callable[[Any], object]) -> Callable[[Any], ast.AST]:
    def rewrite(new: ast.AST) -> ast.AST:
        changed = copy(new)
        for name, value_for in fields.items():
            setattr(changed, name, value_for(new))
        return changed

    return rewrite


def each_left_out(node: ast.expr, field: str) -> Iterator[Mutation]:
    for at, part in enumerate(getattr(node, field)):

        def rest(new: ast.AST, at: int = at) -> object:
            return [one for n, one in enumerate(getattr(new, field)) if n != at]

        yield Mutation("omits", "is left out", part, node, with_fields(**{field: rest}), Probe(node))


def replaced(kind: str, says: str, node: ast.expr, code: str, probe: Probe) -> Mutation:
    """It is still worked out, since it may do something."""

    def rewrite(new: ast.expr) -> ast.AST:
        both = ast.Tuple([new, ast.parse(code, mode="eval").body], ast.Load())
        return ast.Subscript(both, ast.Constant(1), ast.Load())

    return Mutation(kind, says, node, node, rewrite, probe)


def skipped(statement: ast.stmt) -> ast.AST:
    """It stays in the code, so that a generator is still one."""
    return ast.If(ast.Constant(False), [statement], [])


def one_more(value: ast.expr) -> ast.AST:
    return ast.BinOp(value, ast.Add(), ast.Constant(1))


def backwards(order: ast.expr) -> ast.AST:
    return ast.Subscript(order, ast.Slice(step=ast.Constant(-1)), ast.Load())
