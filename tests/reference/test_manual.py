"""The code that docs/reference-engine.md shows is the engine's own."""

import re
from pathlib import Path

import mtg_reference

ENGINE = Path(mtg_reference.__file__).parent
PAGE = (Path(__file__).parents[2] / "docs" / "reference-engine.md").read_text(encoding="utf-8")


def test_each_example_is_in_the_file_named_before_it():
    examples = re.findall(r"`([\w/]+\.py)`:\n\n```python\n(.*?)```", PAGE, flags=re.DOTALL)
    assert len(examples) == 2
    for name, code in examples:
        source = (ENGINE / name).read_text(encoding="utf-8")
        for part in code.split("\n\n\n"):
            assert part.strip() in source, name


def test_each_module_that_it_names_exists():
    named = re.findall(r"`([\w/]+\.py|\w+/)`", PAGE)
    assert named
    assert [name for name in named if not any(ENGINE.rglob(name.rstrip("/")))] == []
