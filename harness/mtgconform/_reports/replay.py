"""The command that plays a game again."""

import shlex
from collections.abc import Sequence

from .._results.model import CaseStory, Result
from .._text import one_line


def replay(alike: Sequence[Result], story: CaseStory | None, arguments: Sequence[str]) -> str:
    """`alike` is one game in one or more editions."""
    words = [alike[0].case]
    if story and not story.bundled:
        file = f"./{story.file}" if story.file.startswith("-") else story.file
        words = [file, *words] if "/" in story.id else [file]
    editions = [word for game in alike for word in ("--edition", game.edition)]
    return one_line(shlex.join(["mtgconform", "run", *words, *editions, *arguments]))
