"""Filling in the flags that `run` and `merge` were not given, from a settings file."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from .._engines.flags import raw_engine_flags
from .._errors import CommandError
from .._gate.settings import Settings, find_settings, read_settings

_ENGINE_FLAGS = ("engine", "engine_command", "engine_option", "timeout", "startup_timeout")


def _load(ctx: click.Context, _: click.Parameter, given: str | None) -> None:
    if ctx.resilient_parsing or given == "none":
        settings = Settings()
    elif given is None:
        settings = find_settings(Path.cwd())
    elif not (settings := read_settings(Path(given))).file:
        raise CommandError(f"{given} has no settings for mtgconform")
    ctx.meta[__name__] = settings
    defaults = {key.replace("-", "_"): value for key, value in settings.values.items()}
    ctx.default_map = {name: value for name, value in defaults.items() if name not in _ENGINE_FLAGS}


settings_flag = click.option(
    "--settings",
    metavar="FILE",
    is_eager=True,
    expose_value=False,
    callback=_load,
    help="Take defaults from this file, or from `none`.  [default: mtgconform.toml or pyproject.toml]",
)


def current_settings() -> Settings:
    """Those that `settings_flag` loaded for the command being run."""
    settings: Settings = click.get_current_context().meta[__name__]
    return settings


def settled_engine_flags(command: Callable[..., None]) -> Callable[..., None]:
    """`engine_flags` for a command that has `settings_flag`."""

    @functools.wraps(command)
    def with_engine(**arguments: Any) -> None:
        engine = current_settings().engine(*(arguments.pop(name) for name in _ENGINE_FLAGS))
        command(engine=engine, **arguments)

    return raw_engine_flags(with_engine)
