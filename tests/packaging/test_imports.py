"""Who may import whom: data flows one way through the harness, and an engine knows only the protocol."""

import ast
import subprocess
import sys
from importlib.util import resolve_name

from support.running import ROOT


def imports(source_root):
    """Each (file, module) for every import, at any depth, with `import_module("literal")` too."""
    for path in source_root.rglob("*.py"):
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
