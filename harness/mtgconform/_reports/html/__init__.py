"""The HTML report: one file that needs no network.

All markup is made here, by templates that escape every value. The script only filters, shows and copies it.
"""

import base64
import hashlib
import re
from collections.abc import Sequence
from importlib.resources import files
from urllib.parse import quote

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from ..._results import tallies
from ..._results.model import Results
from ..._results.scores import rule_score
from ..._text import counted, printable
from .. import failures, wording
from ..matrix import Matrix
from .cases import cases_of
from .seating import seating

_STYLES = ("base.css", "matrix.css", "case.css")
_SIGNS = {
    "pass": "✓",
    "fail": "✗",
    "error": "!",
    "blocked": "⊘",
    "partial": "◐",
    "incomplete": "…",
    "unsupported": "○",
    "untested": "?",
    "untestable": "–",
}


def html(runs: Sequence[Results]) -> str:
    matrix = Matrix(runs)
    script = _read("assets", "page.js")
    environment = _environment()
    environment.globals.update(
        matrix=matrix,
        places={column: place for place, column in enumerate(matrix.columns)},
        listed_rules={(rule.edition, rule.number) for run in runs for rule in run.rules},
        game_numbers={(row.game.case, row.game.edition): n for n, row in enumerate(matrix.games)},
    )
    page = environment.get_template("page.html").render(
        cases=cases_of(matrix),
        style=Markup("".join(_read("assets", name) for name in _STYLES)),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return printable(page)


def _template(name: str) -> str:
    """Without its indentation, which would only swell the page."""
    return re.sub(r"(?m)^ +", "", _read("templates", name))


def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_template), autoescape=True, trim_blocks=True, undefined=StrictUndefined
    )
    environment.filters.update(counted=counted, percent=wording.percent, fragment=_fragment, web=_web_address)
    environment.globals.update(
        SIGNS=_SIGNS,
        failures=failures,
        wording=wording,
        tallies=tallies,
        rule_score=rule_score,
        seating=seating,
    )
    return environment


def _read(folder: str, name: str) -> str:
    return files(__name__).joinpath(folder, name).read_text(encoding="utf-8")


def _fragment(text: str) -> str:
    """Fit for both an `id` and the link to it."""
    return quote(text, errors="backslashreplace")


def _web_address(text: str) -> bool:
    return re.fullmatch(r"https?://[!-~]+", text) is not None
