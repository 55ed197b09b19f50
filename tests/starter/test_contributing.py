"""CONTRIBUTING.md and the hooks, followed to the letter."""

import json
import lzma
import re
import shlex
import shutil

import pytest
import yaml

from support.manuals import blocks, page, shell
from support.running import ROOT

PAGE = page("CONTRIBUTING.md")
# Setting up needs a package index, and pushing a fork.
_, START, ADD_CARD, CHECK, COMMIT, _ = blocks(PAGE, "sh")
CASE, OWN_HOOKS = blocks(PAGE, "yaml")
FILE = START.split()[-1]
HOBGOBLIN = {
    "name": "Hearthfire Hobgoblin",
    "manaCost": "{R/W}{R/W}{R/W}",
    "colors": ["R", "W"],
    "type": "Creature — Goblin Soldier",
    "types": ["Creature"],
    "subtypes": ["Goblin", "Soldier"],
    "keywords": ["Double strike"],
    "power": "2",
    "toughness": "2",
    "text": "Double strike",
    "layout": "normal",
}


def follow(commands, folder):
    done = shell(f"set -e\n{commands}", folder, GIT_CONFIG_GLOBAL=str(folder.parent / "gitconfig"))
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """As much of a clone as the page's commands touch, and the download beside it."""
    if not shutil.which("git"):
        pytest.skip("needs Git")
    (tmp_path / "gitconfig").write_text("[user]\nname = test\nemail = test@example.invalid\n")
    bulk = {"meta": {}, "data": {HOBGOBLIN["name"]: [HOBGOBLIN]}}
    (tmp_path / "AtomicCards.json.xz").write_bytes(lzma.compress(json.dumps(bulk).encode()))
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / "schemas", clone / "schemas")
    follow("git init; mkdir cases reference_engine reports", clone)
    follow("touch reference_engine/engine.py reports/unproven.txt", clone)
    return clone


def test_its_ruling_becomes_a_proven_and_committed_case(clone):
    assert "static-prevention" in follow(START, clone)
    assert (clone / FILE).exists()
    (clone / FILE).write_text(CASE)
    assert "mtgconform cards add" in shell(CHECK, clone).stdout
    follow(ADD_CARD, clone)
    assert "layout" not in (clone / "cases/cards/hearthfire-hobgoblin.yaml").read_text()
    assert "1 of 1 case proven" in follow(CHECK, clone)
    follow(COMMIT, clone)
    assert {FILE, "cases/cards/hearthfire-hobgoblin.yaml"} < set(follow("git ls-files", clone).split())


def hooks_pass(hooks, folder, changed):
    """Run each hook as pre-commit does when these files have changed."""
    for hook in hooks:
        files = [
            f for f in changed if re.search(hook["files"], f) and not re.search(hook.get("exclude", "^$"), f)
        ]
        assert files, hook["id"]
        words = [*hook.get("args", ()), *(files if hook.get("pass_filenames", True) else ())]
        yield shell(f"{hook['entry']} {shlex.join(words)}", folder).returncode == 0


def our_hooks():
    (local,) = yaml.safe_load(page(".pre-commit-config.yaml"))["repos"]
    return [hook for hook in local["hooks"] if hook["entry"].startswith("mtgconform")]


def users_hooks():
    offered = {hook["id"]: hook for hook in yaml.safe_load(page(".pre-commit-hooks.yaml"))}
    return [offered[hook["id"]] | hook for hook in yaml.safe_load(OWN_HOOKS)["hooks"]]


@pytest.mark.parametrize(("hooks", "suite"), [(our_hooks, "cases"), (users_hooks, "my-cases")])
def test_the_hooks_let_a_good_case_through_and_stop_a_bad_one(clone, hooks, suite):
    follow(f"{ADD_CARD.strip()} --suite {suite}", clone)
    changed = [f"{suite}/a.yaml", f"{suite}/cards/hearthfire-hobgoblin.yaml", "README.md"]
    (clone / changed[0]).write_text(CASE)
    assert all(hooks_pass(hooks(), clone, changed))
    (clone / changed[0]).write_text(CASE.replace("life: 18", "life: 17"))
    assert not all(hooks_pass(hooks(), clone, changed))
    (clone / changed[0]).write_text(CASE.replace("life:", "lief:"))
    assert not any(hooks_pass(hooks(), clone, changed))


def test_the_issue_form_asks_for_all_that_a_case_needs():
    form = yaml.safe_load(page(".github/ISSUE_TEMPLATE/ruling.yml"))
    assert f'"{form["name"]}"' in PAGE
    required = [field["id"] for field in form["body"] if field.get("validations", {}).get("required")]
    assert required == ["position", "steps", "outcome", "rules"]
