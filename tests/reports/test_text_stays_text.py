"""Whatever a case or an engine writes is shown as it is, and changes the structure of no format."""

import io
import re
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree as xml

import cmarkgfm
import msgspec
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from mtgconform._gate.difference import Difference
from mtgconform._reports import markdown_text
from mtgconform._reports.annotations import annotations
from mtgconform._reports.badge import badge
from mtgconform._reports.html import html
from mtgconform._reports.junit import junit
from mtgconform._reports.markdown import markdown
from mtgconform._reports.matrix import Matrix
from mtgconform._reports.side_by_side import side_by_side_lines
from mtgconform._reports.terminal import report_lines
from mtgconform._reports.terminal_style import Terminal, show
from mtgconform._results.model import Results
from mtgconform._results.stored import read_results
from mtgconform._text import one_line, printable
from support.many_results import many

PIECES = [
    *(
        "<img src=x onerror=document.title='run'>",
        "</template></script><script>document.title='run'</script>",
    ),
    *("<!--", "]]>", "</details>", "&amp;", "&#60;", '" onclick="x', "' x='", "{{ 7*7 }}", "javascript:x()"),
    *(
        "[a](b)",
        "![a](b)",
        "**",
        "__",
        "`",
        "```",
        "~~",
        "|",
        "\\",
        "# ",
        "- ",
        "1. ",
        "2)",
        "> ",
        "$x$",
        "    ",
    ),
    *("https://example.com", "www.example.com", "@someone", "#12", ":smile:", "a@example.com", "[^1]", "---"),
    *("\n::error::x", "\n  ::stop-commands::x", "##[error]x", "##vso[task.complete]", "%0A", ",", "::"),
    *(
        "\x1b[2J",
        "\x00",
        "\x07",
        "\x08",
        "\r",
        "\n",
        "\n\n",
        "\t",
        "\x85",
        "\x9b",
        "\u202e",
        "\u2028",
        "\uffff",
    ),
]
EVERYTHING = " ".join(PIECES)
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\uffff]")
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), min_size=1, max_size=6).map("".join)
seeded = settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def tainted(results, text):
    """The results with `text` in every string that is not one of a few fixed words."""

    def taint(value, key=""):
        if isinstance(value, dict):
            return {
                (taint(k) if key == "zones" and k != "battlefield" else k): taint(v, k)
                for k, v in value.items()
            }
        if isinstance(value, list | tuple):
            return [taint(item) for item in value]
        fixed = key in ("verdict", "status", "baseline")
        return f"{text}X{value}X{text}X" if isinstance(value, str) and value and not fixed else value

    return msgspec.convert(taint(msgspec.to_builtins(results)), Results)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.shape, self.text = Counter(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.shape[tag, *(name for name, _ in attributes)] += 1

    def handle_data(self, data):
        self.text += data


def on_github(source):
    """GitHub's own parser, with raw HTML let through."""
    unsafe = cmarkgfm.cmark.Options.CMARK_OPT_UNSAFE
    return Page(cmarkgfm.github_flavored_markdown_to_html(source, options=unsafe))


def squeezed(text):
    return "".join(text.replace("\u2060", "").split())


@settings(seeded, max_examples=400)
@given(texts)
@example(EVERYTHING)
@example("\ufeff")
def test_a_markdown_paragraph_or_cell(text):
    escaped = markdown_text.text(text)
    for source in (escaped, f"| {escaped} |\n|-|"):
        page = on_github(f"\n{source}")  # never first in a report, where a BOM would be dropped
        assert squeezed(page.text) == squeezed(one_line(text))
        assert {shape[0] for shape in page.shape} <= {"p", "table", "thead", "tr", "th"}
        assert not re.search(r"@\w|#[0-9]|:smile:", page.text)


@seeded
@given(text=texts)
@example(text=EVERYTHING[:150])
def test_markdown(gated, text):
    page, plain = (on_github(markdown([tainted(gated.results, one)] * 2)) for one in (text, "x"))
    assert page.shape == plain.shape
    assert squeezed(one_line(f"{text}XThe wrong caseX{text}X")) in squeezed(page.text)


@settings(seeded, max_examples=8)
@given(text=texts)
@example(text=EVERYTHING)
def test_html(gated, text):
    source = html([tainted(gated.results, text)])
    assert Page(source).shape == Page(html([gated.results])).shape
    assert not CONTROLS.search(source)


@seeded
@given(text=texts)
@example(text=EVERYTHING)
def test_junit_and_the_badge(gated, text):
    run = tainted(gated.results, text)
    root = xml.fromstring(junit(run).encode())
    assert (root.get("tests"), root.get("failures")) == ("11", "3")
    assert (
        one_line(next(game.message for game in run.results if game.verdict == "error"))
        in root.find(".//error").text
    )
    assert one_line(f"{text}XwrongX{text}X") in {test.get("name") for test in root.iter("testcase")}
    drawn = xml.fromstring(badge(run).encode())
    assert len(list(drawn.iter())) == len(list(xml.fromstring(badge(gated.results)).iter()))
    assert one_line(run.engine.name)[:31] in drawn[0].text


@seeded
@given(text=texts)
@example(text=EVERYTHING[-300:])
def test_annotations(gated, text):
    lines = list(annotations(tainted(gated.results, text)))
    assert len("\n".join(lines).splitlines()) == 5
    assert not CONTROLS.search("".join(lines))
    titles = []
    for line in lines:
        _, head, _ = line.split("::", 2)
        properties = dict(field.split("=", 1) for field in head.partition(" ")[2].split(","))
        assert set(properties) in ({"title"}, {"file", "line", "title"})
        titles.append(unquote(properties["title"]))
    assert one_line(f"mtgconform: {text}XmoodyX{text}X") in titles[-1]


@seeded
@given(text=texts)
@example(text=EVERYTHING)
def test_the_terminal(gated, text):
    old, new = (tainted(run, text) for run in (read_results(gated.folder / "old.json"), gated.results))
    terminal, screen = Terminal(width=60), io.StringIO()
    show(report_lines(new, terminal), screen)
    show(report_lines(new, terminal, details=True), screen)
    show(report_lines(tainted(many(gated.results, 60), text), terminal), screen)
    show(side_by_side_lines(Matrix([old, new]), terminal), screen)
    show(Difference(old, new).lines(terminal), screen)
    assert "XwrongX" in screen.getvalue()
    assert not CONTROLS.search(screen.getvalue())
    assert not re.search(r"(?m)^\s*::|##\[|##vso\[", screen.getvalue())  # commands to a CI runner


@pytest.mark.parametrize(("source", "links"), [("javascript:x()", 0), ("https://example.com/a?b=1&c", 1)])
def test_a_source_is_a_link_only_to_the_web(gated, visit, tmp_path, source, links):
    cases = tuple(msgspec.structs.replace(story, source=source) for story in gated.results.cases)
    (tmp_path / "r.html").write_text(html([msgspec.structs.replace(gated.results, cases=cases)]), "utf-8")
    place = visit(tmp_path / "r.html", "#case/wrong").locator(".place")
    assert source in place.text_content()
    assert place.locator("a").count() == links


def test_a_browser_shows_it_as_text_even_without_the_pages_security_policy(gated, visit, tmp_path):
    path = tmp_path / "report.html"
    path.write_text(html([tainted(gated.results, EVERYTHING)] * 2), encoding="utf-8")
    page = visit(path, bypass_csp=True)

    def follow(link):
        link.first.click()
        page.wait_for_selector("h1:focus")
        assert page.locator("img, [onclick], [onerror], [x], a:not([href^='#'])").count() == 0
        assert page.locator("script").count() == 2
        assert not CONTROLS.search(page.text_content("main"))

    for view in ("Rules", "Cases", "Unsupported", "Not scored", "Scores", "Failures"):
        follow(page.locator("nav").get_by_role("link", name=view))
    follow(page.locator("main a", has_text="XThe wrong caseX"))
    assert printable(f"{EVERYTHING}X18X") in page.locator(".wrong td").first.text_content()
    assert page.text_content("h1") == printable(f"{EVERYTHING}XThe wrong caseX{EVERYTHING}X")
    assert page.title().startswith("Rules conformance: <img src=x")
