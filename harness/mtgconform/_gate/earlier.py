"""An earlier run's results as the baseline of a later one, for `diff`."""

from pathlib import Path

from .._results.model import Result, Results
from .._run.citations import PROFILES
from .._run.selection import Wanted
from .baseline import Baseline
from .changes import entries_of
from .gate import name_in_baseline


def as_baseline(old: Results, new: Results) -> Baseline:
    """Without the games that the new run left out on purpose, which the two selections show."""
    ours, theirs = new.selection, old.selection
    wanted = Wanted(ids=ours.ids, rules=ours.rules)
    files = {story.id: Path(story.file) for story in old.cases}
    paths = [Path(path) for path in ours.paths if path not in ours.ids]
    earlier = [Path(path) for path in theirs.paths or ["cases"] if path not in theirs.ids]
    # Otherwise the cases have moved, and a missing one is lost.
    is_part = paths and all(any(path.is_relative_to(root) for root in earlier) for path in paths)
    profiles = {story.id: {story.profile} for story in old.cases if story.profile}
    played = {result.case for result in new.results}

    def is_asked_for(game: Result) -> bool:
        file = files.get(game.case)
        elsewhere = is_part and file and not any(file.is_relative_to(path) for path in paths)
        may_be = profiles.get(game.case) or set(theirs.profiles or PROFILES)
        if ours.profiles and not may_be.issubset(ours.profiles):
            return False
        return wanted.takes_game(game.case) and wanted.takes_rules(game.rules) and not elsewhere

    kept = [game for game in old.results if game.case in played or is_asked_for(game)]
    return Baseline(entries_of(kept), engine=name_in_baseline(old.engine))
