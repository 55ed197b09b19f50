"""JUnit XML, with a suite for each rule. A game that cites two rules is in both suites.

A failure is red only under the rules that it is charged to, or else in a suite of its own.
"""

from collections import Counter
from collections.abc import Sequence
from xml.etree import ElementTree as xml

from .._results.model import CaseStory, Result, Results, RuleResult
from .._rules.numbers import sort_key
from .._text import one_line
from .failures import is_known, is_news
from .wording import MEANINGS, NO_RULE, account, booked_under


def junit(run: Results) -> str:
    stories = {story.id: story for story in run.cases}
    rules = {(rule.edition, rule.number): rule for rule in run.rules}
    games: dict[tuple[str, str], list[Result]] = {key: [] for key in rules}
    for game in run.results:
        listed = [number for number in game.rules if (game.edition, number) in rules]
        booked = booked_under(game)
        if set(listed).isdisjoint(booked):
            listed += booked or [NO_RULE]
        for number in listed:
            games.setdefault((game.edition, number), []).append(game)

    root = xml.Element("testsuites", name=one_line(f"mtgconform: {run.engine.name} {run.engine.version}"))
    for key in sorted(games, key=lambda key: (key[0], sort_key(key[1]))):
        suite = _add(root, "testsuite", name=" ".join(key))
        if rule := rules.get(key):
            _describe(suite, rule)
        for game in games[key]:
            _game(suite, key[1], game, stories.get(game.case))
        if rule and not games[key]:
            test = _add(suite, "testcase", classname=suite.attrib["name"], name=rule.status)
            _add(test, "skipped", message=rule.reason or MEANINGS[rule.status])
    if run.gate and not run.gate.holds and not any(map(is_news, run.results)):
        # A score that is too low, say, must not look green.
        test = _add(_add(root, "testsuite", name="gate"), "testcase", classname="gate", name="the gate holds")
        _add(test, "failure", run.gate.breaches, message="; ".join(run.gate.breaches))
    for element in (*root, root):
        _count(element)
    xml.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{xml.tostring(root, encoding="unicode")}\n'


def _add(parent: xml.Element, tag: str, lines: Sequence[str] = (), /, **attributes: str) -> xml.Element:
    element = xml.SubElement(parent, tag, {name: one_line(text) for name, text in attributes.items()})
    element.text = "\n".join(map(one_line, lines)) or None
    return element


def _describe(suite: xml.Element, rule: RuleResult) -> None:
    properties = _add(suite, "properties")
    for name, value in (("status", rule.status), ("section", rule.section), ("gist", rule.gist)):
        if value:
            _add(properties, "property", name=name, value=value)


def _game(suite: xml.Element, number: str, game: Result, story: CaseStory | None) -> None:
    place = {"file": story.file, "line": str(game.step.line if game.step else story.line)} if story else {}
    test = _add(suite, "testcase", classname=suite.attrib["name"], name=game.case, **place)
    lines = [*([story.title] if story else []), *account(game)]
    if number in game.rules and number not in booked_under(game):
        _add(test, "skipped", lines, message=f"blocked: {game.message}")
    elif is_news(game):
        tag = "error" if game.verdict == "error" else "failure"
        _add(test, tag, lines, message=game.message, type=game.verdict)
    elif game.contested:
        _add(test, "skipped", message=f"contested, so not scored ({game.verdict})")
    elif game.verdict != "pass":
        word = "known failure" if is_known(game) and game.verdict != "unsupported" else "unsupported"
        _add(test, "skipped", lines, message=f"{word}: {game.reason or game.message}")


def _count(element: xml.Element) -> None:
    tags = Counter(inner.tag for inner in element.iter())
    for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped",) * 2):
        element.set(name, str(tags[tag]))
