"""The reference engine with a few faults of the tests' own in place of its real ones."""

import os

from msgspec.structs import replace

from mtg_reference.adapter import ReferenceAdapter
from mtgconform import protocol as p

#: One of the real ones: effects ignore range of influence.
UNBOUNDED = "queries.influence:can_affect:always-_context_reaches-entity"
FAULTS = {
    "any-number-of-lands": "305.2",
    "falls-over": "305.1",
    "kills-its-process": "305.1",
    "changes-nothing": "305.3",
    "refuses-everything": "801.10",
}


class Seeded(p.Adapter):
    def __init__(self):
        self.engine = ReferenceAdapter()
        self.fault = None

    def handle(self, request):
        if isinstance(request, p.Hello):
            self.fault = request.options.get("fault")
            return replace(self.engine.handle(replace(request, options={})), editions=("2026-04",))
        if isinstance(request, p.Describe):
            faults = [
                p.SeededFault(id=id, description=id.replace("-", " "), rules={"2026-04": (number,)})
                for id, number in FAULTS.items()
            ]
            return p.Description(edition="2026-04", faults=tuple(faults))
        if isinstance(request, p.Start):
            request = replace(request, explain=False)  # setting up the trace takes seconds
        playing = isinstance(request, p.Act) and isinstance(request.action, p.Play)
        if (self.fault == "refuses-everything" or "BROKEN" in os.environ) and isinstance(request, p.Act):
            return p.Refused(scope="action")
        if self.fault == "falls-over" and playing:
            raise KeyError("land")
        if self.fault == "kills-its-process" and playing and "DIE" in os.environ:
            os._exit(9)
        reply = self.engine.handle(request)
        if self.fault == "any-number-of-lands" and playing and isinstance(reply, p.Refused):
            return self.engine.handle(p.Observe()).pending
        return reply
