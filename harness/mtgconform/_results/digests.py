"""The digest of a game, by which a changed case is told from a changed engine.

Baselines store it, so a game that has not changed must keep its digest in every later release.
"""

import hashlib
import re
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from .._cases.default_library import owners_of
from .._cases.model import Case, Game

_encode = msgspec.json.Encoder(order="deterministic").encode
_encode_facts = lru_cache(maxsize=4096)(_encode)  # most cards are in many cases
# Where a step stands in its file, and the remark on why a refusal needs no control.
_NOT_PLAYED = re.compile(rb',"(?:line":\d+|no_control":"(?:[^"\\]|\\.)*")')
_LENGTH = 12


def digests_of(case: Case, game: Game) -> dict[str, str]:
    """By edition: of the position, the steps and the facts of the cards."""
    cards = game.position.cards
    position = replace(game.position, cards=cards[: case.listed])
    played = _encode((position, owners_of(cards[case.listed :]), case.labels))
    played += _NOT_PLAYED.sub(b"", _encode(game.steps))
    return {
        edition: hashlib.sha256(b"".join([played, *map(_encode_facts, facts)])).hexdigest()[:_LENGTH]
        for edition, facts in case.facts.items()
    }
