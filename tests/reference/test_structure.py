"""The engine's imports run one way, and no two of its modules give the grammar the same wording."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import mtg_reference
from mtg_reference import registry
from mtg_reference.reader import grammar

ROOT = Path(mtg_reference.__file__).parent
MODULES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts): path
    for path in ROOT.rglob("*.py")
    if path.name != "__init__.py"
}
#: What every package may use.
GROUND = {"editions", "errors", "table"}


def imported_by(module):
    """At run time, which leaves out what is imported only for annotations."""
    package = module.rpartition(".")[0]
    for node in ast.parse(MODULES[module].read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from {base, *(f"{base}.{alias.name}" for alias in node.names)} & MODULES.keys()


IMPORTS = {module: set(imported_by(module)) for module in MODULES}


def rank(module):
    part = module.split(".")[1]
    order = registry.PACKAGES
    return -1 if part in GROUND else order.index(part) if part in order else len(order)


def test_a_package_imports_only_from_itself_and_those_before_it():
    assert any(IMPORTS.values())
    assert [(one, other) for one in IMPORTS for other in IMPORTS[one] if rank(other) > rank(one)] == []


def test_no_modules_import_each_other():
    TopologicalSorter(IMPORTS).prepare()  # raises CycleError, with the cycle


def test_no_import_hides_in_a_function():
    for module in (one for one in MODULES if one.split(".")[1] in registry.PACKAGES):
        functions = ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8")))
        inner = (
            one
            for f in functions
            if isinstance(f, ast.FunctionDef | ast.AsyncFunctionDef)
            for one in ast.walk(f)
        )
        assert not any(isinstance(one, ast.Import | ast.ImportFrom) for one in inner), module


def test_no_keyword_is_entered_twice():
    registry.load()

    def doubled(branch, words):
        yield from [" ".join(words)] if len(branch.endings) > 1 else []
        for word, following in branch.words.items():
            yield from doubled(following, [*words, word])

    assert list(doubled(grammar.CATEGORIES["keyword name"], [])) == []
