"""Telling case files from a project's other YAML, without loading a parser."""

import re
from collections.abc import Collection
from pathlib import Path

_PROJECT_FILES = (".git", "pyproject.toml", "mtgconform.toml", "pytest.ini")
_MOST_READ = 256 * 1024
_BLOCK_KEY = rb"""(?m)^([ \t]*)["']?([\w-]+)["']?[ \t]*:[ \t]*["']?(\d?)"""
_FLOW_KEY = rb"""[{,]()\s*["']?([\w-]+)["']?\s*:\s*["']?(\d?)"""
_FLOW_START = rb"(?:\s|#[^\n]*+|---)*+\{"


def is_case(path: Path, *, named: bool) -> bool:
    """Whether a file is meant as a case, valid or not. Any YAML file that was `named` as one is."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        return False
    if named:
        return True
    if path.name.startswith((".", "~$")):  # an editor's copy
        return False
    try:
        with path.open("rb") as file:
            # Without its NULs and its byte order mark, UTF-16 reads well enough.
            text = file.read(_MOST_READ).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    except OSError:
        return False
    text = text.replace(b"\r", b"\n")
    found = re.findall(_FLOW_KEY if re.match(_FLOW_START, text) else _BLOCK_KEY, text)
    top = {key: digit for indent, key, digit in found if len(indent) <= len(found[0][0])}
    signs = len(top.keys() & {b"id", b"title", b"rules", b"players"})
    signs += b"steps" in top or b"branches" in top
    # In a Magic project, another file's `format` may well be `commander`.
    return signs >= (3 if top.get(b"format") else 4)


class Folders:
    """Which folders are suites. In one of those, pytest collects just what `mtgconform run` would read."""

    def __init__(self, root: Path, named: Collection[Path]) -> None:
        self._root = root
        self._named = named  # on the command line, together with one of our flags
        self._files: dict[Path, set[Path] | None] = {}

    def cases_around(self, path: Path) -> set[Path] | None:
        """The case files of the suite that `path` is in, with their folders; None if it is in no suite."""
        folder = path.parent
        if folder not in self._files:
            is_top = folder == folder.parent or any((folder / name).exists() for name in _PROJECT_FILES)
            above = None if is_top or folder in self._named else self.cases_around(folder)
            self._files[folder] = above or (None if is_top else self._own(folder))
        return self._files[folder]

    def _own(self, folder: Path) -> set[Path] | None:
        """A suite has no Python tests, and either holds a case or was named as holding some."""
        is_ours = folder.is_relative_to(self._root) or folder in self._named
        holds_case = is_ours and any(is_case(file, named=False) for file in folder.glob("*.[yY]*[lL]"))
        if not (holds_case or folder in self._named) or any(folder.rglob("test_*.py")):
            return None
        from .._cases.discovery import discover, looks_like_baseline

        files = [file for file in discover([folder]).cases if not looks_like_baseline(file)]
        if not holds_case and not any(is_case(file, named=False) for file in files):
            return None
        return {*files, *(parent for file in files for parent in file.parents)}
