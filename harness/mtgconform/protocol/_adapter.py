"""The base class of adapters written in Python."""

from ._messages import (
    Act,
    Answer,
    Describe,
    Description,
    Failure,
    Hello,
    Observe,
    Refused,
    Reply,
    Request,
    Start,
    Unsupported,
    Welcome,
)
from ._pending import Pending
from ._state import State


class Adapter:
    """Puts an engine behind the protocol, with a method for each request.

    It is built with no arguments, in a worker process, and plays one game after another.
    """

    def hello(self, request: Hello) -> Welcome | Failure:
        return Failure(reason=f"{type(self).__name__} does not implement hello")

    def start(self, request: Start) -> Pending | Unsupported | Failure:
        return Unsupported(reason="the adapter does not implement start")

    def act(self, request: Act) -> Pending | Refused | Unsupported | Failure:
        return Unsupported(reason="the adapter does not implement act")

    def answer(self, request: Answer) -> Pending | Refused | Unsupported | Failure:
        return Unsupported(reason="the adapter does not implement answer")

    def observe(self, request: Observe) -> State | Unsupported | Failure:
        return Unsupported(reason="the adapter does not implement observe")

    def describe(self, request: Describe) -> Description | Unsupported:
        return Unsupported(reason="the adapter does not implement describe")

    def handle(self, request: Request) -> Reply:
        """Hand a request to its method. An adapter that only relays messages overrides this instead."""
        if isinstance(request, Act):  # most are, and this is quicker than a pattern
            return self.act(request)
        match request:
            case Answer():
                return self.answer(request)
            case Observe():
                return self.observe(request)
            case Start():
                return self.start(request)
            case Hello():
                return self.hello(request)
            case Describe():
                return self.describe(request)

    def close(self) -> None:
        """Release what the engine holds. Called once, after the last game."""
