"""mtgconform as a wheel installs it, but with only a few bundled cases, for tests that play all of them."""

import os
import shutil
from types import SimpleNamespace

from mtgconform._paths import CASES, SCHEMAS
from support.running import ROOT, SUPPORT


def small_install(folder, *ids):
    """Gives its `cases` folder, and the `env` in which commands use it."""
    bundled = shutil.copytree(ROOT / "harness/mtgconform", folder / "mtgconform") / "_bundled"
    (cases := bundled / "cases").mkdir(parents=True)
    (bundled / "schemas").symlink_to(SCHEMAS)
    for data in ("cards", "rules"):
        (cases / data).symlink_to(CASES / data)
    for id in ids:
        shutil.copy(next(CASES.glob(f"[0-9]*/**/{id}.yaml")), cases)
    return SimpleNamespace(cases=cases, env={"PYTHONPATH": f"{folder}{os.pathsep}{SUPPORT}"})
