"""What a run is asked to play: paths, case ids, editions, rules, profiles, skips and a shard."""

import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .._errors import CommandError
from .._input import suggestion
from .._paths import CASES
from .._results.model import Selection, Shard
from .._rules.catalogues import Catalogues
from .._rules.numbers import normalize, sort_key, takes_in
from ..protocol import Welcome
from .citations import PROFILES, Citation

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*(/[^/.]+)?")


def stable_hash(text: str) -> int:
    """The same number on every machine, in every version. Shards depend on it."""
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8])


def read_shard(text: str) -> Shard:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise CommandError(f"--shard takes I/N with I from 1 to N, such as 2/4, not {text!r}")
    return Shard(index=int(found[1]), count=int(found[2]))


def portable(path: str | Path) -> tuple[str, bool]:
    """A path that says nothing of this machine, and whether it is in the bundled suite."""
    real = os.path.realpath(path)
    bundled = f"{real}/".startswith(f"{CASES}/")
    shown = CASES.name + real.removeprefix(str(CASES)) if bundled else os.path.relpath(path)
    return os.fsencode(shown).decode(errors="replace"), bundled


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """Each part narrows the selection, and an empty one doesn't. With no `paths` it is the bundled suite."""

    paths: tuple[Path, ...] = ()
    ids: tuple[str, ...] = ()  # of cases, or `id/branch`
    editions: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    shard: Shard | None = None
    cards: Path | None = None
    profiles: tuple[str, ...] = ()
    skips: tuple[str, ...] = ()  # ids and rules
    standing: frozenset[str] = frozenset()  # rules and skips from settings, which may be for other paths

    @staticmethod
    def read(
        arguments: Sequence[str] = (),
        editions: Iterable[str] = (),
        rules: Iterable[str] = (),
        shard: str | None = None,
        cards: Path | None = None,
        profiles: Iterable[str] = (),
        skips: Iterable[str] = (),
        standing: Iterable[str] = (),
    ) -> "Wanted":
        """From the command line, where a PATH that is no file and looks like a case's id is taken as one."""
        ids = [text for text in arguments if _ID.fullmatch(text) and not os.path.lexists(text)]
        wanted = Wanted(
            paths=tuple(Path(text) for text in arguments if text not in ids),
            ids=tuple(dict.fromkeys(ids)),
            editions=tuple(sorted(set(editions))),
            rules=tuple(sorted({_rule_number(text) for text in rules}, key=sort_key)),
            shard=None if shard is None else read_shard(shard),
            cards=cards,
            profiles=tuple(sorted({read_profile(text) for text in profiles})),
            skips=tuple(sorted({read_skip(text) for text in skips})),
            standing=frozenset(standing),
        )
        for edition in wanted.editions:
            if edition not in wanted.catalogues:
                raise CommandError(wanted.catalogues.missing_edition(edition))
        return wanted

    @cached_property
    def catalogues(self) -> Catalogues:
        return Catalogues.for_paths(self.paths)

    @property
    def is_narrow(self) -> bool:
        """Whether it picks ids or rules from the bundled suite, of which only a part is then loaded."""
        return not self.paths and bool(self.ids or self.rules)

    def takes_game(self, game_id: str) -> bool:
        return not self.ids or game_id in self.ids or game_id.partition("/")[0] in self.ids

    def takes_rules(self, numbers: Iterable[str]) -> bool:
        return not self.rules or any(takes_in(rule, number) for number in numbers for rule in self.rules)

    def selects(self, game: Citation, editions: Iterable[str]) -> list[str]:
        """Those of these editions in which the game is selected, though it may then be skipped."""
        if not self.takes_game(game.id) or not self.takes_profile(game):
            return []
        return [one for one in editions if one in game.rules and self.takes_rules(game.rules[one])]

    def takes_profile(self, game: Citation) -> bool:
        return not self.profiles or game.profile in self.profiles

    def skips_game(self, game: Citation, edition: str) -> bool:
        return any(is_named(game, [edition], name) for name in self.skips)

    def in_shard(self, game_id: str) -> bool:
        """All the games of a case fall in the same shard."""
        shard = self.shard
        return not shard or stable_hash(game_id.partition("/")[0]) % shard.count == shard.index - 1

    def editions_of(self, welcome: Welcome) -> tuple[str, ...]:
        """The editions to play on this engine."""
        for edition in self.editions:
            if edition not in (*welcome.editions, *welcome.on_request):
                raise CommandError(
                    f"{welcome.name} does not implement edition {edition}; "
                    f"it asks to be judged by {', '.join(welcome.editions)}"
                )
        return self.editions or tuple(sorted(set(welcome.editions)))

    def editions_for(self, welcome: Welcome) -> tuple[str, ...]:
        """`editions_of`, each with a catalogue."""
        editions = self.editions_of(welcome)
        for edition in editions:
            if edition not in self.catalogues:
                raise CommandError(
                    f"{welcome.name} asks for an edition that mtgconform lacks: "
                    f"{self.catalogues.missing_edition(edition)}"
                )
        return editions

    def selection(self, editions: tuple[str, ...]) -> Selection:
        paths = sorted({*(portable(path)[0] for path in self.paths), *self.ids})
        return Selection(
            paths=tuple(paths),
            ids=tuple(sorted(self.ids)),
            editions=editions,
            rules=self.rules,
            shard=self.shard,
            profiles=self.profiles,
            skips=self.skips,
        )


def is_named(game: Citation, editions: Iterable[str], name: str) -> bool:
    """Whether `name` is the game's id, its case's id, or a rule that it cites in one of these editions."""
    if name in (game.id, game.id.partition("/")[0]):
        return True
    numbers = (number for edition in editions for number in game.rules[edition])
    return not name[:1].islower() and any(takes_in(name, number) for number in numbers)


def read_profile(text: str) -> str:
    if (name := text.strip().lower()) not in PROFILES:
        fix = "give each profile by itself" if "," in name else suggestion(name, PROFILES)
        raise CommandError(f"there is no profile {text!r}; {fix}")
    return name


def read_skip(text: str) -> str:
    return normalize(text) or text.strip()


def _rule_number(text: str) -> str:
    if (number := normalize(text)) is None:
        raise CommandError(f"--rule takes a rule or a section, such as 800.4a or 801, not {text!r}")
    return number
