"""The `--out` folder: the cases that were found, their cards, and the journal of an unfinished run."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from .._cards import slug
from .._cards.storage import card_text
from .._errors import CommandError
from .._files import MB, read_at_most, write_atomically
from .._outputs import check_writable
from ..protocol import CardFacts
from .drafts import Draft
from .model import ExploredCard

_STAMP = "# Written by mtgconform explore, which never overwrites a file that has been edited. {digest}\n"
_LARGEST_JOURNAL = 256 * MB


def digest_of(thing: object) -> str:
    return hashlib.sha256(msgspec.json.encode(thing)).hexdigest()[:12]


def write_case(folder: Path, draft: Draft) -> bool:
    """False if a person's version is there, and was left."""
    for facts in draft.facts:
        if facts.layout != "token" and draft.lists(facts.name):
            _write_unless_edited(folder / "cards" / f"{slug(facts.name)}.yaml", card_text(facts, {}))
    return _write_unless_edited(folder / f"{draft.id}.yaml", draft.text())


def _write_unless_edited(path: Path, text: str) -> bool:
    if path.exists():
        first, _, rest = read_at_most(path, _LARGEST_JOURNAL).decode(errors="replace").partition("\n")
        if f"{first}\n" != _STAMP.format(digest=digest_of(rest)):
            return False
    write_atomically(path, _STAMP.format(digest=digest_of(text)) + text)
    return True


class Journal:
    """A line for each card as it is done. Its name says which run it is of, so no other run takes it up."""

    def __init__(self, folder: Path, run: object) -> None:
        self._path = folder / f".unfinished-{digest_of(run)}.jsonl"
        self._is_new_folder = not folder.exists()
        check_writable("--out", self._path)

    def read(self) -> dict[str, ExploredCard]:
        """By the digest of the card's facts. A difference whose case is gone must be found again."""
        done = {}
        for line in read_at_most(self._path, _LARGEST_JOURNAL).splitlines() if self._path.exists() else ():
            with suppress(msgspec.DecodeError):  # a line that a crash cut short
                digest, card = msgspec.json.decode(line, type=tuple[str, ExploredCard])
                if not card.difference or (self._path.parent / card.difference.case).exists():
                    done[digest] = card
        return done

    def add(self, facts: CardFacts, card: ExploredCard) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(b"\n" + msgspec.json.encode((digest_of(facts), card)))
        except OSError as error:
            raise CommandError(f"cannot write {self._path}: {error.strerror}") from error

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()
            if self._is_new_folder:
                self._path.parent.rmdir()  # if nothing was found
