"""Which engine to run, and how."""

import difflib
import os
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field

from .._errors import CommandError

DEFAULT_ENGINE = "reference"
TIMEOUT = 30.0
STARTUP_TIMEOUT = 180.0  # a first start may compile an adapter, or warm up a JVM on a busy machine


@dataclass(frozen=True, kw_only=True)
class EngineSpec:
    """All that a worker needs to start an engine: a Python `target` or a `command`."""

    label: str  # as the user typed it
    target: str = ""  # `module:Class`
    command: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    timeout: float = TIMEOUT  # for a whole game
    startup_timeout: float = STARTUP_TIMEOUT  # from the start of the process to `welcome`
    folder: str = ""  # where it runs, if not in the current one
    named: bool = True  # false if it is merely the default
    settled: frozenset[str] = frozenset()  # the options that a settings file gives

    def arguments(self) -> list[str]:
        """The command-line arguments that name this engine again, without the values of its options."""
        words = ["--engine-command" if self.command else "--engine", self.label] if self.named else []
        for key in self.options:
            words += [] if key in self.settled else ["--engine-option", f"{key}=..."]
        if self.timeout != TIMEOUT:
            words += ["--timeout", f"{self.timeout:g}"]
        return words


def find_engine(
    name: str | None = None,
    command: str | None = None,
    options: Iterable[str] = (),
    timeout: float | None = None,
    startup_timeout: float | None = None,
) -> EngineSpec:
    """Read the engine flags: `name` is a plugin's or `module:Class`, and each option is `KEY=VALUE`.

    Nothing of the engine is imported here. Raises `CommandError` on bad usage.
    """
    if name is not None and command is not None:
        raise CommandError("give either an engine's name or its command, not both")
    named = (name, command) != (None, None)
    name = DEFAULT_ENGINE if name is None else name
    return EngineSpec(
        named=named,
        label=name if command is None else command,
        target=_target(name) if command is None else "",
        command=() if command is None else _words(command),
        options=dict(_option(text) for text in options),
        timeout=_seconds(timeout, TIMEOUT),
        startup_timeout=_seconds(startup_timeout, STARTUP_TIMEOUT),
    )


def installed_engines() -> dict[str, str]:
    """Each plugin's `module:Class`, by its name."""
    from importlib.metadata import entry_points  # slow to import, and a worker has no use for it

    return {entry.name: f"{entry.module}:{entry.attr}" for entry in entry_points(group="mtgconform.engines")}


def _target(name: str) -> str:
    if ":" in name:
        if not all(word.isidentifier() for part in name.split(":", 1) for word in part.split(".")):
            raise CommandError(
                f"{name!r} is not `module:Class`; for the class Mine in my/adapter.py, write my.adapter:Mine"
            )
        return name
    plugins = installed_engines()
    if name in plugins:
        return plugins[name]
    nearest = difflib.get_close_matches(name.lower(), plugins, n=1)
    raise CommandError(
        f"there is no engine called {name!r}{f'; did you mean {nearest[0]}?' if nearest else '.'} "
        f"Installed: {', '.join(sorted(plugins))}. "
        "Name any other as `module:Class`, or run it with --engine-command."
    )


def _words(command: str) -> tuple[str, ...]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise CommandError(f"cannot read the engine's command {command!r}: {str(error).lower()}") from error
    if not words:
        raise CommandError("the engine's command is empty")
    return tuple(words)


def _option(text: str) -> tuple[str, str]:
    # Bytes that the locale can't read reach us as surrogates, which JSON can't carry.
    key, equals, value = os.fsencode(text).decode(errors="replace").partition("=")
    if not key or not equals:
        raise CommandError("an engine option is not KEY=VALUE")
    return key, value


def _seconds(given: float | None, default: float) -> float:
    if given is not None and not given > 0:  # written so that NaN is caught too
        raise CommandError(f"a time limit must be more than 0 seconds, not {given:g}")
    return default if given is None else given
