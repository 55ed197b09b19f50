"""Finding a built Argentum and a JDK for it, and what is said when that fails. None of it needs Argentum."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest

from mtgconform._adapters.argentum import ArgentumAdapter, toolchain
from mtgconform._adapters.argentum.checkout import find_checkout
from mtgconform._errors import CommandError
from mtgconform.protocol import VERSION, Failure, Hello

MODULES = ("mtg-sdk", "rules-engine", "oracle-assay", "mtg-sets", "mtg-sets/core", "mtg-sets/2024")
LIBRARIES = (
    ("org.jetbrains.kotlin", "kotlin-stdlib", "2.4.0"),
    ("org.jetbrains.kotlinx", "kotlinx-serialization-core-jvm", "1.11.0"),
    ("org.jetbrains.kotlinx", "kotlinx-serialization-json-jvm", "1.11.0"),
    ("io.github.classgraph", "classgraph", "4.8.184"),
    ("com.google.code.gson", "gson", "2.11.0"),
)
LAYOUTS = {
    "gradle": ".gradle/caches/modules-2/files-2.1/{group}/{name}/{version}/0a1b",
    "maven": ".m2/repository/{path}/{name}/{version}",
    "flat": "jars",
}


def touch(path: Path, text: str = "") -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def fetch(home: Path, layout: str, libraries=LIBRARIES) -> None:
    for group, name, version in libraries:
        folder = LAYOUTS[layout].format(group=group, path=group.replace(".", "/"), name=name, version=version)
        zipfile.ZipFile(touch(home / folder / f"{name}-{version}.jar"), "w").close()


def jdk(folder: Path, version: str) -> Path:
    touch(folder / "release", f'JAVA_VERSION="{version}"\n')
    for program in ("javac", "java"):
        touch(folder / "bin" / program).chmod(0o755)
    return folder


def complaint(**options: str) -> str:
    adapter = ArgentumAdapter()
    reply = adapter.handle(Hello(protocol=VERSION, options=options))
    adapter.close()
    assert isinstance(reply, Failure)
    return reply.reason


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    for name in ("ARGENTUM_HOME", "GRADLE_USER_HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture
def checkout(tmp_path):
    """Laid out as a built one is, with empty classes."""
    root = tmp_path / "My Engines é/argentum"
    versions = '[versions]\nkotlin = "2.4.0"\nkotlinxSerializationJSON = "1.11.0"\nclassgraph = "4.8.184"\n'
    touch(root / "gradle/libs.versions.toml", versions)
    for module in MODULES:
        touch(root / module / "src/main/kotlin/Some.kt")
        touch(root / module / "build/classes/kotlin/main/com/Some.class")
    return root


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_checkouts_own_versions_of_its_libraries_are_found(checkout, tmp_path, layout):
    fetch(tmp_path, layout)
    fetch(tmp_path, layout, [(*LIBRARIES[0][:2], "2.5.0"), (*LIBRARIES[-1][:2], "2.9.1")])
    found = find_checkout(str(checkout), str(tmp_path / "jars") if layout == "flat" else None)
    jars = {entry.stem for entry in found.class_path if entry.suffix == ".jar"}
    assert jars == {f"{name}-{version}" for _, name, version in LIBRARIES}
    assert {checkout / module / "build/classes/kotlin/main" for module in MODULES} <= {*found.class_path}


def test_without_a_home_both_ways_to_give_one_are_named():
    reason = complaint()
    assert "--engine-option home=DIR" in reason
    assert "ARGENTUM_HOME" in reason


def test_the_option_outranks_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("ARGENTUM_HOME", str(tmp_path / "variable"))
    assert f"{tmp_path / 'variable'} is not a folder" in complaint()
    assert f"{tmp_path / 'option'} is not a folder" in complaint(home=str(tmp_path / "option"))
    assert "~nobody-here/argentum is not a folder" in complaint(home="~nobody-here/argentum")


def test_a_folder_inside_the_checkout_is_not_the_checkout(checkout):
    assert "it has no mtg-sdk, rules-engine" in complaint(home=str(checkout / "rules-engine"))


def test_each_unbuilt_module_is_named(checkout):
    for module in ("oracle-assay", "mtg-sets/2024"):
        shutil.rmtree(checkout / module / "build")
    assert "for oracle-assay, mtg-sets/2024. Build" in complaint(home=str(checkout))


def test_each_missing_library_is_named(checkout, tmp_path):
    fetch(tmp_path, "gradle", [(*LIBRARIES[0][:2], "2.3.0"), *LIBRARIES[1:4]])
    reason = complaint(home=str(checkout))
    assert "needs kotlin-stdlib-2.4.0.jar, gson-*.jar, not found in" in reason
    assert "libraries=DIR" in reason


def test_a_broken_version_catalogue_is_named(checkout):
    touch(checkout / "gradle/libs.versions.toml", "<<<<<<< HEAD\n")
    assert "libs.versions.toml is not valid TOML" in complaint(home=str(checkout))


def test_a_path_that_java_would_split_is_refused(checkout, tmp_path):
    fetch(tmp_path, "maven")
    assert f"has a {os.pathsep!r} in it" in complaint(home=str(checkout.rename(tmp_path / f"a{os.pathsep}b")))


@pytest.mark.parametrize(
    ("options", "words"), [({"hom": "x"}, "no option 'hom'"), ({"cards": "some"}, "not 'some'")]
)
def test_a_wrong_option_is_named(options, words):
    assert words in complaint(**options)


def test_gradles_jdk_stands_in_for_an_old_one(tmp_path, monkeypatch):
    monkeypatch.setattr(toolchain, "_INSTALLED", tmp_path / "none")
    monkeypatch.setenv("JAVA_HOME", str(jdk(tmp_path / "old", "1.8.0_402")))
    jdk(tmp_path / ".gradle/jdks/a-17", "17.0.15")
    with pytest.raises(CommandError, match=r"version 21 or later, and .*old.* is of version 8\."):
        toolchain.find_toolchain()
    new = jdk(tmp_path / ".gradle/jdks/b-21", "21.0.4")
    assert toolchain.find_toolchain().java == new / "bin/java"
