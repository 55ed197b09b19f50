"""A YAML file that has been read and found to fit its schema."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from yaml import CollectionEndEvent, CollectionStartEvent, MappingStartEvent, NodeEvent

from .parser import EventSource
from .problems import Problem

Route = tuple[str | int, ...]
_Place = tuple[int, int]


class Document:
    """Plain data that knows where in its file each part was typed."""

    def __init__(self, path: str, text: str, data: Any, lines: dict[int, int]) -> None:
        self.path = path
        self.text = text
        self.data = data
        self._lines = lines

    def line(self, mapping: dict[str, Any]) -> int:
        """The line that one of the document's mappings starts on."""
        return self._lines[id(mapping)]

    def problem(
        self, container: Any, key: str | int | None, message: str, *, at_key: bool = False
    ) -> Problem:
        """A problem in `container[key]`, in that key if `at_key`, or in the container if `key` is None."""
        route = self._routes.get(id(container), ())
        return self.problem_at(route if key is None else (*route, key), message, at_key=at_key)

    def problem_at(self, route: Sequence[str | int], message: str, *, at_key: bool = False) -> Problem:
        """A problem at the end of these keys and indexes, or as far along them as the document goes."""
        route = tuple(route)
        while route not in self._places:
            route = route[:-1]
        return Problem(self.path, *self._places[route][0 if at_key else 1], message)

    @cached_property
    def _routes(self) -> dict[int, Route]:
        routes: dict[int, Route] = {}
        waiting: list[tuple[Any, Route]] = [(self.data, ())]
        while waiting:
            node, route = waiting.pop()
            if isinstance(node, dict | list):
                routes[id(node)] = route
                children = node.items() if isinstance(node, dict) else enumerate(node)
                waiting += [(child, (*route, key)) for key, child in children]
        return routes

    @cached_property
    def _places(self) -> dict[Route, tuple[_Place, _Place]]:
        """Where each key and its value start. Only a file with a problem pays for this second reading."""
        places: dict[Route, tuple[_Place, _Place]] = {}
        # For each open collection: its route, whether it is a mapping, and the nodes seen in it so far.
        opened: list[tuple[Route, bool, list[Any]]] = []
        for event in iter(EventSource(self.text).get_event, None):
            if isinstance(event, CollectionEndEvent):
                opened.pop()
            elif isinstance(event, NodeEvent):
                route: Route = ()
                key = event
                if opened:
                    parent, is_mapping, seen = opened[-1]
                    seen.append(event)
                    if is_mapping and len(seen) % 2:
                        continue
                    key = seen[-2] if is_mapping else event
                    route = (*parent, seen[-2].value if is_mapping else len(seen) - 1)
                places[route] = _place(key), _place(event)
                if isinstance(event, CollectionStartEvent):
                    opened.append((route, isinstance(event, MappingStartEvent), []))
        return places


def _place(event: Any) -> _Place:
    return event.start_mark.line + 1, event.start_mark.column + 1
