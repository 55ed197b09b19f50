"""`mtgconform new`."""

import re
import shlex
from itertools import count
from pathlib import Path

import click

from .._cards import slug
from .._cases.discovery import SUFFIXES
from .._cases.suite import parse_case
from .._cases.template import PLACEHOLDER_TITLE, SCHEMA_NAME, find_schema, starting_case
from .._errors import CommandError
from .._paths import SCHEMAS
from .._reports.terminal_style import say
from .._rules import Catalogues, Rule, normalize
from .._text import one_line

_LONGEST_ID = 80


@click.command("new")
@click.argument("rule")
@click.argument("path", default=".", type=click.Path(path_type=Path))
@click.option("--edition", metavar="YYYY-MM", help="The edition that numbers RULE.  [default: the latest]")
@click.option("--title", help="One sentence: what must happen.")
def command(rule: str, path: Path, edition: str | None, title: str | None) -> None:
    """Write a commented starting case for RULE, such as 800.4a.

    PATH is the file to write (NAME.yaml, where NAME becomes the id) or a folder for it; by default the
    current folder. No file is ever overwritten.
    """
    is_file = path.suffix.lower() in SUFFIXES
    folder = path.parent if is_file else path
    cited = _find_rule(rule, edition, Catalogues.for_paths([folder / "case.yaml"]))
    try:
        if not is_file:
            path = _free_path(folder, _id(title or "") or _id(f"rule {cited.number}"))
        id = _id(path.stem) or _id(f"rule {cited.number}")
        schema = find_schema(folder)
        beside = folder.resolve() / SCHEMA_NAME
        text = starting_case(id, (title or "").strip() or PLACEHOLDER_TITLE, cited, schema or beside, folder)
        parse_case(text, path)
        if schema is None and beside.exists():
            raise CommandError(f"{folder / SCHEMA_NAME} is some other schema; choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
        _create(path, text.encode())
        say(one_line(f"Wrote {path}, for rule {cited.number} of {cited.edition}."))
        if schema is None:
            _create(beside, (SCHEMAS / SCHEMA_NAME).read_bytes())
            say(one_line(f"Wrote {folder / SCHEMA_NAME}, which gives an editor its completions."))
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
    say(one_line(f"Edit it, then run: mtgconform explain {shlex.quote(str(path))}"))


def _find_rule(text: str, edition: str | None, catalogues: Catalogues) -> Rule:
    chosen = edition or catalogues.editions[-1]
    catalogue, number = catalogues[chosen], normalize(text)
    if number is None or number not in catalogue:
        elsewhere = number and not edition and catalogues.editions_with(number)
        fix = f". Choose one with --edition, such as --edition {elsewhere[-1]}" if elsewhere else ""
        raise CommandError(catalogues.missing_rule(chosen, text) + fix)
    # Engines that are an edition behind can play the case too.
    return catalogue.rule(number) if edition else catalogues.earliest(catalogue.rule(number))


def _id(words: str) -> str:
    plain = slug(words) if re.search("[A-Za-z0-9]", words) else ""
    return re.sub("[^a-z0-9]+", "-", plain)[:_LONGEST_ID].strip("-")


def _free_path(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in count(1))
    return next(path for path in paths if not path.exists())


def _create(path: Path, content: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise CommandError(f"{path} already exists; choose another name") from None
