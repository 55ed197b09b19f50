"""Finding a suite's own `rules` and `cards` folders."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from .._paths import CASES

_YAML = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds the last part unseen


def suite_folders(name: str, paths: Iterable[Path]) -> tuple[Path, ...]:
    """The folders called `name` beside or above these files or folders, nearest first, then the bundled one.

    The search stops at the top of a repository.
    """
    bundled = CASES / name
    starts = (path if os.path.isdir(path) else path.parent for path in map(Path.absolute, paths))  # noqa: PTH112
    found = (folder for start in dict.fromkeys(starts) for folder in _above(name, start))
    return (*(folder for folder in dict.fromkeys(found) if folder != bundled), bundled)


def default_suite() -> Path:
    """Where a command puts a new `cards` or `rules` folder: in ./cases if there is one, else here."""
    cases = Path("cases")
    return cases if cases.is_dir() else Path()


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files directly in a folder, by name; none if it can't be listed."""
    try:
        names = sorted(entry.name for entry in os.scandir(folder))
    except OSError:
        return []
    return [folder / name for name in names if name.lower().endswith(_YAML) and name[0] != "."]


@cache
def _lineage(start: Path) -> tuple[Path, ...]:
    folders = []
    real = Path(os.path.realpath(start))
    for folder in (real, *real.parents):
        folders.append(folder)
        if folder == CASES or os.path.lexists(folder / ".git"):
            break
    return tuple(folders)


def _above(name: str, start: Path) -> list[Path]:
    # os.path answers False where pathlib would raise for a folder that we may not read.
    return [folder / name for folder in _lineage(start) if os.path.isdir(folder / name)]  # noqa: PTH112
