"""The README's example and figures, and the links between the pages."""

import json
import re

import pytest

from support.running import ROOT, mtgconform

README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "reports/README.md"]
# Games of these pass in some runs only, by XMage's random ids. The README counts them as failed.
BY_CHANCE = {"xmage": ("608.2f", "701.24g", "802.4b")}


def test_the_case_passes(tmp_path):
    (tmp_path / "case.yaml").write_text(re.search(r"```yaml\n(.*?)```", README, re.DOTALL)[1])
    assert list(mtgconform(tmp_path, "run", "case.yaml").verdicts.values()) == ["pass"]


@pytest.mark.parametrize("engine", ["reference", "phase", "xmage"])
def test_the_score_is_the_published_one(engine):
    published = ROOT / f"build/reports/{engine}.json"
    if not published.exists():
        pytest.skip(f"`make reports` has not played {engine}")
    results = json.loads(published.read_bytes())
    statuses = {rule["number"]: rule["status"] for rule in results["rules"] if rule["edition"] == "2026-04"}
    statuses |= dict.fromkeys(BY_CHANCE.get(engine, ()), "fail")
    scored = [status for status in statuses.values() if status not in ("untested", "untestable")]
    [row] = [line for line in README.splitlines() if re.match(rf"\| \[\S+\]\(docs/{engine}\S+ \d", line)]
    assert row.endswith(f"| {scored.count('pass'):,} of {len(scored):,} |")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor and target.suffix == ".md":
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
