"""Finding a suite's own `rules` and `cards` folders."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from .._paths import CASES

_YAML = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds the last part unseen


def suite_folders(name: str, paths: Iterable[Path]) -> tuple[Path, ...]:
    """The folders called `name` beside or above these files or folders, nearest first, then the bundled one.

    Letter case does not matter. The search stops at the top of a repository.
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
    return [folder / name for name in _listing(folder) if name.lower().endswith(_YAML) and name[0] != "."]


def _listing(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in os.scandir(folder))
    except OSError:
        return []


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
    named = [folder / one for folder in _lineage(start) for one in _listing(folder) if one.lower() == name]
    # os.path answers False where pathlib would raise for a folder that we may not read.
    return list(filter(os.path.isdir, named))
