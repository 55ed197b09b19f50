"""What pytest's flags and the settings file ask for between them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from .._engines.spec import EngineSpec
from .._errors import CommandError
from .._gate.demands import read_min_score
from .._gate.gate import Gate
from .._gate.settings import Settings, find_settings
from .._outputs import Output
from .._run.selection import Wanted
from . import XDIST_KEY, is_asked


@dataclass(frozen=True, kw_only=True)
class Options:
    here: Path  # where pytest was started, or a remote worker's copy of that folder
    asked: bool  # whether any of our flags was given
    settings: Settings
    engine: EngineSpec
    gate: Gate
    wanted: Wanted  # but for the paths, which are pytest's business
    outputs: tuple[Output, ...]

    @staticmethod
    def read(config: pytest.Config) -> "Options":
        """Raises `CommandError`. Paths come out absolute, since a test may change the current folder."""
        flags = config.option
        here = config.invocation_params.dir / getattr(config, "workerinput", {}).get(XDIST_KEY, "")
        settings = find_settings(here)
        if not settings.file:
            settings = find_settings(config.rootpath)
        values = settings.values

        def path(flag: str | None, key: str = "") -> Path | None:
            return here / flag if flag else Path(values[key]).resolve() if key in values else None

        if flags.mtg_json == "-":
            raise CommandError("--mtg-json needs a file, since stdout is pytest's")
        engine = settings.engine(
            flags.mtg_engine, flags.mtg_engine_command, flags.mtg_engine_option or (), flags.mtg_timeout
        )
        wanted = Wanted.read(
            rules=values.get("rule", ()),
            cards=path(os.environ.get("MTGCONFORM_CARDS"), "cards"),
            profiles=flags.mtg_profile or values.get("profile", ()),
            skips=flags.mtg_skip or values.get("skip", ()),
        )
        return Options(
            here=here,
            asked=is_asked(config),
            settings=settings,
            engine=replace(engine, folder=engine.folder or str(here)),
            gate=Gate(
                baseline=path(flags.mtg_baseline, "baseline"),
                update=flags.mtg_update_baseline,
                prune=flags.mtg_prune_baseline,
                strict=flags.mtg_strict or values.get("strict", False),
                require=tuple(values.get("require", ())),
                min_score=read_min_score(values["min-score"]) if "min-score" in values else None,
                usual_paths=tuple(Path(one).resolve() for one in values.get("paths", ())),
                engine_named=engine.named,
                prefix="--mtg-",
            ),
            wanted=replace(
                wanted, editions=tuple(sorted(set(flags.mtg_edition or values.get("edition", ()))))
            ),
            outputs=(Output("--mtg-json", here / flags.mtg_json, "results"),) if flags.mtg_json else (),
        )

    def standing(self, paths: Sequence[str]) -> frozenset[str]:
        return frozenset(self.settings.standing(paths))
