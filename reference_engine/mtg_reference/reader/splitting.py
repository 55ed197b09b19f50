"""Splitting a line of rules text into words, symbols and punctuation."""

import re

_TOKEN = re.compile(
    r"""
      \{[^{}]+\}                                 # a symbol
    | [+-]?[0-9X*]+/[+-]?[0-9X*]+                # a size
    | [+-](?:[0-9]+|X)(?!\w)                     # a signed number
    | and/or | [0-9]+(?:,[0-9]{3})+
    | '(?:s|ve|re)(?!\w)                         # a possessive, or a verb cut short
    | \w+(?:-\w+|'(?!(?:s|ve|re)(?!\w))\w+)*      # a word
    | \S
    """,
    re.VERBOSE,
)
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "\xa0": " "})
_INNER_QUOTE = re.compile(r"""(?<= )'([{A-Z][^"]*?)([.,])'(?=[" ])""")
OPEN, CLOSE = "“", "”"


def split(text: str) -> list[str]:
    return _TOKEN.findall(text.translate(_TYPOGRAPHY))


def tokens_of(line: str) -> list[str]:
    """A quoted ability always ends in a full stop of its own, and the sentence round it keeps its mark."""
    words, quoting = split(_INNER_QUOTE.sub(r"‹\1›\2", line.translate(_TYPOGRAPHY))), False
    tokens: list[str] = []
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if word != '"':
            tokens += {"‹": [OPEN], "›": [".", CLOSE]}.get(word, [word])
        elif quoting := not quoting:
            tokens.append(OPEN)
        else:
            mark = tokens.pop() if tokens[-1] in ".," else ""
            goes_on = mark == "." and following[:1].islower()
            tokens += [".", CLOSE, *([mark] if mark and not goes_on else [])]
    return tokens
