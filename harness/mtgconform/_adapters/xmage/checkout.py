"""Finding the classes of a built checkout of XMage, and the libraries that Maven fetched for it."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from ..._errors import CommandError

_PLUGINS = (
    "Game.TwoPlayerDuel",
    "Game.FreeForAll",
    "Game.CommanderDuel",
    "Game.CommanderFreeForAll",
    "Deck.Constructed",
    "Deck.Limited",
)
MODULES = ("Mage", "Mage.Sets", *(f"Mage.Server.Plugins/Mage.{name}" for name in _PLUGINS))
# What XMage's libraries need in turn, and its own POMs therefore don't name.
_INDIRECT = (
    "com/j256/ormlite/ormlite-core",
    "org/slf4j/slf4j-api",
    "ch/qos/reload4j/reload4j",
    "com/google/guava/failureaccess",
)


def is_checkout(root: Path) -> bool:
    return (root / "pom.xml").is_file() and (root / "Mage/pom.xml").is_file()


def version(root: Path) -> str:
    return _read(root / "pom.xml").findtext("{*}version", "unknown")


def class_path(root: Path, repository: Path | None) -> tuple[Path, ...]:
    """Raises `CommandError`, naming each module that is not built or library that is not there."""
    classes = {module: root / module / "target/classes" for module in MODULES}
    if unbuilt := [module for module, folder in classes.items() if not any(folder.rglob("*.class"))]:
        raise CommandError(
            f"the XMage checkout in {root} has no compiled classes (target/classes) for "
            f"{', '.join(unbuilt)}. Build it as XMage's own instructions say; no other module is needed"
        )
    repository = repository or _local_repository()
    jars = dict(_libraries(root, repository))
    if missing := [name for name, jar in jars.items() if not jar.is_file()]:
        raise CommandError(
            f"the XMage checkout in {root} needs {', '.join(missing)}, which Maven's repository {repository} "
            "lacks. If the build used another, name it with --engine-option repository=DIR"
        )
    return (*classes.values(), *jars.values())


def _local_repository() -> Path:
    settings = Path.home() / ".m2/settings.xml"
    named = _read(settings).findtext("{*}localRepository", "").strip() if settings.is_file() else ""
    return Path(named.replace("${user.home}", str(Path.home())) or Path.home() / ".m2/repository")


def _libraries(root: Path, repository: Path) -> Iterator[tuple[str, Path]]:
    parent, core = _read(root / "pom.xml"), _read(root / "Mage/pom.xml")
    managed = {
        each.findtext("{*}artifactId"): each.findtext("{*}version")
        for each in parent.iterfind("{*}dependencyManagement/{*}dependencies/{*}dependency")
    }
    for pom in (parent, core):
        for each in pom.iterfind("{*}dependencies/{*}dependency"):
            if each.findtext("{*}scope") != "test":
                name = each.findtext("{*}artifactId", "")
                wanted = each.findtext("{*}version") or managed.get(name)
                yield _jar(repository / each.findtext("{*}groupId", "").replace(".", "/") / name, wanted)
    yield from (_jar(repository / library, None) for library in _INDIRECT)


def _jar(library: Path, wanted: str | None) -> tuple[str, Path]:
    """Where the POM gives no plain version, it is the newest that is there."""
    if wanted is None or "$" in wanted:
        present = [jar.parent.name for jar in library.glob("*/*.jar")]
        wanted = max(present, key=lambda name: [*map(int, re.findall(r"\d+", name))], default="*")
    name = f"{library.name}-{wanted}.jar"
    return name, library / wanted / name


def _read(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise CommandError(f"{path} is not valid XML: {error}") from error
