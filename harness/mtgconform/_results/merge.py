"""Joining the shards of a run into the results that one machine would have written."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from .._errors import CommandError
from .._text import plural
from .model import Results
from .scores import scored
from .stored import read_results

_MOST_NAMED = 10


def merge_files(paths: Sequence[Path]) -> Results:
    """Raises `CommandError` unless these are all the shards of one run, each once."""
    files: dict[int, Path] = {}
    shards: list[Results] = []
    count = 0
    for path in paths:
        results = read_results(path)
        if (shard := results.selection.shard) is None:
            raise CommandError(f"{path} is not a shard: its run had no --shard")
        if shard.index > shard.count:
            raise CommandError(f"{path} calls itself shard {shard.index}/{shard.count}, which can't be")
        shards.append(results)
        ours, theirs = _identity(results), _identity(shards[0])
        for what in ours:
            if ours[what] != theirs[what]:
                raise CommandError(
                    f"{paths[0]} and {path} are not shards of one run: they differ in {what} "
                    f"({theirs[what]} against {ours[what]})"
                )
        if shard.index in files:
            raise CommandError(f"{files[shard.index]} and {path} are both shard {shard.index}/{shard.count}")
        files[shard.index], count = path, shard.count
    if len(files) < count:
        first = range(1, min(count, len(files) + _MOST_NAMED) + 1)
        missing = [f"{index}/{count}" for index in first if index not in files]
        more = ", ..." if len(missing) < count - len(files) else ""
        raise CommandError(f"missing {plural('shard', len(missing))}: {', '.join(missing)}{more}")
    merged = replace(
        shards[0],
        selection=replace(shards[0].selection, shard=None),
        gate=None,
        complete=all(shard.complete for shard in shards),
        results=tuple(result for shard in shards for result in shard.results),
        cases=tuple(story for shard in shards for story in shard.cases),
    )
    _check_disjoint(merged)
    return scored(merged)


def _identity(results: Results) -> dict[str, str]:
    selection = results.selection
    return {
        "the number of shards": str(selection.shard and selection.shard.count),
        "the engine": f"{results.engine.name} {results.engine.version}",
        "the version of mtgconform": results.suite.version,
        "the suite's digest": results.suite.digest,
        "the paths": ", ".join(sorted(selection.paths)) or "the bundled suite",
        "the editions": ", ".join(selection.editions),
        "the rules": ", ".join(selection.rules) or "all",
        "the profiles": ", ".join(selection.profiles) or "all",
        "what they skip": ", ".join(selection.skips) or "nothing",
    }


def _check_disjoint(merged: Results) -> None:
    seen = set()
    for result in merged.results:
        if (result.case, result.edition) in seen:
            raise CommandError(f"the shards overlap: {result.case} ({result.edition}) is in them twice")
        seen.add((result.case, result.edition))
