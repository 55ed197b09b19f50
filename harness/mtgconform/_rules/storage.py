"""Reading and writing catalogue files (schemas/catalogue.schema.json)."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from .._input import Document, InvalidInput, Limits, Problem, quoted, read_yaml
from .model import Catalogue, Example, Revision, Rule
from .numbers import section_of, sort_key

_NUMBER = re.compile(r"[0-9]{3}\.[0-9]{1,4}[a-z]{0,2}")
_WIDTH = 110
_LIMITS = Limits(size=4 * 2**20)  # room for a digest and a gist of every rule


def read_catalogue(path: Path) -> Catalogue:
    document = read_yaml(path, "catalogue", limits=_LIMITS)
    data = document.data
    edition = data["edition"]
    described = {number: Rule(edition, number, gist) for number, gist in data.get("gists", {}).items()}
    described |= {number: _rule(edition, number, rule) for number, rule in data.get("documented", {}).items()}
    catalogue = Catalogue(
        edition=edition,
        numbers=frozenset(" ".join(section["rules"] for section in data["sections"].values()).split()),
        sections={number: section["title"] for number, section in data["sections"].items()},
        described={number: described[number] for number in sorted(described, key=sort_key)},
        examples=tuple(_example(edition, example) for example in data.get("examples", ())),
        current_edition=data.get("current_edition"),
        previous=_revision(data["previous"]) if "previous" in data else None,
        effective=data.get("effective", ""),
        path=path,
        digests=" ".join(data.get("digests", "").split()),
    )
    if problems := list(_problems(document, catalogue, path)):
        raise InvalidInput(problems)
    return catalogue


def may_follow_another(path: Path) -> bool:
    """Whether a catalogue may have `previous`; far cheaper than reading it."""
    try:
        return bool(re.search(rb"\x00|previous[\"']?\s*:", path.read_bytes()))  # NULs mean UTF-16
    except OSError:
        return True


def _rule(edition: str, number: str, data: dict[str, Any]) -> Rule:
    return Rule(
        edition,
        number,
        gist=data.get("gist", ""),
        documented=True,
        why=data.get("untestable", ""),
        current=tuple(data.get("current", ())),
        change=data.get("change"),
        change_note=data.get("change_note", ""),
        untested=data.get("untested", False),
    )


def _example(edition: str, data: dict[str, Any]) -> Example:
    current = data.get("current", "")
    return Example(
        data["id"], edition, data["rule"], current, data["kind"], data["gist"], data.get("why", "")
    )


def _revision(data: dict[str, Any]) -> Revision:
    changed, removed, added = (
        frozenset(data.get(key, "").split()) for key in ("changed", "removed", "added")
    )
    return Revision(
        data["edition"], data.get("renumbered", {}), changed, removed, added, data.get("reviewed", {})
    )


def _problems(document: Document, catalogue: Catalogue, path: Path) -> Iterator[Problem]:
    """What the schema can't check."""
    data = document.data
    if catalogue.edition != path.stem:
        message = f"this is edition {catalogue.edition}, so name the file {catalogue.edition}.yaml"
        yield document.problem(data, "edition", message)
    for key, section in data["sections"].items():
        for number in section["rules"].split():
            if not (number.startswith(key) and _NUMBER.fullmatch(number)):
                yield document.problem(
                    section, "rules", f"{quoted(number)} is no rule number of section {key}"
                )
    unlisted = "is not among the rules in `sections`; correct it or list it there"
    for key in ("documented", "gists"):
        for number in data.get(key, ()):
            if number not in catalogue.numbers and section_of(number) != "MTR":
                yield document.problem(data[key], number, f"{number} {unlisted}", at_key=True)
    seen = set()
    for example in data.get("examples", ()):
        if example["rule"] not in catalogue:
            yield document.problem(example, "rule", f"{example['rule']} {unlisted}")
        if example["id"] in seen:
            yield document.problem(example, "id", f"two examples have the id {example['id']}; rename one")
        seen.add(example["id"])
    if revision := catalogue.previous:
        previous = data["previous"]
        if revision.edition >= catalogue.edition:
            yield document.problem(previous, "edition", f"name an edition before {catalogue.edition}")
        for number in revision.reviewed:
            if number not in revision.changed:
                message = (
                    f"{number} is not among the rules in `changed`; give its number in {revision.edition}"
                )
                yield document.problem(previous["reviewed"], number, message, at_key=True)
        for old, new in revision.renumbered.items():
            if new not in catalogue.numbers:
                yield document.problem(previous["renumbered"], old, f"{new} {unlisted}")


