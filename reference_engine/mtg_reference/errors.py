"""The ways in which play stops short."""


class IllegalError(Exception):
    """The rules forbid the action or answer. Raised in mid-action too: the game is then rebuilt (733.1)."""

    inputs_before: int | None = None


class ForbiddenError(IllegalError):
    """The action may not even be begun. Raise it only before anything has changed: nothing is undone."""


class UnsupportedError(Exception):
    """The game needs a card or a feature that this engine lacks."""


class RequestError(Exception):
    """The request makes no sense, which is not the same as being against the rules."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise IllegalError(otherwise)


class UnreadError(Exception):
    """A reading of a card's text makes no sense: a pronoun has nothing to refer to, or X has no value."""
