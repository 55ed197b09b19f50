"""Filling in the flags that `run` and `merge` were not given, from a settings file."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from .._engines.flags import raw_engine_flags
from .._engines.spec import DEFAULT_ENGINE, installed_engines
from .._errors import CommandError
from .._gate.settings import Settings, find_settings, read_settings

_ENGINE_FLAGS = ("engine", "engine_command", "engine_option", "timeout", "startup_timeout")
_GIVEN = f"{__name__}.given"


def _load(ctx: click.Context, _: click.Parameter, given: str | None) -> None:
    if ctx.resilient_parsing or given == "none":
        settings = Settings()
    elif given is None:
        settings = find_settings(Path.cwd())
    elif not (settings := read_settings(Path(given))).file:
        raise CommandError(f"{given} has no settings for mtgconform")
    ctx.meta[__name__] = settings
    ctx.meta[_GIVEN] = [] if given is None else ["--settings", given]


def _load_defaults(ctx: click.Context, flag: click.Parameter, given: str | None) -> None:
    _load(ctx, flag, given)
    defaults = {key.replace("-", "_"): value for key, value in ctx.meta[__name__].values.items()}
    ctx.default_map = {name: value for name, value in defaults.items() if name not in _ENGINE_FLAGS}


_flag = functools.partial(click.option, "--settings", metavar="FILE", is_eager=True, expose_value=False)
settings_flag = _flag(
    callback=_load_defaults,
    help="Take defaults from this file, or from `none`.  [default: mtgconform.toml or pyproject.toml]",
)
engine_settings_flag = _flag(callback=_load, help="The settings that name the engine, or `none`.")


def current_settings() -> Settings:
    """Those that `settings_flag` loaded for the command being run."""
    settings: Settings = click.get_current_context().meta[__name__]
    return settings


def settings_arguments() -> list[str]:
    """Those that make another command find the same settings."""
    return list(click.get_current_context().meta[_GIVEN])


def naming_engine(name: str) -> list[str]:
    """The arguments that run an engine again. Results have its own name, not how it was started."""
    values, installed = current_settings().values, installed_engines()
    settled = values.get("engine", "" if "engine-command" in values else DEFAULT_ENGINE)
    if settled == name or (name not in installed and _is_own(values, installed)):
        return settings_arguments()
    return ["--engine", name if name in installed else "ENGINE", *settings_arguments()]


def _is_own(values: dict[str, Any], installed: dict[str, str]) -> bool:
    """Whether the settings name an engine that is not installed, and so may call itself anything."""
    return "engine-command" in values or ("engine" in values and values["engine"] not in installed)


def settled_engine_flags(command: Callable[..., None]) -> Callable[..., None]:
    """`engine_flags` for a command that has `settings_flag`."""

    @functools.wraps(command)
    def with_engine(**arguments: Any) -> None:
        engine = current_settings().engine(*(arguments.pop(name) for name in _ENGINE_FLAGS))
        command(engine=engine, **arguments)

    return raw_engine_flags(with_engine)
