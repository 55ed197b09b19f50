"""Settings from `mtgconform.toml`, or `[tool.mtgconform]` in `pyproject.toml`. Keys are named for flags."""

import os
import re
import stat
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .._engines.spec import EngineSpec, find_engine
from .._errors import CommandError
from .._files import MB, read_at_most
from .._input import nearest, quoted, suggestion
from .._rules.numbers import normalize
from .._run.citations import PROFILES
from .._run.selection import read_skip
from .demands import read_min_score

_OWN_FILE = "mtgconform.toml"
_PYPROJECT = "pyproject.toml"
_MOST_JOBS = 256


@dataclass(frozen=True)
class Settings:
    """`values` are checked, and their paths open from the current folder."""

    file: Path | None = None
    values: dict[str, Any] = field(default_factory=dict)

    def engine(
        self,
        name: str | None,
        command: str | None,
        options: Iterable[str] = (),
        timeout: float | None = None,
        startup_timeout: float | None = None,
    ) -> EngineSpec:
        """The engine that these flags and the settings name between them.

        The file's options and folder belong to the file's engine, so a flag that names another drops them.
        """
        own = self.values.get("engine"), self.values.get("engine-command")
        is_own = (name, command) in ((None, None), own)
        if is_own:
            name, command = own
        given = list(options)
        standing = self.values.get("engine-option", []) if is_own or own == (None, None) else []
        spec = find_engine(
            name,
            command,
            [*standing, *given],
            self.values.get("timeout") if timeout is None else timeout,
            self.values.get("startup-timeout") if startup_timeout is None else startup_timeout,
        )
        spec = replace(spec, settled=frozenset(spec.options) - {text.partition("=")[0] for text in given})
        return replace(spec, folder=str(self.file.absolute().parent)) if self.file and is_own else spec

    def standing(self, paths: Sequence[str]) -> list[str]:
        """The file's rules and skips, which need not match anything in a run of other paths than its own."""
        same = set(map(os.path.realpath, paths)) == set(map(os.path.realpath, self.values.get("paths", ())))
        return [] if same else [*self.values.get("rule", ()), *self.values.get("skip", ())]


def find_settings(start: Path) -> Settings:
    """The nearest settings in this folder or above it, within the project."""
    for folder in (start, *start.parents):
        # Settings name a program to run, so those that anyone could have left in a public folder don't count.
        if folder != start and folder.stat().st_mode & stat.S_IWOTH and folder.stat().st_mode & stat.S_ISVTX:
            break
        for path in filter(os.path.isfile, (folder / _OWN_FILE, folder / _PYPROJECT)):
            if (settings := read_settings(Path(os.path.relpath(path)))).file or path.name == _OWN_FILE:
                return settings
        for path in (*folder.glob("*.toml"), *folder.glob("*.toml.txt")):
            if _resembles_us(path.name.partition(".toml")[0]):
                raise CommandError(f"{os.path.relpath(path)} is not read as settings; name it {_OWN_FILE}")
        if os.path.lexists(folder / ".git"):
            break
    return Settings()


def read_settings(path: Path) -> Settings:
    """Raises `CommandError`, naming the file and the key, for anything that can't be used."""
    data = read_at_most(path, MB)
    try:
        text = data.decode("utf-8-sig")
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if path.name == _PYPROJECT and b"mtg" not in data.lower():
            return Settings()  # what is wrong with it is not our business
        raise CommandError(f"{path} is not valid TOML in UTF-8: {error}") from error
    if heading := next(_misnamed_tables(table), None):
        raise CommandError(f"{path}: settings under [{heading}] are not read; head them [tool.mtgconform]")
    tools = table.get("tool")
    if path.name == _PYPROJECT or (isinstance(tools, dict) and "mtgconform" in tools):
        if path.name != _PYPROJECT and (stray := table.keys() & _KEYS):
            raise CommandError(f"{path}: move {quoted(min(stray))} under [tool.mtgconform]")
        table = tools.get("mtgconform", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict):
        raise CommandError(f"{path}: tool.mtgconform must be a table, headed [tool.mtgconform]")
    values = {}
    for key, value in table.items():
        if key not in _KEYS:
            hint = "give it as a flag" if key in _FLAGS_ONLY else suggestion(key, _KEYS)
            raise CommandError(f"{_place(path, text, key)}: there is no setting {quoted(key)}; {hint}")
        try:
            values[key] = _KEYS[key](value, path.parent)
        except CommandError as error:
            raise CommandError(f"{_place(path, text, key)}: {quoted(key)} {error}") from None
    if {"engine", "engine-command"} <= values.keys():
        raise CommandError(f"{path}: set either `engine` or `engine-command`, not both")
    return Settings(path, values) if values else Settings()


