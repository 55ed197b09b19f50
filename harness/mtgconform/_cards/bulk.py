"""Card data as MTGJSON (AtomicCards) and Scryfall (Oracle Cards) publish it."""

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import IO, Any

import msgspec

from .._errors import CommandError
from .._spelling import fold, slug
from .faces import Face, card_facts
from .model import Card

_LARGEST_FILE = 2**30
_FIX = "give MTGJSON's AtomicCards or Scryfall's Oracle Cards file"
# These share names with real cards, or repeat them.
_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series", "reversible_card")

_SURELY_SMALL = 20_000_000
_UNREADABLE = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_NOT_DATA = (msgspec.DecodeError, ValueError)


class _AtomicCard(msgspec.Struct, rename="camel", gc=False):
    """One face of a card in MTGJSON."""

    name: str
    type: str
    face_name: str | None = None
    side: str | None = None
    layout: str = "normal"
    mana_cost: str | None = None
    colors: list[str] | None = None
    color_indicator: list[str] | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    keywords: list[str] | None = None
    text: str | None = None
    is_funny: bool | None = None


class _AtomicFile(msgspec.Struct):
    data: dict[str, msgspec.Raw]  # a run needs few of the 30,000, so each is decoded when it is asked for


class _ScryfallCard(msgspec.Struct, gc=False):
    """A card in Scryfall, or one of its `card_faces`."""

    name: str
    layout: str = "normal"
    type_line: str | None = None
    mana_cost: str | None = None
    colors: list[str] | None = None
    color_indicator: list[str] | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    keywords: list[str] | None = None
    oracle_text: str | None = None
    set_type: str | None = None
    card_faces: "list[_ScryfallCard] | None" = None


class _Entry(msgspec.Struct, gc=False):
    layout: str
    faces: list[Face]
    #: Joke and playtest cards reuse the names of real ones, which come first.
    funny: bool


#: What a file has under one name: in MTGJSON, its faces and any other card of that name.
_Listing = msgspec.Raw | _ScryfallCard


class BulkFile:
    """A bulk file, plain or compressed. It is read when a card is first looked up in it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def find(self, name: str) -> Card | None:
        """The card with this name: its front face's, or the whole `Front // Back`."""
        entry = self._best(self._index.get(fold(name), ()))
        return Card(card_facts(entry.faces, entry.layout), path=self.path) if entry else None

    @cached_property
    def names(self) -> list[str]:
        """Of the front face of each card that can be named."""
        return list({entry.faces[0].name: None for entry in map(self._best, self._index.values()) if entry})

    @cached_property
    def slugs(self) -> dict[str, str]:
        """The slug of each card's name, to the name."""
        return {slug(name): name for name in self.names}

    @property
    def _index(self) -> dict[str, list[_Listing]]:
        if isinstance(self._loaded, CommandError):
            raise CommandError(str(self._loaded))
        return self._loaded

    @cached_property
    def _loaded(self) -> dict[str, list[_Listing]] | CommandError:
        """The listings by folded name, or the error: a bad file of 150 MB is not read for every case."""
        index: dict[str, list[_Listing]] = {}
        try:
            with self._reading():
                for name, listing in _listings(_unpack(self.path)):
                    for spelling in dict.fromkeys((name, name.partition(" // ")[0])):
                        index.setdefault(fold(spelling), []).append(listing)
            has_cards = any(map(self._best, index.values()))
        except CommandError as error:
            return error
        return index if has_cards else CommandError(f"{self.path} has no cards; {_FIX}")

    def _best(self, listings: Iterable[_Listing]) -> _Entry | None:
        """Of those that share a name, a real card comes before a joke, and a whole card before a face."""
        with self._reading():
            cards = [entry for entry in map(_entry, listings) if entry and entry.layout not in _NOT_CARDS]
        return min(cards, key=lambda entry: (entry.funny, len(entry.faces)), default=None)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except _UNREADABLE as error:
            cause = getattr(error, "strerror", None) or error
            raise CommandError(f"cannot read {self.path}: {cause}") from None
        except _NOT_DATA as error:
            raise CommandError(f"{self.path} is not card data ({error}); {_FIX}") from None
        except MemoryError:
            raise CommandError(f"{self.path} does not fit in memory; {_FIX}") from None


