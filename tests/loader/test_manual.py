"""docs/case-format.md keeps up with the schema."""

import json
import re

from mtgconform._cases.suite import parse_case
from mtgconform._paths import SCHEMAS
from support.manuals import page, words_of

MANUAL = page("docs/case-format.md")


def test_its_first_example_is_a_valid_case():
    example = MANUAL.split("```yaml\n")[1].partition("```")[0]
    assert len(parse_case(example).games[0].steps) == 4


def test_it_shows_every_key_and_value_of_the_schema():
    shown = set(re.findall(r"[\w-]+", " ".join(re.findall("`+([^`]+)`+", MANUAL))))
    schema = json.loads((SCHEMAS / "case.schema.json").read_bytes())
    assert set(words_of(schema)) - shown == {"blue", "black", "green"}
