"""From a file's bytes to text with one kind of line end and one kind of space."""

import json
import os
import re
import unicodedata
from pathlib import Path

from .problems import InvalidInput, Problem

_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")
_BLANK_LINE = re.compile(r"^[ \t]+$", re.MULTILINE)
# What YAML forbids, and what it would take for a line end although editors don't.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def read_bytes(path: Path, most: int) -> bytes:
    """The file's content, or enough of it to show that it is longer than `most`."""
    try:
        with path.open("rb") as file:
            # Asking for the whole limit would allocate it, for every small file.
            return file.read(min(os.fstat(file.fileno()).st_size or most, most) + 1)
    except OSError as error:
        raise InvalidInput([Problem(str(path), 1, 1, f"cannot read the file: {error.strerror}")]) from error


def decode(content: bytes | str, path: str, most: int) -> str:
    if len(content) > most:
        message = f"the file is over the limit of {most // 1024:,} KB; split it or shorten it"
        raise InvalidInput([Problem(path, 1, 1, message)])
    text = _unix(content.removeprefix("\ufeff") if isinstance(content, str) else _decoded(content, path))
    if not text.isascii():
        text = unicodedata.normalize("NFC", _NO_BREAK_SPACE.sub(" ", text))
    if "\t" in text:
        text = _BLANK_LINE.sub("", text)
    if found := _FORBIDDEN.search(text):
        if found[0] == "\x00":
            message = "a NUL byte: this is not text; save it as plain text in UTF-8"
        else:
            message = f"an invisible control character (U+{ord(found[0]):04X}); delete it"
        raise _after(text[: found.start()], path, message)
    return text


def _decoded(content: bytes, path: str) -> str:
    encoding = json.detect_encoding(content)  # UTF-8, -16 or -32, as YAML has them too
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        content = error.object
        byte = content[error.start : error.start + 1]
        if encoding.startswith("utf-8"):
            letter = byte.decode("cp1252", errors="ignore")
            guess = f" (it is `{letter}` in Windows-1252, or cp1252)" if letter else ""
            cause = f"the byte 0x{byte.hex().upper()} is not UTF-8{guess}"
        else:
            cause = f"the file starts as {encoding[:6].upper()} but is damaged here"
        before = _unix(content[: error.start].decode(encoding, errors="replace"))
        raise _after(before, path, f"{cause}; save the file as UTF-8") from None


def _unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _after(before: str, path: str, message: str) -> InvalidInput:
    return InvalidInput([Problem(path, before.count("\n") + 1, len(before) - before.rfind("\n"), message)])
