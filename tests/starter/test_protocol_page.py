"""docs/protocol.md says what the code does."""

import json
import pkgutil
import re

import jsonschema

from mtgconform import protocol
from mtgconform._paths import SCHEMAS
from support.manuals import blocks, page, shell, words_of

PAGE = page("docs/protocol.md")
SCHEMA = json.loads((SCHEMAS / "protocol.schema.json").read_bytes())
MESSAGES = [
    json.loads(text) for text in re.split("^[<>] ", "".join(blocks(PAGE, "jsonl")), flags=re.MULTILINE)[1:]
]
REQUESTS, REPLIES = MESSAGES[::2], MESSAGES[1::2]


def quoted(text):
    return set(re.findall("`([^`\n]+)`", text))


def within(part, whole):
    if isinstance(part, dict):
        return all(key in whole and within(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        return all(any(within(item, other) for other in whole) for item in part)
    return part == whole


def test_its_examples_fit_the_schema():
    assert {request["type"] for request in REQUESTS} == {
        "hello",
        "start",
        "act",
        "answer",
        "observe",
        "describe",
    }
    for kind, messages in (("Request", REQUESTS), ("Reply", REPLIES)):
        validator = jsonschema.Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{kind}"})
        for message in messages:
            validator.validate(message)


def test_its_examples_are_a_real_conversation(tmp_path):
    (tmp_path / "requests").write_text("".join(f"{json.dumps(request)}\n" for request in REQUESTS))
    lines = shell("mtgconform serve < requests", tmp_path).stdout.splitlines()
    for shown, line in zip(REPLIES, lines, strict=True):
        assert within({key: shown[key] for key in shown.keys() - {"version"}}, json.loads(line)), line


def test_it_has_every_field_and_word_of_the_schema():
    words = set(words_of(SCHEMA))
    assert {"visible_to", "end-combat", "convoke"} < words
    assert words - quoted(PAGE) == set()


def test_it_names_exactly_the_public_python_api():
    table = PAGE.split("| Group | Names |")[1].split("\n\n")[0]
    assert quoted(table) == set(protocol.__all__)
    modules = {one.name for one in pkgutil.iter_modules(protocol.__path__) if one.name[0].isalpha()}
    assert {name for name in vars(protocol) if name[0].isalpha()} - modules == set(protocol.__all__)
    assert [name for name in modules if f"`mtgconform.protocol.{name}`" not in PAGE] == []
