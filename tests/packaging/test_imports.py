"""Who may import whom: data flows one way through the harness, and an engine knows only the protocol."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from support.running import ROOT


def imports(source_root):
    return (pair for path in source_root.rglob("*.py") for pair in imports_of(path, source_root))


def imports_of(path, source_root):
    """Each (file, module) for every import, at any depth, with `import_module("literal")` too."""
    package = ".".join(path.relative_to(source_root).parts[:-1])
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Import():
                yield from ((path.name, alias.name) for alias in node.names)
            case ast.ImportFrom():
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from ((path.name, f"{module}.{alias.name}") for alias in node.names)
            case ast.Call(args=[ast.Constant(str(name)), *_]) if "import" in ast.unparse(node.func):
                yield path.name, name


def within(module, package):
    return f"{module}.".startswith(f"{package}.")


def test_the_harness_never_imports_the_reference_engine():
    found = list(imports(ROOT / "harness"))
    assert any(within(module, "mtgconform.protocol") for _, module in found)
    assert [pair for pair in found if within(pair[1], "mtg_reference")] == []


def test_the_engine_imports_only_the_public_protocol():
    ours = [pair for pair in imports(ROOT / "reference_engine") if within(pair[1], "mtgconform")]
    assert ours
    assert [pair for pair in ours if not within(pair[1], "mtgconform.protocol") or "._" in pair[1]] == []


def test_loading_the_engine_loads_nothing_else_of_the_harness():
    code = (
        "import sys, mtg_reference.adapter; print(*(m for m in sys.modules if m.startswith('mtgconform.')))"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert {module.split(".")[1] for module in loaded.stdout.split()} == {"protocol"}


# Each may import only those before it.
FLOW = (
    *("protocol", "_input", "_rules", "_cards", "_cases"),
    *("_play.telling", "_play.judging", "_play.driving", "_results", "_reports"),
    *("_run", "_gate", "_cli"),
)


def imports_in_the_harness():
    """Each (importer, imported), as modules without `mtgconform.`."""
    top = ROOT / "harness" / "mtgconform"
    files = {".".join(path.relative_to(top).with_suffix("").parts): path for path in top.rglob("*.py")}
    known = {name.removesuffix(".__init__") for name in files}
    pairs = set()
    for name, path in files.items():
        for _, imported in imports_of(path, top.parent):
            if within(imported, "mtgconform"):
                module = imported.removeprefix("mtgconform.")
                module = module if module in known else module.rpartition(".")[0]
                pairs.add((name.removesuffix(".__init__"), module))
    return {(one, other) for one, other in pairs if one != other}


def test_data_flows_one_way_from_a_case_file_to_a_report():
    def stage(module):
        return next((place for place, part in enumerate(FLOW) if within(module, part)), None)

    staged = [(stage(one), stage(other), one, other) for one, other in imports_in_the_harness()]
    assert {first for first, *_ in staged} >= set(range(len(FLOW)))
    assert [pair for one, other, *pair in staged if None not in (one, other) and one < other] == []


@pytest.mark.parametrize("depth", [1, None], ids=["packages", "modules"])
def test_nothing_in_the_harness_imports_in_a_circle(depth):
    sorter = TopologicalSorter()
    for pair in imports_in_the_harness():
        one, other = (".".join(module.split(".")[:depth]) for module in pair)
        if not within(other, one):  # a package may gather its own modules
            sorter.add(one, other)
    assert len(list(sorter.static_order())) > len(FLOW)  # a circle raises CycleError, which names it
