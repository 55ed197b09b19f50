"""Reading files within a limit, and writing them so that a crash never leaves half of one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ._errors import CommandError

MB = 2**20


def read_at_most(path: Path, most: int) -> bytes:
    """Raises `CommandError` for a file that can't be read, or is longer than `most` bytes."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            if size <= most and len(content := file.read((size or most) + 1)) <= most:
                return content
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    raise CommandError(f"{path} is over the limit of {most // MB:,} MB for its kind of file")


def own_stream(path: Path) -> int | None:
    """1 or 2 if this is our own stdout or stderr under a name, such as /dev/stdout."""
    for number in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(number)):
                return number
    return None


def is_stream(path: Path) -> bool:
    """Whether it is something to write to and not to replace: a pipe, a device or our own output."""
    return (path.exists() and not path.is_file()) or own_stream(path) is not None


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` with `content` in one step, making its folder if need be."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    try:
        if is_stream(path):
            number = own_stream(path)
            with open(number or path, "wb", closefd=not number) as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except BrokenPipeError:
        pass  # its reader has seen enough
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until no other process is updating a file. The lock is on its folder, as the file is replaced."""
    import fcntl  # which Windows lacks

    folder = Path(os.path.realpath(path)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
        fcntl.flock(handle, fcntl.LOCK_EX)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
    try:
        yield
    finally:
        os.close(handle)


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:50]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
