"""Finding a JDK that is new enough. Gradle finds its own, so the one on the PATH may be older."""

import os
import re
from pathlib import Path

from ..._errors import CommandError
from ..jvm import Jdk, find_jdk

_NEEDED = 21
_INSTALLED = Path("/usr/lib/jvm")


def gradle_home() -> Path:
    return Path(os.environ.get("GRADLE_USER_HOME") or Path.home() / ".gradle")


def find_toolchain() -> Jdk:
    """The usual JDK, or if that is too old, one of Gradle's or the system's. Raises `CommandError`."""
    usual = find_jdk()
    release = _release(usual.javac)
    if release is None or release >= _NEEDED:
        return usual
    for folder in (gradle_home() / "jdks", _INSTALLED):
        for javac in sorted(folder.glob("*/bin/javac")):
            if (_release(javac) or 0) >= _NEEDED:
                return Jdk(javac, javac.with_name("java"))
    raise CommandError(
        f"Argentum needs a JDK of version {_NEEDED} or later, and {usual.javac} is of version {release}. "
        "Set JAVA_HOME to a newer one"
    )


def _release(javac: Path) -> int | None:
    file = javac.resolve().parent.parent / "release"
    text = file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
    found = re.search(r'JAVA_VERSION="(?:1\.)?(\d+)', text)
    return int(found[1]) if found else None