def _unpack(path: Path) -> bytes:
    """The file's JSON. Its content tells the compression, since browsers rename and unpack downloads."""
    import filetype

    with path.open("rb") as file:
        opener = _OPENERS.get(filetype.guess_extension(file.peek()), nullcontext)
        with opener(file) as stream:
            data: bytes = stream.read(_SURELY_SMALL if file.seekable() else _LARGEST_FILE)
            if file.seekable() and len(data) == _SURELY_SMALL:
                # This unpacks without keeping, so an oversize file takes no memory.
                stream.seek(_LARGEST_FILE)
                if stream.read(1):
                    raise ValueError("it is over the limit of 1 GB")
                stream.seek(0)
                data = stream.read()
    return data.removeprefix(b"\xef\xbb\xbf")


def _json_in_zip(file: IO[bytes]) -> IO[bytes]:
    archive = zipfile.ZipFile(file)
    names = [name for name in archive.namelist() if name.lower().endswith((".json", ".jsonl"))]
    if not names:
        raise ValueError("the archive holds no JSON file")
    return archive.open(names[0])


_OPENERS: dict[str, Callable[[Any], Any]] = {
    "gz": gzip.open,
    "bz2": bz2.open,
    "xz": lzma.open,
    "zip": _json_in_zip,
}


def _listings(data: bytes) -> Iterator[tuple[str, _Listing]]:
    """Each with its name as published: `Front // Back`, even for a meld card, whose back is listed apart."""
    if re.match(rb'\s*\{\s*"(meta|data)"', data):
        yield from msgspec.json.decode(data, type=_AtomicFile).data.items()
        return
    if re.match(rb"\s*\[", data):
        cards = msgspec.json.decode(data, type=list[_ScryfallCard])
    else:
        cards = msgspec.json.Decoder(_ScryfallCard).decode_lines(data)
    for card in cards:
        if card.type_line is None and not card.card_faces:
            raise ValueError(f"{card.name!r} has no `type_line`")
        yield card.name, card


def _entry(listing: _Listing) -> _Entry | None:
    if isinstance(listing, _ScryfallCard):
        return _from_scryfall(listing)
    cards = msgspec.json.decode(listing, type=list[_AtomicCard])
    return _from_mtgjson(cards) if cards else None


def _from_mtgjson(cards: list[_AtomicCard]) -> _Entry:
    first = min(cards, key=lambda card: (card.layout in _NOT_CARDS, bool(card.is_funny), card.side or ""))
    sides = {card.side or "": card for card in reversed(cards) if card.layout == first.layout}
    own = [sides[side] for side in sorted(sides) if side] if first.side else [first]
    faces = [_face(card, card.face_name or card.name, card.type, card.text, card.keywords) for card in own]
    return _Entry(first.layout, faces, bool(first.is_funny))


def _from_scryfall(card: _ScryfallCard) -> _Entry:
    faces = [
        _face(face, face.name, face.type_line or "", face.oracle_text, card.keywords)
        for face in card.card_faces or [card]
    ]
    aftermath = card.layout == "split" and "Aftermath" in (card.keywords or ())  # a layout in MTGJSON
    return _Entry("aftermath" if aftermath else card.layout, faces, card.set_type in ("funny", "memorabilia"))


def _face(
    card: _AtomicCard | _ScryfallCard, name: str, type_line: str, text: str | None, keywords: list[str] | None
) -> Face:
    return Face(
        name=name,
        type_line=type_line,
        mana_cost=card.mana_cost or None,
        colors=card.colors,
        color_indicator=card.color_indicator or [],
        power=card.power,
        toughness=card.toughness,
        loyalty=card.loyalty,
        defense=card.defense,
        keywords=keywords or [],
        text=text or "",
    )
