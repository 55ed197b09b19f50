"""GitHub's workflow commands, which put each new failure on the run's page and beside its line."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from .._results.model import Results
from .._text import counted, one_line
from .failures import alike, is_known, is_news
from .wording import account, by_edition, citation

_LONGEST = 4096  # the runner cuts a message here


def annotations(run: Results) -> Iterator[str]:
    if run.gate and not run.gate.holds:  # first, since GitHub shows only ten errors of a step
        yield _command("error", run.gate.breaches, title="mtgconform: the gate does not hold")
    stories = {story.id: story for story in run.cases}
    for games in alike(filter(is_news, run.results)):
        game, story = games[0], stories.get(games[0].case)
        place = {}
        if story and not story.bundled:  # a bundled file is not in the user's repository
            place = {"file": _in_workspace(story.file), "line": str((game.step or story).line)}
        lines = [f"{game.case}: {story.title}" if story else game.case, *account(game)]
        rules = f"Rule {citation(games)}" if by_edition(games) else "Charged to no rule"
        yield _command("error", lines, **place, title=f"{rules}: {game.verdict}")

    scored = [game for game in run.results if not game.contested]
    profile = " and ".join(run.selection.profiles)
    summary = [f"{run.scores.rules} {f'{profile} ' if profile else ''}rules pass."]
    if known := sum(is_known(game) and game.verdict != "unsupported" for game in scored):
        summary.append(f"{counted(known, 'known failure')}.")
    if better := [game for game in scored if game.verdict == "pass" and game.baseline not in (None, "pass")]:
        summary.append(f"{counted(len(better), 'game')} did better than the baseline: {citation(better)}.")
    yield _command("notice", summary, title=f"mtgconform: {run.engine.name} {run.engine.version}".strip())


def _command(level: str, lines: Iterable[str], /, **properties: str) -> str:
    fields = ",".join(
        f"{name}={_escaped(one_line(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    message = "\n".join(map(one_line, lines))[:_LONGEST]
    return f"::{level} {fields}::{_escaped(message)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")


def _in_workspace(file: str) -> str:
    """GitHub wants a path from the root of the repository, and the run may have been made below it."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    try:
        return Path(file).resolve().relative_to(Path(workspace).resolve()).as_posix() if workspace else file
    except (OSError, ValueError):
        return file
