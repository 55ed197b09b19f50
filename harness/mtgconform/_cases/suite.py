"""Loading cases, one at a time, so that a suite of any size fits in memory."""

import hashlib
from collections.abc import Iterable, Iterator
from copy import copy
from pathlib import Path

from .._errors import CommandError
from .._input import Document, InvalidInput, Problem, parse_yaml, read_yaml
from .._paths import CASES
from .build import build_case
from .discovery import discover, is_misnamed, looks_like_baseline, looks_like_card, mentions
from .model import Case
from .sources import Sources


class Suite:
    """The cases under some paths; the bundled ones if there are none. `cards` is a bulk card file."""

    def __init__(self, paths: Iterable[Path] = (), cards: Path | None = None) -> None:
        self.paths = tuple(map(Path, paths))
        self.bundled = not self.paths
        self.files, self.data_files = discover(self.paths or [CASES])
        if not self.files and not self.data_files:
            raise CommandError(
                f"no case files (*.yaml, *.yml) in {', '.join(map(str, self.paths or [CASES]))}"
            )
        self._bulk = cards
        self._sources: dict[tuple[str, ...], Sources] = {}
        self._digest: str | None = None

    def __iter__(self) -> Iterator[Case]:
        """Each valid case. After the last, `InvalidInput` is raised if any file was not valid."""
        problems: dict[Problem, None] = {}  # a bad card file is found once by every case that uses it
        first_use: dict[str, Path] = {}
        digests: list[str] = []
        for path in self.files:
            try:
                document = self._read(path)
                if (other := first_use.setdefault(document.data["id"], path)) is not path:
                    problems[_duplicate(document, other)] = None
                case = build_case(document, self.sources(path))
            except InvalidInput as error:
                if not looks_like_baseline(path):
                    problems |= dict.fromkeys(error.problems)
                continue
            if other is path:
                digests.append(case.digest)
                yield case
        if problems:
            raise InvalidInput(problems)
        self._digest = digest_of(digests)

    @property
    def digest(self) -> str:
        """Changes with what any case says, and not with where its file is. Free after a full pass."""
        if self._digest is None:
            return digest_of(case.digest for case in self)
        return self._digest

    def mentioning(self, names: Iterable[str]) -> "Suite":
        """The part of it whose files have one of these ids or rule numbers somewhere in their text."""
        words = {name.removeprefix("MTR ").lower().encode(errors="replace") for name in names}
        part = copy(self)
        part.files, part._digest = [path for path in self.files if mentions(path, words)], None
        return part

    def load(self, path: Path) -> Case:
        """One case, or `InvalidInput`."""
        return build_case(self._read(path), self.sources(path))

    def _read(self, path: Path) -> Document:
        if is_misnamed(path) and path not in self.paths:
            message = "this reads as a case, but its name does not end in .yaml; rename it or move it away"
            raise InvalidInput([Problem(str(path), 1, 1, message)])
        try:
            return read_yaml(path, "case")
        except InvalidInput:
            if not looks_like_card(path):
                raise
        message = (
            "this reads as a card, which is found only directly in a folder named `cards`; move it there"
        )
        raise InvalidInput([Problem(str(path), 1, 1, message)])

    def sources(self, path: Path) -> Sources:
        """The catalogues and cards that a file can draw on."""
        folder = path.parts[:-1]
        if folder not in self._sources:
            self._sources[folder] = Sources.beside(path, self._bulk)
        return self._sources[folder]


def _duplicate(document: Document, other: Path) -> Problem:
    message = f"duplicate id `{document.data['id']}`, which {other} has too; give each case its own"
    return document.problem_at(["id"], message)


def digest_of(case_digests: Iterable[str]) -> str:
    return hashlib.sha256("".join(sorted(case_digests)).encode()).hexdigest()


def load_case(path: Path, cards: Path | None = None) -> Case:
    """The case in one file, or `InvalidInput`."""
    return build_case(read_yaml(path, "case"), Sources.beside(path, cards))


def parse_case(content: str | bytes, path: Path = Path("case.yaml"), cards: Path | None = None) -> Case:
    """The case that a file at `path` would hold if this were its content."""
    return build_case(parse_yaml(content, path, "case"), Sources.beside(path, cards))
