"""The adapter for Argentum. This half starts a JVM; the half that plays is the Java source in `java/`."""

import os

from ..._engines.json_lines import JsonLines, Relay
from ..._errors import CommandError
from ...protocol import Failure, Hello
from ..jvm import compiled
from .checkout import find_checkout
from .toolchain import find_toolchain

_JVM_OPTIONS = (
    "-XX:+UseSerialGC",  # there is a JVM for each worker
    "-XX:TieredStopAtLevel=1",  # a run is over before the optimising compiler pays off
    "-Xss16m",
)


class ArgentumAdapter(Relay):
    """Relays the protocol to one long-lived JVM that has the user's Argentum on its class path."""

    def launch(self, hello: Hello) -> JsonLines | Failure:
        if unknown := sorted(hello.options.keys() - {"home", "libraries", "cards"}):
            return Failure(
                reason=f"Argentum has no option {unknown[0]!r}, only `home`, `libraries` and `cards`"
            )
        cards = hello.options.get("cards", "all")
        if cards not in ("all", "written"):
            return Failure(reason=f"Argentum's option `cards` is `all` or `written`, not {cards!r}")
        try:
            home = hello.options.get("home") or os.environ.get("ARGENTUM_HOME")
            checkout = find_checkout(home, hello.options.get("libraries"))
            jdk = find_toolchain()
            classes = compiled(checkout.build, jdk)
        except CommandError as error:
            return Failure(reason=str(error))
        class_path = os.pathsep.join(map(str, (classes, *checkout.class_path)))
        main = ("mtgconform.argentum.Main", checkout.build.version, cards)
        return JsonLines([str(jdk.java), *_JVM_OPTIONS, "-cp", class_path, *main])
