"""An id or a rule loads only the bundled cases that bear on it, and reports as if it had loaded them all."""

import pytest

from mtgconform._cases.discovery import mentions
from mtgconform._paths import CASES
from mtgconform._rules import Catalogues
from support.meddling import bundled_cases
from support.running import mtgconform, write_case
from support.small_install import small_install

EXAMPLE = "homework-opposition-agents-liliana-decider"


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    install = small_install(tmp_path_factory.mktemp("site"))
    write_case(install.cases, "first")
    second = write_case(install.cases, "second")
    second.write_text(second.read_text(), encoding="utf-16")
    write_case(install.cases, "moved", rules='{2026-04: ["601.5a"]}')
    write_case(install.cases, "encodes", rules='{2026-04: ["902.1"]}', extra=f"examples: [{EXAMPLE}]")
    rule = Catalogues.bundled().examples[EXAMPLE].current
    write_case(install.cases, "beside-it", rules=f'{{2026-04: ["{rule}"]}}')
    install.rule_of_example = rule
    return install


@pytest.mark.parametrize(
    ("arguments", "played"),
    [
        ("first", "first"),
        ("--rule 305.2 --skip moved", "first second"),
        ("--rule 601.6a --edition 2026-06", "moved"),
        ("--rule {0.rule_of_example}", "beside-it"),
    ],
)
def test_the_results_are_those_of_loading_everything(install, tmp_path, arguments, played):
    arguments = arguments.format(install).split()
    whole = mtgconform(tmp_path, "run", install.cases, *arguments, **install.env)
    (broken := install.cases / "half-written.yaml").write_text("format: [")
    part = mtgconform(tmp_path, "run", *arguments, **install.env)
    broken.unlink()
    assert list(part.verdicts) == played.split()
    for key in ("results", "rules", "examples", "scores", "skipped", "gate"):
        assert part.json.get(key) == whole.json.get(key)


@pytest.mark.parametrize(
    ("arguments", "said"), [("secnod", "did you mean second?"), ("--rule 903", "no case cites 903")]
)
def test_a_slip_is_named(install, tmp_path, arguments, said):
    done = mtgconform(tmp_path, "run", *arguments.split(), **install.env)
    assert (done.status, said in done.err) == (2, True), done.err


def test_a_search_finds_every_bundled_case_by_each_of_its_rules():
    catalogues = Catalogues.bundled()
    for case in bundled_cases().values():
        for number in {number for cited in case.rules.values() for number in cited}:
            names = catalogues.with_former_numbers([number.removeprefix("MTR ")])
            assert mentions(CASES / case.path, [name.encode() for name in names]), (case.id, number)
