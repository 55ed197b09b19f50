"""The HTML report in Chromium, opened from disk with no network."""

import re
import shlex
from urllib.parse import unquote

import pytest

from mtgconform._reports.html import html
from support.many_results import many
from support.running import mtgconform

expect = pytest.importorskip("playwright.sync_api").expect

PYROCLASM = "#case/pyroclasm-range-1"
VIEWS = [
    "#",
    "#failures",
    "#unsupported",
    "#rules",
    "#rule/2026-04/801.10",
    "#cases",
    "#examples",
    "#unscored",
]
# The least ratio of contrast between any visible text and what is behind it, as WCAG defines it.
LEAST_CONTRAST = """() => {
  const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colours) => {
    for (const colour of colours) { paint.fillStyle = colour; paint.fillRect(0, 0, 1, 1); }
    const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data]
      .map((v) => (v /= 255) <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (e) => e ? [...behind(e.parentElement), getComputedStyle(e).backgroundColor] : [];
  return Math.min(...[...document.querySelectorAll("body :not(svg *)")]
    .filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim()))
    .map((e) => luminance([getComputedStyle(e).color]) / luminance(behind(e)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


@pytest.fixture
def report(compared):
    return compared.folder / "both.html"


@pytest.fixture(scope="module")
def large(gated, tmp_path_factory):
    """Four engines on 270 games, which cite 601.1 to 605.54 in turn. One game in three fails."""
    path = tmp_path_factory.mktemp("large") / "report.html"
    path.write_text(html([many(gated.results, 270, f"engine{n}") for n in range(4)]), encoding="utf-8")
    return path


def go(page, fragment):
    page.evaluate("to => new Promise(done => { onhashchange = done; location.hash = to })", fragment)


def tab_to(page, text):
    for _ in range(80):
        page.keyboard.press("Tab")
        if re.search(text, page.evaluate("document.activeElement.textContent")):
            return
    pytest.fail(f"Tab does not reach {text}")


def test_a_score_leads_to_a_failure_and_its_rule_to_the_case(visit, report):
    page = visit(report)
    expect(page.locator(".score")).to_contain_text(["2 of 2 rules", "1 of 2 rules"])
    page.get_by_role("link", name="1 of 2 rules").click()
    expect(page.locator("h1")).to_have_text("Failures of leaky")
    page.get_by_role("link", name="801.10", exact=True).first.click()
    expect(page.locator("tbody tr").first.locator(".mark")).to_have_text(["✓pass", "✗fail"])
    page.locator(f'.reasons a[href^="{PYROCLASM}?"]').click()
    expect(page.locator(".account")).to_contain_text("Step 3: Check the game.")
    expect(page.locator(".wrong tr", has_text="Eli").first.locator("td")).to_have_text(
        ["battlefield", "graveyard"]
    )
    expect(page.locator(".story ol > li").nth(2)).to_contain_text("leaky stopped here")
    expect(page.locator(".table").last.locator(".seat").nth(2)).to_contain_text("graveyard Runeclaw Bear")


def test_the_copied_command_plays_the_game_again(visit, tmp_path, gated):
    case = gated.folder / "cases/wrong.yaml"
    mtgconform(tmp_path, "run", case, "--engine", "moody_engine:Moody", "--html", "r.html")
    page = visit(tmp_path / "r.html", "#case/wrong", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    program, *arguments = shlex.split(page.evaluate("navigator.clipboard.readText()"))
    again = mtgconform(tmp_path, *arguments)
    assert (program, again.verdicts, again.json["engine"]["name"]) == (
        "mtgconform",
        {"wrong": "fail"},
        "moody",
    )


def test_a_position_shows_seats_ranges_and_teams(visit, report):
    page = visit(report, PYROCLASM)
    table = page.locator(".table").first
    expect(table.locator(".seat b")).to_have_text(["Alex", "Dana", "Eli", "Fay", "Carissa", "Rob"])
    expect(table.locator(".seat.active")).to_contain_text("reaches Dana, Rob")
    expect(table.locator(".seat.active li")).to_have_text(["2 Mountain", "Serra Angel"])
    expect(table.locator(".felt p:visible").last).to_contain_text("Alex's range")
    table.locator(".seat").nth(2).hover()
    expect(table.locator(".felt p:visible").last).to_contain_text("Eli's range")
    go(page, "#case/emperor-always-has-range")
    expect(table.locator(".seat")).to_contain_text(["team 1"] * 3 + ["team 2"] * 3)
    go(page, "#case/range-is-an-option")
    expect(page.locator(".place")).to_contain_text("range-is-an-option/limited")


def test_a_range_counts_failures_apart_from_unsupported(visit, large):
    page = visit(large)
    page.get_by_role("link", name="6 Spells, abilities and effects").click()
    totals = page.locator("#totals tbody tr").first.locator("td").last
    expect(totals).to_have_text("90 of 270✗90 fail○90 unsupported")
    for typed, total in (("602-603", 108), ("601.9-601.11", 3), ("601.1, 605", 55), ("604.53-7", 56)):
        page.get_by_label("Range").fill(typed)
        page.keyboard.press("Enter")
        expect(totals).to_contain_text(f" of {total}")
    go(page, "#rules?range=601.1-601.6")
    totals.get_by_role("link", name="2 fail").click()
    expect(page.locator(".rule .number")).to_have_text(["601.2", "601.5"])
    go(page, "#rules?range=combat")
    expect(page.locator(".caution")).to_contain_text("A range is")


def test_search_finds_cases_by_card_and_by_rule(visit, report, compared):
    page, run = visit(report), compared.runs[0]

    def found(text):
        page.get_by_role("searchbox").fill(text)
        expect(page.locator("h1")).to_contain_text(text)
        links = page.eval_on_selector_all("tbody th > a", "links => links.map(link => link.hash)")
        return {unquote(re.match(r"#case/([^?]*)", link)[1]) for link in links}

    for rule in ("801.1", "801.10"):
        assert found(rule) == {game.case for game in run.results if rule in game.rules}
    assert found("PYROCLASM") == {story.id for story in run.cases if "Pyroclasm" in story.cards} != set()
    assert "pyroclasm-range-1" in found("rule 801 serra pyro")
    assert found("no such words") == set()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Scores")


def test_only_an_outside_engine_confirms_a_game(visit, report, compared):
    page = visit(report, "#cases")
    page.get_by_label("Verdict").select_option("confirmed")
    page.get_by_role("button", name="Show").click()
    passed = sum(game.verdict == "pass" for game in compared.runs[1].results)
    expect(page.locator("h1")).to_have_text(f"{passed} games")
    page.locator("tbody a").first.click()
    expect(page.locator(".confirmed")).to_have_text("confirmed by leaky")


def test_every_link_leads_to_a_view_that_opens_in_a_new_tab(visit, report):
    page = visit(report, "#cases")
    links = set()
    for view in (*VIEWS, PYROCLASM):
        go(page, view)
        links.update(page.eval_on_selector_all("main a[href^='#']", "links => links.map(link => link.hash)"))
    assert len(links) > 50
    for link in sorted(links):
        go(page, link)
        assert not re.search("Not in this report|undefined|NaN|\\[object", page.text_content("main")), link
    go(page, "#rules?range=801&status=fail&engine=leaky")
    assert visit(report, page.url.removeprefix(report.as_uri())).text_content("main") == page.text_content(
        "main"
    )
    for broken in ("#case/gone", "#rule/%", "#constructor"):
        go(page, broken)
        expect(page.locator("h1")).to_have_text("Not in this report")


@pytest.mark.parametrize("view", ["#rules?page=2", "#cases?verdict=fail", "#failures?engine=engine2"])
def test_back_keeps_the_readers_place(visit, large, view):
    page = visit(large, view)
    for closed in page.locator("details:not([open]) summary").all():
        closed.click()
    link = page.locator("main :is(tbody th, li) a").nth(40)
    link.focus()
    top = page.evaluate("scrollY")
    assert top > 500
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == top


def test_the_keyboard_alone_goes_from_a_score_or_a_search_to_a_case(visit, report):
    page = visit(report)
    for text, title in (("^1 of 2 rules", "Failures of leaky"), ("Pyroclasm", "Pyroclasm")):
        tab_to(page, text)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_contain_text(title)
    tab_to(page, "^Copy$")
    page.keyboard.press("/")
    page.keyboard.type("emperor always\n\n")
    expect(page.locator(".place")).to_contain_text("emperor-always-has-range")


def test_what_is_not_scored_is_listed_with_its_reason(visit, report, compared):
    run, page = compared.runs[0], visit(report, "#unscored")
    for reasons in (
        [rule.reason for rule in run.rules],
        [example.reason for example in run.examples],
        [story.contested for story in run.cases],
    ):
        assert any(reasons)
        for reason in filter(None, reasons):
            expect(page.get_by_text(reason).first).to_be_visible()


def test_the_gate_the_baselines_reasons_and_the_blame_are_shown(visit, gated):
    page = visit(gated.folder / "r.html")
    expect(page.locator(".scores li")).to_have_text(list(gated.results.gate.breaches))
    go(page, "#failures")
    expect(page.locator(".group").first).to_contain_text("Lands are refused")
    expect(page.locator(".group").first.locator("a:not(.number)")).to_have_text(
        ["The known case", "The twin case"]
    )
    expect(page.locator("li", has_text="The crashes case")).to_contain_text("charged to no rule")
    go(page, "#rule/2026-04/305.4")
    expect(page.locator("tbody .mark")).to_have_text(["⊘blocked", "!error"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_view_is_legible_and_fits_a_phone(visit, report, large, scheme):
    too_wide = """[...document.querySelectorAll("body *")]
        .filter(e => e.checkVisibility() && e.getBoundingClientRect().right > 320.5).map(e => e.outerHTML)"""
    phone = {"viewport": {"width": 320, "height": 640}, "is_mobile": True, "color_scheme": scheme}
    for path, views in ((report, [*VIEWS, PYROCLASM]), (large, ["#", "#rules?range=601.1-601.6"])):
        page = visit(path, "#cases", **phone)
        for view in views:
            go(page, view)
            assert page.evaluate(too_wide) == [], view
            assert page.evaluate(LEAST_CONTRAST) >= 4.5, view

    def is_dark():
        return (
            int(re.search(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0]) < 50
        )

    assert is_dark() == (scheme == "dark")
    page.get_by_role("button", name="Dark theme").click()
    assert is_dark() != (scheme == "dark")


def test_without_scripts_it_gives_the_scores_and_says_what_to_do(visit, report):
    text = visit(report, java_script_enabled=False).inner_text("body")
    assert "leaky: 1 of 2 rules pass" in text
    assert "download the file" in text
