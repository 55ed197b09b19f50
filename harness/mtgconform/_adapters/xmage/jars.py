"""Finding XMage: the jars of a server, or the classes of a checkout."""

import re
from pathlib import Path

from ..._errors import CommandError
from ..jvm import Build, typed_path
from . import checkout

SOURCES = Path(__file__).with_name("java")
_TESTED_VERSION = "1.4.61"
_RELEASES = "https://github.com/magefree/mage/releases"
# The server itself, an unpacked release, and the folder of XMage's launcher.
_SERVER_FOLDERS = (".", "mage-server", "xmage/mage-server")
_CORE = re.compile(r"mage-(\d+(?:\.\d+)*)([-\w]*)\.jar")
_MODULES = (
    "mage-sets",
    "mage-game-twoplayerduel",
    "mage-game-freeforall",
    "mage-game-commanderduel",
    "mage-game-commanderfreeforall",
    "mage-deck-constructed",
    "mage-deck-limited",
)
_LIBRARIES = ("gson", "guava", "ormlite")


def find_xmage(home: str | None, repository: str | None = None) -> Build:
    """The XMage in or just under `home`, without its AI. Raises `CommandError`, saying what is missing."""
    if not home:
        raise CommandError(
            "say where XMage is, with --engine-option home=DIR or XMAGE_HOME. DIR is a built checkout, "
            f"or the `mage-server` folder of a release from {_RELEASES}"
        )
    root = typed_path(home)
    try:
        if not root.is_dir():
            raise CommandError(f"XMage's home {root} is not a folder; a release must be unpacked first")
        if checkout.is_checkout(root):
            class_path = checkout.class_path(root, typed_path(repository) if repository else None)
            return _build(root, checkout.version(root), class_path)
        for folder in _SERVER_FOLDERS:
            if cores := [
                found for jar in _jars(root / folder / "lib") if (found := _CORE.fullmatch(jar.name))
            ]:
                # An update can leave the jars of the version before it.
                newest = max(cores, key=lambda core: [int(part) for part in core[1].split(".")])
                return _server(root / folder, newest[1] + newest[2])
    except OSError as error:
        raise CommandError(f"cannot read {error.filename}: {error.strerror}") from error
    raise CommandError(
        f"there is no XMage in {root}: it has no lib/mage-VERSION.jar and no Mage/pom.xml. Name the top of a "
        f"checkout, or the `mage-server` folder of a release from {_RELEASES}"
    )


def _build(folder: Path, version: str, class_path: tuple[Path, ...]) -> Build:
    return Build(SOURCES, "XMage", _TESTED_VERSION, folder, version, class_path)


def _jars(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix == ".jar") if folder.is_dir() else []


def _server(folder: Path, version: str) -> Build:
    present = {jar.name: jar for jar in (*_jars(folder / "plugins"), *_jars(folder / "lib"))}
    modules = {name: present.get(f"{name}-{version}.jar", present.get(f"{name}.jar")) for name in _MODULES}
    libraries = [jar for jar in _jars(folder / "lib") if not jar.name.startswith("mage-")]
    missing = [f"{name}-{version}.jar" for name, jar in modules.items() if jar is None]
    missing += [f"{name}-*.jar" for name in _LIBRARIES if not any(j.name.startswith(name) for j in libraries)]
    if missing:
        raise CommandError(
            f"the XMage in {folder} lacks {', '.join(missing)} in lib/ and plugins/. It must be a whole "
            "server (`mage-server`), not the client"
        )
    found = (present[f"mage-{version}.jar"], *filter(None, modules.values()), *libraries)
    return _build(folder, version, found)