def _resembles_us(name: str) -> bool:
    return bool(nearest(re.sub(r"[\W_]", "", name), ["mtgconform"], 0.85))


def _misnamed_tables(document: dict[str, Any]) -> Iterator[str]:
    tables: dict[tuple[str, ...], Any]
    tables = {(name,): table for name, table in document.items() if isinstance(table, dict)}
    tables |= {(*outer, name): inner for outer, table in tables.items() for name, inner in table.items()}
    for route, table in tables.items():
        has_settings = isinstance(table, dict) and not _KEYS.keys().isdisjoint(table)
        if has_settings and route != ("tool", "mtgconform") and _resembles_us(route[-1]):
            yield ".".join(route)


def _place(path: Path, text: str, key: str) -> str:
    start = max(text.find("[tool.mtgconform"), 0)
    found = re.compile(rf"""^[ \t]*["']?{re.escape(key)}["']?[ \t]*=""", re.MULTILINE).search(text, start)
    return f"{path}:{len(text[: found.end()].splitlines())}" if found else str(path)


def _text(value: object, folder: Path) -> str:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise CommandError("takes text, in quotes")
    return value


def _path(value: object, folder: Path) -> str:
    text = _text(value, folder)
    return text if text == "-" else os.path.normpath(folder / os.path.expanduser(text))  # noqa: PTH111


def _rule(value: object, folder: Path) -> str:
    # TOML would read a bare 801.10 as 801.1, which is another rule.
    if type(value) not in (str, int) or not (number := normalize(str(value))):
        raise CommandError('takes rules or sections in quotes, such as ["801.10", "305"]')
    return number


def _profile(value: object, folder: Path) -> str:
    if (name := str(value).strip().lower()) not in PROFILES:
        raise CommandError(f"takes any of {', '.join(PROFILES)}")
    return name


def _skip(value: object, folder: Path) -> str:
    return read_skip(_text(value, folder))


def _switch(value: object, folder: Path) -> bool:
    if not isinstance(value, bool):
        raise CommandError("takes true or false")
    return value


def _seconds(value: Any, folder: Path) -> float:
    if type(value) not in (int, float) or not 0 < value < 1e9:
        raise CommandError("takes a number of seconds, more than 0")
    return float(value)


def _jobs(value: object, folder: Path) -> int:
    if type(value) is not int or not 1 <= value <= _MOST_JOBS:
        raise CommandError(f"takes a whole number from 1 to {_MOST_JOBS}")
    return value


def _score(value: object, folder: Path) -> str:
    try:
        read_min_score(str(value))
    except CommandError:
        raise CommandError('takes a percentage from 0 to 100, such as "80%"') from None
    return str(value)


def _options(value: object, folder: Path) -> list[str]:
    if isinstance(value, dict) and all(isinstance(one, str | int) for one in value.values()):
        return [f"{key}={str(one).lower() if isinstance(one, bool) else one}" for key, one in value.items()]
    listed = value if isinstance(value, list) else [value]
    if not all(isinstance(one, str) and "=" in one[1:] for one in listed):
        raise CommandError('takes a table of text, such as {cards = "cards.json"}')
    return list(map(str, listed))


_Reader = Callable[[Any, Path], Any]


def _each(read: _Reader) -> _Reader:
    return lambda value, folder: [read(one, folder) for one in (value if type(value) is list else [value])]


_KEYS: dict[str, _Reader] = {
    "engine": _text,
    "engine-command": _text,
    "engine-option": _options,
    "timeout": _seconds,
    "startup-timeout": _seconds,
    "paths": _each(_path),
    "edition": _each(_text),
    "rule": _each(_rule),
    "profile": _each(_profile),
    "skip": _each(_skip),
    "jobs": _jobs,
    "cards": _path,
    "baseline": _path,
    "strict": _switch,
    "require": _each(_rule),
    "min-score": _score,
    **dict.fromkeys(("json", "junit", "html", "markdown", "badge"), _path),
    "annotations": _switch,
}
# A standing `update-baseline` would accept every regression.
_FLAGS_ONLY = ("update-baseline", "prune-baseline", "shard", "trace", "list")
