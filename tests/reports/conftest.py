"""Results of real runs, made once, and a real browser."""

import shutil
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from mtgconform._results.stored import read_results, write_results
from support.gating import ENGINE
from support.running import mtgconform, write_case
from support.seeded import UNBOUNDED

CASES = {
    "passes": "305.1",
    "known": "305.2",
    "twin": "305.2a",
    "lost": "305.3",
    "crashes": "305.4",
    "lacking": "305.5",
    "mended": "305.6",
}


def moods(**moods):
    return [word for case, mood in moods.items() for word in ("--engine-option", f"{case}={mood}")]


@pytest.fixture(scope="session")
def gated(tmp_path_factory):
    """`old.json`, and `new.json` from a run against its baseline, with every report of that run."""
    folder = tmp_path_factory.mktemp("gated")
    cases = folder / "cases"
    for id, rule in CASES.items():
        write_case(cases, id, player=id.title(), title=f"The {id} case", rules=f'{{2026-04: ["{rule}"]}}')
    write_case(cases, "unsettled", life=3, extra="contested: Nobody knows")
    run = ["run", "cases", "--engine", ENGINE, "--baseline", "baseline.yaml"]
    steady = moods(known="fail", twin="fail", lacking="unsupported")
    old = mtgconform(folder, *run, "--update-baseline", *steady, *moods(mended="fail"), json_file="old.json")
    assert old.status == 0, old.err
    baseline = folder / "baseline.yaml"
    baseline.write_text(baseline.read_text().replace('reason: ""', 'reason: "Lands are refused"'))
    write_case(cases, "wrong", life=18, title="The wrong case", rules='{2026-04: ["305.1", "306.1"]}')
    files = [
        "--junit",
        "r.xml",
        "--markdown",
        "r.md",
        "--badge",
        "r.svg",
        "--html",
        "r.html",
        "--annotations",
    ]
    changes = moods(lost="unsupported", crashes="error")
    new = mtgconform(folder, *run, *steady, *changes, *files, json_file="new.json")
    assert new.status == 1, new.err
    return SimpleNamespace(folder=folder, out=new.out, results=read_results(folder / "new.json"))


@pytest.fixture(scope="session")
def compared(tmp_path_factory):
    """Bundled cases on the reference engine, and on `leaky`, whose effects ignore range of influence."""
    folder = tmp_path_factory.mktemp("compared")
    run = ["run", *(word for rule in ("801.1", "801.10", "720.1a", "720.5b") for word in ("--rule", rule))]
    assert mtgconform(folder, *run, json_file="reference.json").status == 0
    fault = ["--engine-option", f"fault={UNBOUNDED}", "--edition", "2026-04"]
    assert mtgconform(folder, *run[:5], *fault, json_file="leaky.json").status == 1
    leaky = read_results(folder / "leaky.json")
    leaky = replace(leaky, engine=replace(leaky.engine, name="leaky"))
    write_results(folder / "leaky.json", leaky)
    files = ["--html", "both.html", "--markdown", "both.md"]
    done = mtgconform(folder, "report", "reference.json", "leaky.json", *files, json_file=None)
    assert done.status == 0, done.err
    return SimpleNamespace(folder=folder, out=done.out, runs=[read_results(folder / "reference.json"), leaky])


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("no chromium on PATH")
    with playwright.sync_playwright() as started:
        yield started.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a file offline. The test fails if the page logs an error or asks for anything else."""
    contexts, trouble = [], []

    def visit(path, fragment="", **options):
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda one: one.url.startswith(path.as_uri()) or trouble.append(one.url))
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("h1" if options.get("java_script_enabled", True) else "body")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []
