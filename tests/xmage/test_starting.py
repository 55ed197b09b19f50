"""Finding XMage and a JDK, and what is said when that fails. None of it needs XMage."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform._adapters.jvm import find_jdk
from mtgconform._adapters.xmage import XMageAdapter
from mtgconform._adapters.xmage.checkout import MODULES
from mtgconform._adapters.xmage.jars import SOURCES, find_xmage
from mtgconform._errors import CommandError
from mtgconform.protocol import VERSION, Failure, Hello
from support.optional import needs_jdk

LIB = ("mage", "mage-sets", "mage-common", "mage-server", "mage-player-ai")
PLUGINS = (
    "mage-game-twoplayerduel",
    "mage-game-freeforall",
    "mage-game-commanderduel",
    "mage-game-commanderfreeforall",
    "mage-deck-constructed",
    "mage-deck-limited",
    "mage-player-ai-mad",
)
LIBRARIES = ("gson-2.13.2", "guava-33.4.8-jre", "ormlite-jdbc-5.7", "h2-1.4.197")


def release(folder: Path, version: str = "1.4.61") -> Path:
    """A server laid out as a release is, whose jars are empty."""
    jars = [f"lib/{name}" for name in LIBRARIES]
    jars += [f"lib/{name}-{version}" for name in LIB] + [f"plugins/{name}-{version}" for name in PLUGINS]
    for jar in jars:
        (folder / jar).parent.mkdir(parents=True, exist_ok=True)
        zipfile.ZipFile(folder / f"{jar}.jar", "w").close()
    return folder


def complaint(**options: str) -> str:
    adapter = XMageAdapter()
    reply = adapter.handle(Hello(protocol=VERSION, options=options))
    adapter.close()
    assert isinstance(reply, Failure)
    return reply.reason


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    monkeypatch.delenv("XMAGE_HOME", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.mark.parametrize("server", [".", "mage-server", "xmage/mage-server"])
def test_the_server_is_found_in_a_release_or_a_launcher_folder(tmp_path, server):
    home = tmp_path / "My Games é"
    release(home / server)
    xmage = find_xmage(str(home))
    assert (xmage.folder, xmage.version) == (home / server, "1.4.61")


def test_no_ai_player_gets_on_the_class_path(tmp_path):
    names = {jar.stem.removesuffix("-1.4.61") for jar in find_xmage(str(release(tmp_path))).class_path}
    assert names == {
        "mage",
        "mage-sets",
        "mage-game-twoplayerduel",
        "mage-game-freeforall",
        "mage-game-commanderduel",
        "mage-game-commanderfreeforall",
        "mage-deck-constructed",
        "mage-deck-limited",
        *LIBRARIES,
    }


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.sets(st.tuples(st.integers(1, 2), st.integers(0, 12), st.integers(0, 120)), min_size=1, max_size=3))
def test_only_the_newest_of_several_versions_is_used(tmp_path_factory, versions):
    home = tmp_path_factory.mktemp("updated")
    for version in versions:
        release(home, ".".join(map(str, version)))
    newest = ".".join(map(str, max(versions)))
    xmage = find_xmage(str(home))
    assert xmage.version == newest
    assert all(jar.stem.endswith(f"-{newest}") for jar in xmage.class_path if jar.name.startswith("mage"))


def test_home_may_be_relative_or_start_with_a_tilde(tmp_path, monkeypatch):
    release(tmp_path / "xmage")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert find_xmage("xmage").folder == find_xmage("~/xmage").folder == tmp_path / "xmage"


def test_without_a_home_both_ways_to_give_one_are_named():
    reason = complaint()
    assert "--engine-option home=DIR" in reason
    assert "XMAGE_HOME" in reason


def test_the_option_outranks_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("XMAGE_HOME", str(tmp_path / "variable"))
    assert f"{tmp_path / 'variable'} is not a folder" in complaint()
    assert f"{tmp_path / 'option'} is not a folder" in complaint(home=str(tmp_path / "option"))


def test_a_misspelt_option_is_named(tmp_path):
    assert "no option 'hoem'" in complaint(hoem=str(tmp_path))


def test_a_folder_without_xmage_is_told_from_a_client(tmp_path):
    assert "no lib/mage-VERSION.jar" in complaint(home=str(tmp_path))
    shutil.rmtree(release(tmp_path) / "plugins")
    reason = complaint(home=str(tmp_path))
    assert "lacks mage-game-twoplayerduel-1.4.61.jar" in reason
    assert "not the client" in reason


def test_a_missing_library_is_named(tmp_path):
    (release(tmp_path) / "lib/gson-2.13.2.jar").unlink()
    assert "lacks gson-*.jar" in complaint(home=str(tmp_path))


def test_a_path_that_would_split_the_class_path_is_refused(tmp_path):
    with pytest.raises(CommandError, match="Java can't load jars"):
        find_xmage(str(release(tmp_path / f"a{os.pathsep}b")))


def test_a_missing_jdk_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    reason = complaint(home=str(release(tmp_path)))
    assert "needs a JDK" in reason
    assert "`javac`" in reason


@needs_jdk
def test_java_home_is_enough(tmp_path, monkeypatch):
    bin_folder = find_jdk().javac.resolve().parent
    monkeypatch.setenv("JAVA_HOME", str(bin_folder.parent))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_jdk().java == bin_folder / "java"


@needs_jdk
def test_an_xmage_with_another_api_is_explained_and_nothing_is_cached(tmp_path):
    reason = complaint(home=str(release(tmp_path / "xmage", "9.9.9")))
    assert "the API of XMage 9.9.9" in reason
    assert "XMage 1.4.61" in reason
    assert ".java:" in reason
    assert not list((tmp_path / "cache/mtgconform/xmage").iterdir())


@needs_jdk
def test_a_damaged_jar_is_not_taken_for_another_api(tmp_path):
    jar = release(tmp_path) / "lib/mage-sets-1.4.61.jar"
    jar.write_text("half a download")
    assert f"{jar} is damaged" in complaint(home=str(tmp_path))


@needs_jdk
def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert "XDG_CACHE_HOME" in complaint(home=str(release(tmp_path / "xmage")))


def test_the_java_source_uses_none_of_xmages_players():
    sources = [source.read_text(encoding="ascii") for source in SOURCES.glob("*.java")]
    assert any("extends PlayerImpl" in source for source in sources)
    assert not any("mage.player." in source for source in sources)


def checkout(folder: Path) -> dict[str, str]:
    """A built checkout and a Maven repository, whose classes and jars are empty."""
    gson = "<groupId>com.google.code.gson</groupId><artifactId>gson</artifactId>"
    junit = "<groupId>junit</groupId><artifactId>junit</artifactId><scope>test</scope>"
    pom = '<project xmlns="http://maven.apache.org/POM/4.0.0">{}</project>'
    listed = "<dependencies><dependency>{}</dependency></dependencies>"
    managed = f"<dependencyManagement>{listed.format(f'{gson}<version>2.9</version>')}</dependencyManagement>"
    files = {f"mage/{module}/target/classes/mage/A.class": "" for module in MODULES}
    files["mage/pom.xml"] = pom.format(f"<version>1.4.61</version>{listed.format(junit)}{managed}")
    files["mage/Mage/pom.xml"] = pom.format(listed.format(gson))
    libraries = ("org/slf4j/slf4j-api", "ch/qos/reload4j/reload4j", "com/google/guava/failureaccess")
    for library in (*libraries, "com/j256/ormlite/ormlite-core", "com/google/code/gson/gson"):
        files |= {f"m2/{library}/{v}/{Path(library).name}-{v}.jar": "" for v in ("2.9", "2.10")}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return {"home": str(folder / "mage"), "repository": str(folder / "m2")}


def test_a_checkout_gets_the_libraries_that_it_names_from_mavens_repository(tmp_path, monkeypatch):
    home = checkout(tmp_path)["home"]
    (tmp_path / ".m2").mkdir()
    settings = "<settings><localRepository>${user.home}/m2</localRepository></settings>"
    (tmp_path / ".m2/settings.xml").write_text(settings)
    monkeypatch.setenv("HOME", str(tmp_path))
    xmage = find_xmage(home)
    assert xmage.version == "1.4.61"
    assert tmp_path / "mage/Mage.Sets/target/classes" in xmage.class_path
    jars = {entry.stem for entry in xmage.class_path if entry.is_file()}
    assert jars == {"gson-2.9", "slf4j-api-2.10", "reload4j-2.10", "failureaccess-2.10", "ormlite-core-2.10"}


@pytest.mark.parametrize(
    ("removed", "said"),
    [
        ("mage/Mage.Sets/target", "no compiled classes (target/classes) for Mage.Sets."),
        ("m2/com/google/code/gson/gson/2.9", "needs gson-2.9.jar, which Maven's repository"),
    ],
)
def test_what_a_checkout_lacks_is_named(tmp_path, removed, said):
    options = checkout(tmp_path)
    shutil.rmtree(tmp_path / removed)
    assert said in complaint(**options)


def test_a_broken_pom_is_named(tmp_path):
    options = checkout(tmp_path)
    (tmp_path / "mage/Mage/pom.xml").write_text("<<<<<<< HEAD")
    assert "pom.xml is not valid XML" in complaint(**options)
