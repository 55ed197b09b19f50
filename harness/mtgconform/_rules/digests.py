"""What a catalogue keeps of each rule's text, so that the next edition can be compared with it.

Catalogues store these, so the way in which they are made must never change.
"""

import re
import struct
from base64 import b64encode
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

from .._errors import CommandError
from .._input import quoted
from .official import Rulebook

# A rule number anywhere, or a section's number after the word "rule" (elsewhere 100 is a quantity).
REFERENCE = re.compile(r"\b[0-9]{3}\.[0-9]+[a-z]{0,2}\b|(?:(?<=rule )|(?<=rules ))[0-9]{3}\b")
SKETCH_LENGTH = 24
_TYPOGRAPHY = str.maketrans(dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"') | dict.fromkeys("_®™", ""))
_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/"
_HASHES = struct.Struct(f">{SKETCH_LENGTH}H")
_WRITTEN = re.compile(rf"([0-9a-z.]+)([:=])(\S{{8}})(\S{{8}})(\S{{{SKETCH_LENGTH}}})")


class Digest(NamedTuple):
    #: It is a bare heading, such as `702.9. Flying`.
    heading: bool
    #: Of its words, whichever rules they refer to.
    words: str
    #: Of all of it, with its references and examples.
    whole: str
    #: A MinHash of its words and pairs of words: the more alike two rules, the more letters agree.
    sketch: str


def digests_of(book: Rulebook) -> dict[str, Digest]:
    digests = {}
    for number, text in book.rules.items():
        words = REFERENCE.sub("#", plain(text))
        digests[number] = Digest(
            "." not in text, short(words), short(plain(book.in_full(number))), _sketch(words)
        )
    return digests


def digests_text(digests: dict[str, Digest]) -> str:
    return " ".join(
        f"{number}{'=' if each.heading else ':'}{each.words}{each.whole}{each.sketch}"
        for number, each in digests.items()
    )


def read_digests(text: str, source: object) -> dict[str, Digest]:
    digests = {}
    for entry in text.split():
        if not (found := _WRITTEN.fullmatch(entry)):
            raise CommandError(
                f"{source}: {quoted(entry)} in `digests` is damaged; import that edition again with --force"
            )
        digests[found[1]] = Digest(found[2] == "=", found[3], found[4], found[5])
    return digests


def plain(text: str) -> str:
    """Without differences of typography."""
    return " ".join(re.sub(r"\s*(?:--|—)\s*", "—", text.translate(_TYPOGRAPHY)).replace("–", "-").split())


def short(text: str) -> str:
    return b64encode(blake2b(text.encode(), digest_size=6).digest()).decode()


def likeness(one: Digest, other: Digest) -> float:
    """An estimate, from 0 to 1, of the share of their terms that two rules have in common."""
    agreeing = sum(a == b for a, b in zip(one.sketch, other.sketch, strict=True)) / SKETCH_LENGTH
    return 2 * agreeing / (1 + agreeing)


def _sketch(text: str) -> str:
    words = re.findall(r"\w+", text.lower()) or [""]
    terms = {*words, *map(" ".join, pairwise(words))}
    hashes = [_HASHES.unpack(blake2b(term.encode(), digest_size=_HASHES.size).digest()) for term in terms]
    return "".join(_LETTERS[min(column) % len(_LETTERS)] for column in zip(*hashes, strict=True))
