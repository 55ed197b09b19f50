"""The HTML report: one file that needs no network.

The file holds the results as compressed JSON, and a script that draws the view that the address names.
The script sets text only as text, and never parses markup.
"""

import base64
import gzip
import hashlib
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from ..._results.model import Results
from ..._results.scores import rule_score
from ..._text import one_line
from ..matrix import Matrix
from .content import content

_STYLES = ("base.css", "lists.css", "case.css")
_SCRIPTS = ("parts.js", "overview.js", "rules.js", "search.js", "table.js", "case.js", "router.js")


def html(runs: Sequence[Results], arguments: Sequence[Sequence[str]] = ()) -> str:
    """`arguments` has, for each run, the flags that start its engine again."""
    matrix = Matrix(runs, arguments)
    script = "".join(map(_read, _SCRIPTS))
    scores = (f"{one.label}: {rule_score(matrix.compared_rules(one))} rules pass." for one in matrix.columns)
    return Template(_read("page.html")).substitute(
        names=escape(one_line(", ".join(column.label for column in matrix.columns))),
        scores=escape(one_line(" ".join(scores))),
        style="".join(map(_read, _STYLES)),
        data=base64.b64encode(gzip.compress(content(matrix), compresslevel=6, mtime=0)).decode(),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _read(name: str) -> str:
    return files(__name__).joinpath("assets", name).read_text(encoding="utf-8")
