"""Compiling a changed copy of a function, and finding the function whose code it is to replace."""

import __future__

import ast
from collections.abc import Callable
from functools import cache, cached_property
from importlib import import_module
from inspect import unwrap
from types import CodeType, FunctionType
from typing import Any

from .source import Function

#: Given a node of the source and its copy, whose parts are rewritten already: what to put in its place.
Rewriter = Callable[[ast.AST, Any], ast.AST]
_PACKAGE = __name__.partition(".")[0]


@cache
def running(function: Function) -> FunctionType:
    """The function itself, from under any decorators."""
    found: Any = import_module(f"{_PACKAGE}.{function.module.name}")
    for name in function.name.split("."):
        found = vars(found)[name]
    if isinstance(found, property | cached_property):
        found = found.fget if isinstance(found, property) else found.func
    inner: FunctionType = unwrap(found)
    return inner


def compiled(function: Function, rewriter: Rewriter) -> CodeType:
    tree = _rewritten(function.tree, rewriter)
    tree.decorator_list = []
    if running(function).__code__.co_freevars:  # it calls `super`, and its code must go on saying so
        tree.body.append(ast.Expr(ast.Name("__class__", ast.Load())))
    if function.owner:
        owner: Any = ast.parse(f"class {function.owner}: pass").body[0]
        owner.body, tree = [tree], owner
    whole = ast.fix_missing_locations(ast.Module([tree], []))
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(whole, str(function.module.path), "exec", flags, dont_inherit=True)
    for name in function.name.split("."):
        code = next(one for one in code.co_consts if isinstance(one, CodeType) and one.co_name == name)
    return code


def _rewritten(part: Any, rewriter: Rewriter) -> Any:
    if isinstance(part, list):
        return [_rewritten(one, rewriter) for one in part]
    if not isinstance(part, ast.AST) or not part._fields:
        return part
    new = type(part)(**{name: _rewritten(value, rewriter) for name, value in ast.iter_fields(part)})
    return ast.copy_location(rewriter(part, ast.copy_location(new, part)), part)
