"""Finding the classes of a built checkout of Argentum, and the libraries that Gradle fetched for it."""

import re
import shutil
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path

from ..._errors import CommandError
from ..jvm import Build, typed_path
from .toolchain import gradle_home

TESTED_VERSION = "24c27f1"
_CALLED = ("mtg-sdk", "rules-engine", "mtg-sets", "oracle-assay")
_CLASSES = "build/classes/kotlin/main"
_VERSIONS = "gradle/libs.versions.toml"
# Each with its key in Argentum's version catalogue. Gson is the kit's, and comes with Gradle's Kotlin plugin.
_LIBRARIES = (
    ("org.jetbrains.kotlin", "kotlin-stdlib", "kotlin"),
    ("org.jetbrains.kotlinx", "kotlinx-serialization-core-jvm", "kotlinxSerializationJSON"),
    ("org.jetbrains.kotlinx", "kotlinx-serialization-json-jvm", "kotlinxSerializationJSON"),
    ("io.github.classgraph", "classgraph", "classgraph"),
    ("com.google.code.gson", "gson", None),
)


@dataclass(frozen=True)
class Checkout:
    build: Build
    class_path: tuple[Path, ...]
    """What the adapter is compiled against, and the cards and resources besides."""


def find_checkout(home: str | None, libraries: str | None) -> Checkout:
    """Raises `CommandError`, naming each module that is not built or library that is not there."""
    if not home:
        raise CommandError(
            "the adapter needs a built checkout of wingedsheep/argentum-engine. "
            "Set ARGENTUM_HOME to its folder, or give --engine-option home=DIR"
        )
    root = typed_path(home)
    if not root.is_dir():
        raise CommandError(f"Argentum's home {root} is not a folder")
    if absent := [name for name in (*_CALLED, _VERSIONS) if not (root / name).exists()]:
        raise CommandError(f"{root} is not a whole checkout of Argentum: it has no {', '.join(absent)}")
    called = [root / name for name in _CALLED]
    cards = sorted(source.parents[2] for source in root.glob("mtg-sets/*/src/main/kotlin"))
    if unbuilt := [module for module in (*called, *cards) if not any((module / _CLASSES).rglob("*.class"))]:
        names = ", ".join(module.relative_to(root).as_posix() for module in unbuilt)
        raise CommandError(
            f"the Argentum checkout in {root} has no compiled classes ({_CLASSES}) for {names}. "
            "Build it as Argentum's own instructions say; no other module is needed"
        )
    compiled_against = (*(module / _CLASSES for module in called), *_jars(root, libraries))
    resources = [module / "src/main/resources" for module in (*called, *cards)]
    return Checkout(
        Build(
            Path(__file__).parent / "java", "Argentum", TESTED_VERSION, root, _commit(root), compiled_against
        ),
        (*compiled_against, *(module / _CLASSES for module in cards), *filter(Path.is_dir, resources)),
    )


def _jars(root: Path, libraries: str | None) -> list[Path]:
    try:
        versions = tomllib.loads((root / _VERSIONS).read_text(encoding="utf-8")).get("versions", {})
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise CommandError(f"{root / _VERSIONS} is not valid TOML: {error}") from error
    usual = [gradle_home() / "caches/modules-2/files-2.1", Path.home() / ".m2/repository"]
    places = [typed_path(libraries)] if libraries else usual
    jars = {}
    for group, name, key in _LIBRARIES:
        file = f"{name}-{versions.get(key, '*')}.jar"
        layouts = (file, f"{group}/{name}/*/*/{file}", f"{group.replace('.', '/')}/{name}/*/{file}")
        found = [jar for place in places for layout in layouts for jar in place.glob(layout)]
        plain = [jar for jar in found if not jar.stem.endswith(("-sources", "-javadoc"))]
        jars[file] = max(plain, key=lambda jar: [*map(int, re.findall(r"\d+", jar.name))], default=None)
    if missing := [file for file, jar in jars.items() if jar is None]:
        raise CommandError(
            f"the Argentum checkout in {root} needs {', '.join(missing)}, not found in "
            f"{' or '.join(map(str, places))}. Name their folder with --engine-option libraries=DIR"
        )
    return [jar for jar in jars.values() if jar]


def _commit(root: Path) -> str:
    """Argentum has no version numbers."""
    git = shutil.which("git")
    if not git or not (root / ".git").exists():
        return "unknown"
    done = subprocess.run(
        [git, "-C", root, "rev-parse", "HEAD"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    return "unknown" if done.returncode else done.stdout[:7]
