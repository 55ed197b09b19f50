"""The commented case that `mtgconform new` writes, and the schema that its first line points to."""

import json
import os
import textwrap
from pathlib import Path
from urllib.parse import quote

from .._paths import SCHEMAS
from .._rules import Rule
from .._text import one_line

SCHEMA_NAME = "case.schema.json"
#: While a case has these notes, `validate` warns that it does not yet test the rule that it cites.
PLACEHOLDER_NOTES = "Replace this with your reasoning, once the game below is your own."
PLACEHOLDER_TITLE = "Say in one sentence what must happen"

_TEMPLATE = """\
# yaml-language-server: $schema={schema}
#
# Change the game below into yours, then check it:
#   mtgconform validate FILE    finds mistakes in the file
#   mtgconform explain FILE     plays it, and tells the game in words
#   mtgconform prove FILE       shows that it catches a wrong engine
format: 1
id: {id}
title: {title}
{gist}rules:
  {edition}: ["{number}"]
# source: https://example.org/where-the-ruling-is
notes: {notes}

# Alex's first main phase, with an empty stack. To start otherwise:
# game: {{turn: Bianca, step: upkeep, range: 1}}

# In turn order. Each has 20 life and a library of 20 Plains unless you say otherwise.
# Quote a name that has a comma or a colon: "Circle of Protection: Red".
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: [Runeclaw Bear]  # or in detail: {{card: Runeclaw Bear, tapped: true, as: bear}}

# Other steps: play, activate, attack, block, pass, concede, advance: {{turn: Bianca, step: upkeep}}.
# Add `refused: true` to an action that the rules forbid.
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Runeclaw Bear]
  - resolve: all
    # If a player is asked something during a step, answer it there:
    # choices:
    #   - {{by: Bianca, pick: [Runeclaw Bear]}}

  # Take these from the rules, not from what an engine says. Only what you name is compared.
  - expect:
      players:
        Bianca: {{life: 20}}
      cards:
        Runeclaw Bear: {{zone: graveyard}}
"""


def starting_case(id: str, title: str, rule: Rule, schema: Path, folder: Path) -> str:
    """The text of a new case that is to be saved in `folder`."""
    gist = textwrap.wrap(one_line(f"{rule.number}: {rule.gist}"), 100) if rule.gist else []
    # The editor reads the address up to the first space, and resolves it against the case's own.
    address = quote(os.fsencode(Path(os.path.relpath(schema, folder.resolve())).as_posix()))
    return _TEMPLATE.format(
        schema=address if address.startswith("../") else f"./{address}",
        id=id,
        title=json.dumps(one_line(title), ensure_ascii=False),
        gist="".join(f"# {line}\n" for line in gist),
        edition=rule.edition,
        number=rule.number,
        notes=PLACEHOLDER_NOTES,
    )


def find_schema(folder: Path) -> Path | None:
    """Our schema beside or above `folder`, within its repository, so that a link to it can be committed."""
    title = json.loads((SCHEMAS / SCHEMA_NAME).read_bytes())["title"]
    real = folder.resolve()
    for above in (real, *real.parents):
        for path in (above / SCHEMA_NAME, above / "schemas" / SCHEMA_NAME):
            if _title(path) == title:
                return path
        if (above / ".git").exists():
            break
    return None


def _title(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())["title"]
    except (OSError, ValueError, LookupError, TypeError):
        return None
