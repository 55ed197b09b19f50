"""Errors that end a command with a message and an exit status, never with a traceback."""


class CommandError(Exception):
    """Bad usage, invalid input or an empty selection. The message names the cause and the fix."""

    status = 2


class EngineStartError(CommandError):
    """The engine would not start."""

    status = 3
