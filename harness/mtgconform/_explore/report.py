"""An exploration on the terminal."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .._reports.terminal_style import Terminal
from .._text import counted, one_line
from .model import Exploration, ExploredCard

_MOST_CAUSES = 40
_MOST_REASONS = 8
_MOST_NAMES = 4
_PARTICULARS = re.compile(r'"[^"]*"|\d+')


def report_lines(found: Exploration, out: Path, taken_over: int, terminal: Terminal) -> Iterator[str]:
    cards = {card.name: card for card in found.cards}
    if found.causes:
        yield from terminal.heading("Differences", counted(len(found.causes), "cause"))
    for cause in found.causes[:_MOST_CAUSES]:
        group = [cards[name] for name in cause.cards]
        first = min(group, key=lambda card: card.difference.steps if card.difference else 0)
        assert first.difference
        yield from terminal.wrap(
            f"{terminal.mark('fail', counted(len(group), 'card'))}  ", one_line(cause.cause)
        )
        yield from terminal.wrap("    ", one_line(f"{first.name}: {first.message}"))
        edited = " (you edited it, so it was left as it is)" if first.difference.edited else ""
        yield terminal.dim(f"    {one_line(str(out / first.difference.case))}{edited}")
        if others := [card for card in group if card is not first]:
            yield from terminal.wrap("    Also ", _names(others), dim=True)
    if rest := found.causes[_MOST_CAUSES:]:
        yield f"... and {counted(len(rest), 'more cause')}, which --json lists."
    yield from _reasons(found, "error", "Errors", terminal)
    yield from _reasons(found, "unsupported", "Not compared", terminal)
    yield ""
    totals, engine = found.totals, one_line(f"{found.engine.name} {found.engine.version}".strip())
    yield terminal.bold(
        f"{counted(len(cards), 'card')} on {engine}, seed {found.seed}: {totals['agrees']} agree, "
        f"{totals['differs']} differ, {totals['unsupported']} unsupported, "
        f"{counted(totals['error'], 'error')}."
    )
    if taken_over:
        yield f"{counted(taken_over, 'card')} came from a run that was interrupted; --fresh starts again."
    if found.causes:
        yield "Either engine may be the one at fault. `mtgconform explain FILE` tells a case step by step."
    if not found.complete:
        yield "The run was interrupted. Give the same command again to take it up."
    elif not totals["agrees"] and not totals["differs"]:
        yield "No card was compared."


def _reasons(found: Exploration, status: str, title: str, terminal: Terminal) -> Iterator[str]:
    groups: dict[tuple[object, str], list[ExploredCard]] = {}
    for card in (one for one in found.cards if one.status == status):
        gist = _PARTICULARS.sub("", card.message.replace(card.name, "")).partition(":")[0]
        groups.setdefault((card.by, gist), []).append(card)
    if groups:
        yield from terminal.heading(title)
    for group in sorted(groups.values(), key=lambda group: -len(group))[:_MOST_REASONS]:
        first = group[0]
        side = "the reference engine" if first.by == "reference" else found.engine.name
        lead = f"{terminal.mark(status, counted(len(group), 'card'))}  "
        yield from terminal.wrap(lead, one_line(f"{first.name}, on {side}: {first.message}"))
        if group[1:]:
            yield from terminal.wrap("    Also ", _names(group[1:]), dim=True)
    if len(groups) > _MOST_REASONS:
        yield f"... and {counted(len(groups) - _MOST_REASONS, 'more reason')}, which --json lists."


def _names(cards: Sequence[ExploredCard]) -> str:
    more = f" and {len(cards) - _MOST_NAMES} more" if len(cards) > _MOST_NAMES else ""
    return one_line("; ".join(card.name for card in cards[:_MOST_NAMES]) + more)


def time_left(seconds: float) -> str:
    minutes = round(seconds / 60)
    return (
        f"{minutes // 60} h {minutes % 60} min"
        if minutes >= 60
        else f"{minutes} min"
        if seconds >= 90
        else f"{seconds:.0f} s"
    )
