"""Compiling an adapter's Java source and the kit against the user's engine, once, into the user's cache."""

import hashlib
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .._errors import CommandError
from ..kit import JVM_SOURCES

_ERRORS_SHOWN = 3


@dataclass(frozen=True)
class Jdk:
    javac: Path
    java: Path


@dataclass(frozen=True)
class Build:
    """An adapter's source, and the engine that it is to be compiled against."""

    sources: Path
    engine: str
    tested_version: str
    folder: Path
    version: str
    class_path: tuple[Path, ...]

    def __post_init__(self) -> None:
        if split := next((entry for entry in self.class_path if os.pathsep in str(entry)), None):
            raise CommandError(
                f"Java can't load jars from {split}, since the path has a {os.pathsep!r} in it"
            )


def typed_path(typed: str) -> Path:
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 - Path's raises on an unknown user


def find_jdk() -> Jdk:
    """The JDK in JAVA_HOME, or else the one on the PATH. Raises `CommandError` if there is none."""
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    # The JVM beside the compiler can run what that compiles; another on the PATH may be older.
    java = javac and (shutil.which("java", path=Path(javac).resolve().parent) or shutil.which("java"))
    if not javac or not java:
        raise CommandError(
            f"the adapter needs a JDK, version 8 or later, and has no `{'java' if javac else 'javac'}` "
            "in JAVA_HOME or on the PATH. A Java runtime, such as a launcher brings, has no compiler"
        )
    return Jdk(Path(javac).absolute(), Path(java).absolute())


def compiled(build: Build, jdk: Jdk) -> Path:
    """The folder of the adapter's classes. Raises `CommandError` if they can't be made."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "mtgconform"
    cache /= build.engine.lower()
    try:
        classes = cache / _fingerprint(build, jdk)
        if not classes.is_dir():
            cache.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".draft-", dir=cache) as folder:
                draft = Path(folder, "classes")
                compile_into(draft, build, jdk)
                _publish(draft, classes)
    except OSError as error:
        raise CommandError(
            f"cannot compile the {build.engine} adapter into {cache}: {error.strerror} ({error.filename}). "
            "XDG_CACHE_HOME names another cache"
        ) from error
    return classes


def compile_into(folder: Path, build: Build, jdk: Jdk) -> str:
    """Run the compiler, and return its warnings."""
    folder.mkdir()
    # An engine's jars may name others, or annotations, that aren't there. Nothing in them is run or compiled.
    options = ["-Xlint:all,-path,-classfile", "-proc:none", "-sourcepath", str(folder), "-encoding", "UTF-8"]
    class_path = os.pathsep.join(map(str, build.class_path))
    done = subprocess.run(
        [jdk.javac, "-J-Duser.language=en", *options, "-cp", class_path, "-d", folder, *_sources(build)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise CommandError(_explain(done.stdout, build, jdk))
    return done.stdout


def _publish(draft: Path, classes: Path) -> None:
    try:
        draft.rename(classes)
    except OSError:
        if not classes.is_dir():  # or else another worker was quicker
            raise


def _sources(build: Build) -> list[Path]:
    return sorted((*JVM_SOURCES.glob("*.java"), *build.sources.glob("*.java")))


def _fingerprint(build: Build, jdk: Jdk) -> str:
    digest = hashlib.sha256()
    for source in _sources(build):
        digest.update(source.read_bytes())
    classes = sorted(path for entry in build.class_path if entry.is_dir() for path in entry.rglob("*.class"))
    for path in (jdk.javac.resolve(), *build.class_path, *classes):
        status = path.stat()
        digest.update(b"%s\0%d\0%d\0" % (os.fsencode(path), status.st_size, status.st_mtime_ns))
    return digest.hexdigest()[:20]


def _explain(output: str, build: Build, jdk: Jdk) -> str:
    if damaged := re.search(r"error reading (.+?\.jar)", output):
        return f"{damaged[1]} is damaged; unpack {build.engine} again"
    if "class file has wrong version" in output:
        return f"{build.engine} in {build.folder} needs a newer Java than {jdk.javac}; set JAVA_HOME to one"
    errors = re.findall(r"(\w+\.java:\d+): error: (.*)(?:\n.*\n.*\n +(symbol: .*))?", output)
    if not errors:
        return f"{jdk.javac} failed, and the adapter needs a working JDK: {output.strip()[-500:]}"
    shown = [" ".join(f"{place}: {what} {symbol}".split()) for place, what, symbol in errors[:_ERRORS_SHOWN]]
    return (
        f"the API of {build.engine} {build.version} in {build.folder} is not the one that the adapter was "
        f"written for ({build.engine} {build.tested_version}). Use that version, or a newer mtgconform. "
        f"The compiler says: {'; '.join(shown)}"
    )
