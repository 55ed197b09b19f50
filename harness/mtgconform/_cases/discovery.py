"""Finding the case files under the paths that a user gives."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from .._errors import CommandError
from .._input import nearest

SUFFIXES = (".yaml", ".yml")
# Names that an editor or a mistake gives a case, as against those of a copy that is kept on purpose.
_MISNAMED = re.compile(r"(?:\.txt|\.ya?ml\W*(?<![~#])|\.(?:yam|yal|ymal|ayml)|^[^.]*)$", re.IGNORECASE)
_DATA_FOLDERS = ("cards", "rules")
_NEVER_SUITES = ("node_modules", "__pycache__", "__MACOSX")
_CASE_KEY = re.compile(rb"""(?:^|[\r\n{,])[ \t]*["']?(format|rules|players|steps|branches)["']?[ \t]*:""")
_CARD_KEY = re.compile(rb"^types[ \t]*:", re.MULTILINE)
_BASELINE_KEY = re.compile(rb"^verdicts[ \t]*:", re.MULTILINE)


class Found(NamedTuple):
    cases: list[Path]
    data: list[Path]  # the other YAML files of `cards` and `rules` folders


def looks_like_case(path: Path) -> bool:
    """Whether a file is meant as a case, valid or not. For folders that hold other YAML files too."""
    keys = set(_CASE_KEY.findall(_start_of(path)))
    return len(keys - {b"branches", b"steps"}) + bool(keys & {b"branches", b"steps"}) >= 3


def is_misnamed(path: Path) -> bool:
    return not path.name.lower().endswith(SUFFIXES)


def looks_like_card(path: Path) -> bool:
    return bool(_CARD_KEY.search(_start_of(path))) and not looks_like_case(path)


def looks_like_baseline(path: Path) -> bool:
    """A suite's folder may hold the baseline of the engine that it is run on."""
    return bool(_BASELINE_KEY.search(_start_of(path))) and not looks_like_case(path)


def mentions(path: Path, words: Iterable[bytes]) -> bool:
    """Whether a file has any of these words of lower-case ASCII, which is far cheaper than loading it."""
    return any(map(_start_of(path).lower().__contains__, words))


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(256 * 1024).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    except OSError:
        return b""


def discover(paths: Iterable[Path]) -> Found:
    """Each file once: in the order of `paths`, and by name within a folder."""
    found = Found([], [])
    seen: set[str] = set()
    for path in paths:
        try:
            if not path.exists():
                raise CommandError(_missing(path))
            real = os.path.realpath(path)
            files = _walk(path, real, seen) if path.is_dir() else [(path, real)]
            for file, identity in files:
                if identity not in seen:
                    seen.add(identity)
                    among_data = identity.split(os.sep)[-2].lower() in _DATA_FOLDERS  # noqa: PTH206
                    (found.data if among_data and not looks_like_case(file) else found.cases).append(file)
        except OSError as error:
            raise CommandError(f"cannot read {error.filename or path}: {error.strerror}") from error
    return found


def _walk(folder: Path, real: str, seen: set[str]) -> Iterator[tuple[Path, str]]:
    """The YAML files under a folder, each with its path free of links."""
    if real in seen:
        return
    seen.add(real)
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        name = entry.name
        if name.startswith((".", "~$")) or name in _NEVER_SUITES:
            continue
        target = os.path.realpath(entry) if entry.is_symlink() else f"{real}{os.sep}{name}"
        if entry.is_dir():
            if not (folder / name / "pyvenv.cfg").exists():
                yield from _walk(folder / name, target, seen)
        # A broken link is kept, to be reported; a pipe would never end.
        elif (name.lower().endswith(SUFFIXES) and (entry.is_file() or not Path(target).exists())) or (
            _MISNAMED.search(name) and entry.is_file() and looks_like_case(folder / name)
        ):
            yield folder / name, target


def _missing(path: Path) -> str:
    siblings = [entry.name for entry in path.parent.iterdir()] if path.parent.is_dir() else []
    close = nearest(path.name, siblings, 0.75)
    return f"{path}: no such file or folder" + (f"; did you mean {path.parent / close}?" if close else "")