def catalogue_text(catalogue: Catalogue) -> str:
    """The YAML that `read_catalogue` reads back as this catalogue."""
    return "\n".join(_lines(catalogue)) + "\n"


def _lines(catalogue: Catalogue) -> Iterator[str]:
    yield "# Rule numbers, and gists in the suite's own words. Where they differ, the official text decides."
    yield "format: 1"
    yield from _fields(
        "",
        edition=catalogue.edition,
        effective=catalogue.effective,
        current_edition=catalogue.current_edition,
    )
    if catalogue.previous:
        yield from _revision_lines(catalogue.previous)
    if catalogue.documented:
        yield "\ndocumented:"
    for rule in catalogue.documented:
        fields = list(_fields("    ", gist=rule.gist, untestable=rule.why, current=rule.current))
        fields += _fields("    ", change=rule.change, change_note=rule.change_note)
        fields += ["    untested: true"] if rule.untested else []
        yield "\n".join([f'  "{rule.number}":', *fields]) if fields else f'  "{rule.number}": {{}}'
    if gists := {rule.number: rule.gist for rule in catalogue.described.values() if not rule.documented}:
        yield "\ngists:"
        yield from (f'  "{number}": {_quote(gist)}' for number, gist in gists.items())
    if catalogue.examples:
        yield "\nexamples:"
    for example in catalogue.examples:
        yield f"  - id: {example.id}"
        yield from _fields("    ", rule=example.rule, current=example.current, kind=example.kind)
        yield from _fields("    ", gist=example.gist, why=example.why)
    yield "\nsections:"
    for section, title in sorted(catalogue.sections.items()):
        yield f'  "{section}":\n    title: {_quote(title)}'
        yield _numbers(
            "    ", "rules", (number for number in catalogue.numbers if number.startswith(section))
        )
    if catalogue.digests:
        yield "\n# For `mtgconform edition import`. No text can be read back from these.\ndigests: >-"
        yield from (f"  {digest}" for digest in catalogue.digests.split())


def _revision_lines(revision: Revision) -> Iterator[str]:
    yield f'\nprevious:\n  edition: "{revision.edition}"'
    yield _numbers("  ", "changed", revision.changed)
    yield _numbers("  ", "removed", revision.removed)
    yield _numbers("  ", "added", revision.added)
    if revision.renumbered:
        yield "  renumbered:"
    for old in sorted(revision.renumbered, key=sort_key):
        yield f'    "{old}": "{revision.renumbered[old]}"'
    if revision.reviewed:
        yield "  reviewed:"
    for old in sorted(revision.reviewed, key=sort_key):
        yield f'    "{old}": {_quote(revision.reviewed[old])}'


def _fields(indent: str, **fields: str | tuple[str, ...] | None) -> Iterator[str]:
    return (f"{indent}{key}: {_quote(value)}" for key, value in fields.items() if value)


def _numbers(indent: str, key: str, numbers: Iterable[str]) -> str:
    """Numbers as one text, since thousands of YAML nodes would slow every start."""
    text = " ".join(sorted(numbers, key=sort_key))
    deeper = f"{indent}  "
    rows = textwrap.wrap(text, _WIDTH, initial_indent=deeper, subsequent_indent=deeper)
    return "\n".join([f"{indent}{key}: >-", *rows]) if rows else f'{indent}{key}: ""'


def _quote(value: str | tuple[str, ...]) -> str:
    """JSON is YAML, once the characters that YAML can't hold as they are have been escaped."""
    text = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", text)
