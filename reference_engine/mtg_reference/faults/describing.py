"""The replies to `describe`."""

from functools import cache

from mtgconform.protocol import Description, SeededFault

from ..table import NUMBERED_AS
from . import source
from .catalogue import every_fault
from .tracing import tracer


@cache
def engine() -> Description:
    functions = (one for name in source.module_names() for one in source.module(name).functions)
    rules = {number for one in functions for node in one.marked for number in one.numbers[node]}
    faults = (
        SeededFault(id=one.id, description=one.description, rules={NUMBERED_AS: one.numbers})
        for one in every_fault().values()
    )
    return Description(edition=NUMBERED_AS, rules=tuple(sorted(rules)), faults=tuple(faults))


def latest_game() -> Description:
    return Description(edition=NUMBERED_AS, reached=tracer().reached())
