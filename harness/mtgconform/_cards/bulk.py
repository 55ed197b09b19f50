"""Card data as MTGJSON (AtomicCards) and Scryfall (Oracle Cards) publish it."""

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Any

import msgspec

from .._errors import CommandError
from .faces import Face, card_facts
from .model import Card
from .names import fold, slug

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
    data: dict[str, list[_AtomicCard]]


class _AtomicKeys(msgspec.Struct):
    data: dict[str, msgspec.Raw]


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
    #: As published: `Front // Back`, even for a meld card, whose back is listed apart.
    name: str
    layout: str
    faces: list[Face]
    #: Joke and playtest cards reuse the names of real ones, which come first.
    funny: bool


class BulkFile:
    """A bulk file, plain or compressed. It is read when a card is first looked up in it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def find(self, name: str) -> Card | None:
        """The card with this name: its front face's, or the whole `Front // Back`."""
        if self._by_key and fold(name) not in self._keys:
            return None
        entry = self._by_its_key(fold(name)) or self._index.get(fold(name))
        return Card(card_facts(entry.faces, entry.layout), path=self.path) if entry else None

    def _by_its_key(self, folded: str) -> _Entry | None:
        """An ordinary card of an MTGJSON file. That spares decoding the other 30,000."""
        with suppress(*_NOT_DATA, KeyError):
            entry = _from_mtgjson(
                msgspec.json.decode(self._by_key[self._keys[folded]], type=list[_AtomicCard])
            )
            return (
                entry if entry.layout == "normal" and not entry.funny and fold(entry.name) == folded else None
            )
        return None

    @cached_property
    def _by_key(self) -> dict[str, msgspec.Raw]:
        with suppress(*_UNREADABLE, *_NOT_DATA, MemoryError):
            found = msgspec.json.decode(self._data, type=_AtomicKeys).data
            for first in islice(found.values(), 1):  # MTGJSON's other files have `data` too
                msgspec.json.decode(first, type=list[_AtomicCard])
            return found
        return {}

    @cached_property
    def _keys(self) -> dict[str, str]:
        """By the folded name of each card, and of each front face."""
        fronts = {fold(key.partition(" // ")[0]): key for key in self._by_key if " // " in key}
        return fronts | {fold(key): key for key in self._by_key}

    @cached_property
    def _data(self) -> bytes:
        return _unpack(self.path)

    @property
    def names(self) -> list[str]:
        """Of the front face of each card that can be named."""
        return list({entry.faces[0].name: None for entry in self._index.values()})

    @cached_property
    def slugs(self) -> dict[str, str]:
        """The slug of each card's name, to the name."""
        return {slug(entry.faces[0].name): entry.faces[0].name for entry in self._index.values()}

    @property
    def _index(self) -> dict[str, _Entry]:
        if isinstance(self._loaded, CommandError):
            raise CommandError(str(self._loaded))
        return self._loaded

    @cached_property
    def _loaded(self) -> dict[str, _Entry] | CommandError:
        """The index, or the error: a bad file of 150 MB is not read again for every case."""
        try:
            entries = [entry for entry in _entries(self._data) if entry.layout not in _NOT_CARDS]
        except _UNREADABLE as error:
            return CommandError(f"cannot read {self.path}: {getattr(error, 'strerror', None) or error}")
        except _NOT_DATA as error:
            return CommandError(f"{self.path} is not card data ({error}); {_FIX}")
        except MemoryError:
            return CommandError(f"{self.path} does not fit in memory; {_FIX}")
        self._by_key = {}  # the index serves from now on
        del self._data
        if not entries:
            return CommandError(f"{self.path} has no cards; {_FIX}")
        index: dict[str, _Entry] = {}
        for entry in sorted(entries, key=lambda entry: (entry.funny, len(entry.faces))):
            index.setdefault(fold(entry.faces[0].name), entry)
            index.setdefault(fold(entry.name), entry)
        return index


def _unpack(path: Path) -> bytes:
    """The file's JSON. Its content tells the compression, since browsers rename and unpack downloads."""
    import filetype

    with path.open("rb") as file:
        opener = _OPENERS.get(filetype.guess_extension(file.peek()), nullcontext)
        with opener(file) as stream:
            data: bytes = stream.read(_SURELY_SMALL if file.seekable() else _LARGEST_FILE)
            if file.seekable() and len(data) == _SURELY_SMALL:
                stream.seek(
                    _LARGEST_FILE
                )  # this unpacks without keeping, so an oversize file takes no memory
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


def _entries(data: bytes) -> Iterator[_Entry]:
    if re.match(rb"\s*\[", data):
        return map(_from_scryfall, msgspec.json.decode(data, type=list[_ScryfallCard]))
    if re.match(rb'\s*\{\s*"(meta|data)"', data):
        return map(_from_mtgjson, filter(None, msgspec.json.decode(data, type=_AtomicFile).data.values()))
    return map(_from_scryfall, msgspec.json.Decoder(_ScryfallCard).decode_lines(data))


def _from_mtgjson(cards: list[_AtomicCard]) -> _Entry:
    """A name's list holds its faces, and any other card that has the same name."""
    first = min(cards, key=lambda card: (card.layout in _NOT_CARDS, bool(card.is_funny), card.side or ""))
    sides = {card.side or "": card for card in reversed(cards) if card.layout == first.layout}
    own = [sides[side] for side in sorted(sides) if side] if first.side else [first]
    faces = [_face(card, card.face_name or card.name, card.type, card.text, card.keywords) for card in own]
    return _Entry(first.name, first.layout, faces, bool(first.is_funny))


def _from_scryfall(card: _ScryfallCard) -> _Entry:
    if card.type_line is None and not card.card_faces:
        raise ValueError(f"{card.name!r} has no `type_line`")
    faces = [
        _face(face, face.name, face.type_line or "", face.oracle_text, card.keywords)
        for face in card.card_faces or [card]
    ]
    aftermath = card.layout == "split" and "Aftermath" in (card.keywords or ())  # a layout in MTGJSON
    return _Entry(
        card.name, "aftermath" if aftermath else card.layout, faces, card.set_type in ("funny", "memorabilia")
    )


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
