"""Reading the engine's own source for its marks: `@rule(...)`, and a trailing comment of rule numbers."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
Numbers = tuple[str, ...]
Definition = ast.FunctionDef | ast.AsyncFunctionDef

_NUMBER = r"\d{3}\.\d+[a-z]*"
_MARK = re.compile(rf"\S +# ({_NUMBER}(?:, {_NUMBER})*)$")
_GUARDS = (ast.If, ast.For, ast.AsyncFor, ast.With, ast.AsyncWith)


@dataclass(eq=False)
class Function:
    """A function or method with marked code in it."""

    module: "Module"
    owner: str  # its class, if it has one
    tree: Definition
    #: The rules that each node of the tree stands for. Unmarked nodes are left out.
    numbers: dict[ast.AST, Numbers] = field(default_factory=dict)
    #: The nodes that have a mark of their own.
    marked: list[ast.AST] = field(default_factory=list)

    @property
    def name(self) -> str:
        return ".".join(filter(None, (self.owner, self.tree.name)))

    @property
    def is_a_test(self) -> bool:
        return isinstance(self.tree.returns, ast.Name) and self.tree.returns.id == "bool"

    @property
    def when(self) -> bool | None:
        words = [word for call in _rule_calls(self.tree) for word in call.keywords]
        return bool(ast.literal_eval(words[0].value)) if words else None

    def note(self, node: ast.AST, outer: Numbers) -> None:
        """Credit the node and all that is in it."""
        own = self.module.mark_of(node)
        if own:
            self.marked.append(node)
        numbers = own or outer
        header = own or tuple(dict.fromkeys((*self._guarded(node), *outer)))
        if header:
            self.numbers[node] = header
        for name, value in ast.iter_fields(node):
            if name not in ("decorator_list", "returns", "annotation") and not isinstance(
                value, ast.arguments
            ):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST) and child._fields:
                        self.note(child, numbers if isinstance(child, ast.stmt) else header)

    def _guarded(self, node: ast.AST) -> Numbers:
        """An `if` or a loop that holds one statement is part of that statement's rule too."""
        if not isinstance(node, _GUARDS) or len(node.body) > 1:
            return ()
        return self.module.statement_mark(node.body[0]) or self._guarded(node.body[0])


class Module:
    def __init__(self, name: str) -> None:
        self.name, self.path = name, ROOT.joinpath(*name.split(".")).with_suffix(".py")
        text = self.path.read_text(encoding="utf-8")
        self._lines = text.split("\n")
        self._comments = {
            at: tuple(found[1].split(", "))
            for at, line in enumerate(self._lines, 1)
            if "#" in line and (found := _MARK.search(line))
        }
        self._claimed: set[int] = set()  # the lines whose comments are a statement's, and so no expression's
        self.statements = ast.parse(text).body if self._comments or "@rule(" in text else []
        self.functions = [one for one in self._functions(self.statements, "", ()) if one.numbers]

    def _functions(self, statements: list[ast.stmt], owner: str, outer: Numbers) -> Iterator[Function]:
        for one in statements:
            if isinstance(one, ast.ClassDef) and not owner:
                yield from self._functions(one.body, one.name, self.statement_mark(one))
            elif isinstance(one, Definition) and (outer or _rule_calls(one) or self.marks_within(one)):
                function = Function(self, owner, one)
                function.note(one, outer)
                function.marked += [one] if outer else []
                yield function

    def marks_within(self, node: ast.stmt | ast.expr) -> Numbers:
        """Those of all the comments on its lines."""
        found = (number for line in lines_of(node) for number in self._comments.get(line, ()))
        return tuple(dict.fromkeys(found))

    def mark_of(self, node: ast.AST) -> Numbers:
        if isinstance(node, ast.stmt | ast.match_case):
            return self.statement_mark(node)
        if not isinstance(node, ast.expr | ast.keyword) or isinstance(node, ast.BoolOp | ast.BinOp):
            return ()
        return self._on({node.lineno, node.end_lineno or 0} - self._claimed)

    def statement_mark(self, node: ast.stmt | ast.match_case) -> Numbers:
        """From its first or last line; for a statement with a block, from those of its heading."""
        first = node.pattern.lineno if isinstance(node, ast.match_case) else node.lineno
        block = getattr(node, "body", None)
        lines = {first, block[0].lineno - 1 if block else getattr(node, "end_lineno", first)}
        self._claimed |= lines
        if not isinstance(node, Definition | ast.ClassDef):
            return self._on(lines)
        decorated = (str(ast.literal_eval(one)) for call in _rule_calls(node) for one in call.args)
        return (*decorated, *self._on({*lines, *range(lines_of(node).start, first)}))

    def _on(self, lines: set[int]) -> Numbers:
        return tuple(
            number for line in sorted(lines & self._comments.keys()) for number in self._comments[line]
        )

    def text_of(self, node: ast.AST) -> str:
        """As one line."""
        if isinstance(node, ast.stmt | ast.expr | ast.keyword) and node.lineno == node.end_lineno:
            return self._lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()
        return " ".join(ast.unparse(node).split())


def lines_of(node: ast.stmt | ast.expr) -> range:
    """With those of its decorators."""
    decorators = node.decorator_list if isinstance(node, Definition | ast.ClassDef) else []
    return range((decorators[0] if decorators else node).lineno, (node.end_lineno or node.lineno) + 1)


def _rule_calls(node: Definition | ast.ClassDef) -> list[ast.Call]:
    return [one for one in node.decorator_list if isinstance(one, ast.Call) and called(one) == "rule"]


def called(node: ast.AST | None) -> str:
    """The plain name of the function that it calls, if it is such a call."""
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


@cache
def module_names() -> tuple[str, ...]:
    """Below the engine's package: `procedures.lands`."""
    paths = (path.relative_to(ROOT).with_suffix("").parts for path in sorted(ROOT.rglob("*.py")))
    return tuple(".".join(parts) for parts in paths if parts[0] != "faults" and parts[-1] != "__init__")


@cache
def module(name: str) -> Module:
    return Module(name)
