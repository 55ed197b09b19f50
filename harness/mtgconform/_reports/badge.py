"""An SVG badge with an engine's score."""

import unicodedata
from html import escape

from .._results.model import Results, Score
from .._text import one_line

_LONGEST_NAME = 32
_PADDING = 6
# The least share of the rules for each colour. White text is legible on all of them.
_COLOURS = ((1.0, "#1a7f37"), (0.8, "#567d12"), (0.5, "#946800"), (0.25, "#bc4c00"), (0.0, "#cf222e"))
_GREY = "#6e7781"


def badge(run: Results) -> str:
    name = one_line(run.engine.name)
    label = f"mtgconform: {name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + '…'}"
    profile = one_line(" and ".join(run.selection.profiles))
    score = f"{run.scores.rules.passed}/{run.scores.rules.total} {f'{profile} rules'.strip()}"
    whole = run.complete and not run.selection.shard and not run.selection.rules
    if not whole or any(rule.status == "incomplete" for rule in run.rules):
        score += " (part of the suite)"
    left, right = _width(label), _width(score)
    spoken = escape(f"{label}, {score}")
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img" aria-label="{spoken}">
  <title>{spoken}</title>
  <clipPath id="round"><rect width="{left + right}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#round)">
    <rect width="{left}" height="20" fill="#444d56"/>
    <rect x="{left}" width="{right}" height="20" fill="{_colour(run.scores.rules)}"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    {_text(label, 0, left)}
    {_text(score, left, right)}
  </g>
</svg>
"""


def _colour(score: Score) -> str:
    if not score.total:
        return _GREY
    return next(colour for least, colour in _COLOURS if score.passed / score.total >= least)


def _text(text: str, start: int, width: int) -> str:
    fit = f'textLength="{width - 2 * _PADDING}" lengthAdjust="spacingAndGlyphs"'
    return f'<text x="{start + _PADDING}" y="14" {fit}>{escape(text)}</text>'


def _width(text: str) -> int:
    """Roughly, in 11px Verdana; `textLength` takes up the difference."""

    def of(letter: str) -> float:
        if letter in "mwMW" or unicodedata.east_asian_width(letter) in "WF":
            return 10.5
        return 4 if letter in "fijlrt .,:/()" else 6.8

    return round(sum(map(of, text))) + 2 * _PADDING
