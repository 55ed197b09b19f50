"""Which games a run plays, and their results as a whole. `run` and the pytest plugin share it."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from importlib.metadata import version

from msgspec.structs import replace

from .._cases.suite import Suite
from .._errors import CommandError
from .._paths import CASES
from .._results import model
from .._results.scores import NO_SCORES, scored
from .._rules.catalogues import Catalogues
from .census import Census
from .citations import Citation, citations_of
from .games import story_of
from .jobs import pack, unpack
from .selection import Wanted, is_named, portable


class Plan:
    """Call `load`, and then `choose` once the engine has named its editions."""

    def __init__(self, wanted: Wanted, suite: Suite | None = None, near: Catalogues | None = None) -> None:
        self.wanted = wanted
        self._catalogues = near or wanted.catalogues
        self.suite = suite or Suite(wanted.paths, wanted.cards)
        if wanted.is_narrow:
            names = [name.partition("/")[0] for name in (*(wanted.ids or wanted.rules), *wanted.skips)]
            self.suite = self.suite.mentioning(self._catalogues.with_former_numbers(names))
        self.editions = wanted.editions
        self.games: dict[str, Citation] = {}  # all that were loaded
        self.packed: dict[str, bytes] = {}  # the case of each wanted game
        self.sources: dict[str, tuple[str, str]] = {}  # each case's path and digest, by its id
        self._digest = ""

    def load(self, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        """Raises `CommandError` for an invalid case, or for a path, id or rule that matches nothing."""
        for count, case in enumerate(self.suite, 1):
            for game, citation in zip(case.games, citations_of(case), strict=True):
                self.games[game.id] = citation
                if self.wanted.selects(citation, citation.rules):
                    self.packed[game.id] = pack(case, game)
            self.sources[case.id] = case.path, case.digest
            progress(count, len(self.suite.files))
        self._digest = self.suite.digest
        self._check_names()
        self.choose(self.editions)

    def choose(self, editions: tuple[str, ...], on_request: tuple[str, ...] = ()) -> None:
        """Raises `CommandError` if these editions leave nothing to play, or nothing for a `--rule`."""
        self.editions, wanted = editions, self.wanted
        for edition in editions:
            if edition not in self._catalogues:
                raise CommandError(self._catalogues.missing_edition(edition))
        under = f" under edition {' or '.join(editions)}" if editions else ""
        cited = {n for game in self.games.values() for one in self._selected(game) for n in game.rules[one]}
        others = {edition for game in self.games.values() for edition in game.rules}.intersection(on_request)
        if others and not wanted.editions:
            under += f"; the engine also plays {max(others)} if you add --edition {max(others)}"
        # The report on the bundled suite says why no game can show these.
        books = [self._catalogues[edition] for edition in editions or self._catalogues.editions]
        moot = {rule.number for book in books for rule in book.documented if not rule.testable}
        answered = cited | moot if cited and not wanted.paths and not wanted.ids else cited
        unmatched = [rule for rule in wanted.rules if not Wanted(rules=(rule,)).takes_rules(answered)]
        if not self.games and wanted.paths:
            raise CommandError("nothing to run: there are no cases there")
        if unmatched and (not cited or not wanted.standing.issuperset(unmatched)):
            raise CommandError(f"nothing to run: no case cites {' or '.join(unmatched)}{under}")
        if not cited:
            of = f" of the profile {' or '.join(wanted.profiles)}" if wanted.profiles else ""
            raise CommandError(f"nothing to run: there is no case{of}{under}")
        if not any(map(self._played, self.games.values())):
            raise CommandError("nothing to run: every game is skipped")

    def to_play(self) -> list[tuple[str, str]]:
        """Each game of this shard, with each of its editions."""
        games = (self.games[id] for id in self.packed if self.wanted.in_shard(id))
        return [(game.id, edition) for game in games for edition in self._played(game)]

    def results(
        self,
        engine: model.Engine,
        played: Iterable[model.Result],
        *,
        complete: bool,
        every_story: bool = True,
    ) -> model.Results:
        """Telling stories takes time, and the terminal needs only those of the games that did not pass."""
        results = tuple(played)
        selected = [game for game in self.games.values() if self._selected(game)]
        census = Census(
            self.wanted, self._catalogues, self.editions, self.suite.files, self.games.values(), selected
        )
        told = {result.case for result in results if every_story or result.verdict in ("fail", "error")}
        skipped = [
            model.Skipped(case=game.id, edition=edition, rules=() if game.contested else game.rules[edition])
            for game in sorted(selected, key=lambda game: game.id)
            for edition in self._selected(game)
            if self.wanted.skips_game(game, edition)
        ]
        others = sorted(id for id in self.packed if not self._selected(self.games[id]))
        unplayed = tuple(filter(self._was_asked_for, others))
        selection = self.wanted.selection(self.editions)
        return scored(
            model.Results(
                format=model.FORMAT,
                engine=engine,
                suite=model.Suite(version=version("mtgconform"), digest=self._digest),
                selection=replace(selection, unplayed=unplayed, other_editions=len(others)),
                complete=complete,
                scores=NO_SCORES,
                results=results,
                rules=census.rules(),
                examples=census.examples(),
                cases=tuple(map(self._story, sorted(told))),
                skipped=tuple(skipped),
            )
        )

    def _story(self, id: str) -> model.CaseStory:
        case = unpack(self.packed[id])
        return story_of(replace(case, path=self.sources[case.id][0]), case.games[0])

    def _selected(self, game: Citation) -> list[str]:
        """The editions in which the run, all its shards together, plays or skips this game."""
        return self.wanted.selects(game, self.editions or game.rules)

    def _played(self, game: Citation) -> list[str]:
        return [edition for edition in self._selected(game) if not self.wanted.skips_game(game, edition)]

    def _was_asked_for(self, id: str) -> bool:
        """The bundled suite has games of every edition, and nobody expects an engine to play them all."""
        wanted, game = self.wanted, self.games[id]
        if any(wanted.skips_game(game, edition) for edition in game.rules):
            return False
        if wanted.ids or wanted.editions or not wanted.paths:
            return bool(wanted.ids)
        path = self.sources[id.partition("/")[0]][0]
        return not portable(path)[1] or any(str(named) == path != str(CASES) for named in wanted.paths)

    def _check_names(self) -> None:
        wanted = self.wanted
        for path in wanted.paths:
            if len(wanted.paths) > 1 and path.is_dir():
                Suite([path])  # which refuses a folder with nothing in it
        for name in (*wanted.ids, *(name for name in wanted.skips if name not in wanted.standing)):
            if not any(is_named(game, game.rules, name) for game in self.games.values()):
                ids = [game.id for case in Suite() for game in case.games] if wanted.is_narrow else self.games
                known = {*ids, *(id.partition("/")[0] for id in ids)}
                nearest = get_close_matches(name, known, n=1, cutoff=0.75)
                what = (
                    "no such file, folder or case id" if name in wanted.ids else "no game to skip matches it"
                )
                raise CommandError(f"{name}: {what}{f'; did you mean {nearest[0]}?' if nearest else ''}")
