"""Card names as people type them."""

import re
import unicodedata
from functools import lru_cache

_LOOK_ALIKES = str.maketrans(
    {"æ": "ae", "œ": "oe", "꞉": ":", "®": "", "™": ""}
    | dict.fromkeys("‘’‛ʼ`´′", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What two spellings of one name share: no case, accents, curly quotes or odd spaces."""
    name = name.casefold()
    if not name.isascii() or "`" in name:
        letters = unicodedata.normalize("NFKD", name.translate(_LOOK_ALIKES)).casefold()
        name = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
        name = name.translate(_LOOK_ALIKES)
    return " ".join(name.split())


def slug(name: str) -> str:
    """The stem of a card's file: `ring-of-maruf`."""
    return re.sub(r"[\W_]+", "-", fold(name).replace("'", "")).strip("-") or "card"
