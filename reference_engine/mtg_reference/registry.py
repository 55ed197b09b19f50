"""Loading every module that registers something: handlers of events, wordings and keywords."""

import pkgutil
from functools import cache
from importlib import import_module

PACKAGES = (
    "model",
    "reader",
    "queries",
    "tracking",
    "asking",
    "events",
    "procedures",
    "wordings",
    "keywords",
)
"""In the order that imports run: each may use only itself and those before it."""


@cache
def load() -> None:
    for name in PACKAGES:
        package = import_module(f"{__package__}.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
