"""Writing results as JSON, and reading them back."""

import io
from pathlib import Path

import msgspec

from .._errors import CommandError
from .._files import MB, read_at_most, write_atomically
from .model import FORMAT, Results

_LARGEST = 256 * MB


class _Format(msgspec.Struct):
    format: int


def encode_results(results: Results) -> bytes:
    """JSON with a line for each result, rule and case, so that two runs compare well with `diff`."""
    encode = msgspec.json.Encoder().encode
    text = io.BytesIO()
    for place, name in enumerate(results.__struct_fields__):
        value = getattr(results, name)
        text.write(b'%s\n"%s":' % (b"," if place else b"{", name.encode()))
        if isinstance(value, tuple) and value:
            text.writelines(b"%s\n %s" % (b"," if n else b"[", encode(row)) for n, row in enumerate(value))
            text.write(b"\n]")
        else:
            text.write(encode(value))
    text.write(b"\n}\n")
    return text.getvalue()


def write_results(path: Path, results: Results) -> None:
    write_atomically(path, encode_results(results))


def read_results(path: Path) -> Results:
    """Raises `CommandError` if the file is not the results of a run that this version can read."""
    data = read_at_most(path, _LARGEST).removeprefix(b"\xef\xbb\xbf")
    try:
        found = msgspec.json.decode(data, type=_Format).format
        if found > FORMAT:
            raise CommandError(
                f"{path} has results in format {found}, and this version reads up to {FORMAT}; "
                "upgrade mtgconform"
            )
        return msgspec.json.decode(data, type=Results)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CommandError(f"{path} is not a file written by `mtgconform run --json`: {error}") from error
