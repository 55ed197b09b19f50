"""The adapter for XMage. This half starts a JVM; the half that plays is the Java source in `java/`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from ..._engines.json_lines import JsonLines, Relay
from ..._errors import CommandError
from ...protocol import Failure, Hello
from ..jvm import compiled, find_jdk
from .jars import find_xmage

_JVM_OPTIONS = (
    "-Djava.awt.headless=true",
    "-Dfile.encoding=UTF-8",
    "-Dh2.bindAddress=127.0.0.1",  # XMage's card database would listen on every interface
    "-XX:+UseSerialGC",  # there is a JVM for each worker
    "-XX:TieredStopAtLevel=1",  # a run is over before the optimising compiler pays off
    "-Xss16m",
)


class XMageAdapter(Relay):
    """Relays the protocol to one long-lived JVM that has the user's XMage on its class path."""

    _folder: TemporaryDirectory[str] | None = None

    def launch(self, hello: Hello) -> JsonLines | Failure:
        if unknown := sorted(hello.options.keys() - {"home", "repository"}):
            return Failure(reason=f"XMage has no option {unknown[0]!r}, only `home` and `repository`")
        try:
            home = hello.options.get("home") or os.environ.get("XMAGE_HOME")
            xmage = find_xmage(home, hello.options.get("repository"))
            jdk = find_jdk()
            classes = compiled(xmage, jdk)
        except CommandError as error:
            return Failure(reason=str(error))
        class_path = os.pathsep.join(map(str, (classes, *xmage.class_path)))
        # XMage writes its database into the current folder.
        self._folder = TemporaryDirectory(prefix="mtgconform-xmage-")
        return JsonLines(
            [str(jdk.java), *_JVM_OPTIONS, "-cp", class_path, "mtgconform.xmage.Main", xmage.version],
            cwd=Path(self._folder.name),
        )

    def close(self) -> None:
        super().close()
        if self._folder is not None:
            self._folder.cleanup()
