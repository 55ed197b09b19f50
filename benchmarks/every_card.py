"""Play every card that the reference engine reads, and exit 1 if it crashes or breaks what holds in any game.

Each card is cast, has each ability used, attacks and dies, as far as games can be found for that.
"""

import sys
import traceback
from collections import Counter
from pathlib import Path

import click

from mtg_reference.exploring.auditing import play_through
from mtgconform._cards.choosing import Shelf
from mtgconform._engines.link import Link
from mtgconform._engines.pool import Pool
from mtgconform._engines.session import Lost
from mtgconform._engines.spec import find_engine
from mtgconform._explore.checking import examiner_of
from mtgconform._explore.props import bundled_props
from mtgconform._reports.terminal_style import Progress
from mtgconform._run.selection import stable_hash
from mtgconform.protocol import CardFacts, Welcome
from mtgconform.protocol.examining import Unread

_SECONDS_A_CARD = 300
_ENGINE = "mtg_reference.adapter:ReferenceAdapter"  # named so, its worker can import from this folder


def play(link: Link, welcome: Welcome, job: tuple[CardFacts, int]) -> int | str | None:
    """The number of games, or what went wrong. None if the card is not read."""
    card, seed = job
    if isinstance(examiner_of(link).read(card), Unread):
        return None
    try:
        return play_through(card, bundled_props(), max(welcome.editions), seed)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{error!r} at {Path(frame.filename).name}:{frame.lineno}"


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option(
    "--cards", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="[default: the suite's]"
)
@click.option("--sample", type=click.IntRange(min=1), help="Only so many cards, drawn by the seed.")
@click.option("--seed", type=int, default=0)
@click.option("--jobs", "-j", type=click.IntRange(min=1), default=1)
def main(names: tuple[str, ...], cards: Path | None, sample: int | None, seed: int, jobs: int) -> None:
    from . import every_card  # a worker can't import `__main__`

    shelf, progress, counts = Shelf(cards), Progress(sys.stderr), Counter[str]()
    chosen = shelf.named(names) if names else shelf.everything()
    chosen = sorted(chosen, key=lambda card: stable_hash(f"{seed} {card.name}"))[:sample]
    with Pool(find_engine(_ENGINE, timeout=_SECONDS_A_CARD), jobs) as pool:
        results = pool.each(every_card.play, ((card, seed) for card in chosen))
        for done, ((card, _), result, _) in enumerate(results, 1):
            if isinstance(result, str | Lost):
                progress.say("")
                click.echo(f"{card.name}: {result.reason if isinstance(result, Lost) else result}")
                counts["broken"] += 1
            elif result is not None:
                counts.update({"played" if result else "unplayed": 1, "games": result})
            progress.count("Playing", done, len(chosen))
    progress.say("")
    click.echo(
        f"Of {len(chosen):,} cards, {counts['played']:,} were played soundly in {counts['games']:,} games, "
        f"{counts['broken']:,} broke the engine, and no game was found for {counts['unplayed']:,}. "
        "The rest are not read."
    )
    sys.exit(bool(counts["broken"]))


if __name__ == "__main__":
    main()
