"""From a document that fits the schema to a typed case, with every cross-check on the way."""

import hashlib
from collections.abc import Callable
from functools import lru_cache, partial

import msgspec
from msgspec.structs import replace

from .._cards import fold
from .._input import Document, nearest, quoted
from .._rules import Catalogues, normalize
from ..protocol import CardSetup
from . import default_library
from .counters import read_counters
from .expectations import Expect
from .mistakes import Mistake, Mistakes, Node
from .model import Case, Game
from .needs import needs, scripted
from .placing import place_cards
from .position import build_position
from .read_steps import StepReader, read_reason
from .resolve import Resolver
from .roster import Roster, read_roster
from .sources import Printing, Sources, printing
from .steps import Act, Step, every_expect

_Rules = dict[str, tuple[str, ...]]

_normalized = lru_cache(maxsize=4096)(normalize)


def build_case(document: Document, sources: Sources) -> Case:
    """The case, or `InvalidInput` with what is wrong with it."""
    node: Node = document.data
    mistakes = Mistakes(document)
    rules = _rules(node["rules"], sources.catalogues, mistakes)
    _check_examples(node.get("examples", []), sources.catalogues, mistakes)
    with mistakes:
        read_reason(node, "contested")
    roster = read_roster(node["players"], sources.cards, mistakes)
    mistakes.raise_any()  # without its cards, every reference to them would be reported too

    resolver = Resolver(roster)
    cards = place_cards(resolver, mistakes)
    games = _games(document, cards, resolver, mistakes, partial(_shows, rules, sources.catalogues))
    mistakes.raise_any()
    for game, branch in zip(games, node.get("branches", [node]), strict=True):
        with mistakes:
            _check_game(game, branch, document)
    with mistakes:
        _check_pools(roster, games)
    mistakes.raise_any()

    carried = sources.catalogues.carry_forward(rules)
    rules = carried.rules
    names = sorted({*roster.facts, default_library.CARD} if len(cards) > len(roster.cards) else roster.facts)
    printings = {edition: [printing(sources.cards, name, edition) for name in names] for edition in rules}
    with mistakes:
        _check_loyalty(roster, printings)
    mistakes.raise_any()
    digest = hashlib.sha256(msgspec.json.encode((node, rules)))
    digest.update(b"".join([card.digest for found in printings.values() for card in found]))
    return Case(
        id=node["id"],
        title=" ".join(node["title"].split()),
        path=document.path,
        line=document.line(node),
        digest=digest.hexdigest(),
        rules=rules,
        games=games,
        facts={edition: tuple([card.facts for card in found]) for edition, found in printings.items()},
        overridden={
            edition: tuple([card.facts.name for card in found if card.overridden])
            for edition, found in printings.items()
        },
        labels={card.id: card.node["as"] for card in roster.labelled.values()},
        listed=len(roster.cards),
        examples=tuple(dict.fromkeys(node.get("examples", ()))),
        source=node.get("source"),
        notes=node.get("notes"),
        contested=node.get("contested"),
        review=tuple(f"{doubt}; {doubt.advice}" for doubt in carried.review),
    )


def _rules(node: Node, catalogues: Catalogues, mistakes: Mistakes) -> _Rules:
    rules = {}
    for edition, typed in node.items():
        if edition not in catalogues:
            with mistakes:
                raise Mistake(node, edition, catalogues.missing_edition(edition[:60]), at_key=True)
            continue
        numbers = []
        for index, text in enumerate(typed):
            with mistakes:
                number = _normalized(text[:60])
                if number is None or number not in catalogues[edition]:
                    raise Mistake(typed, index, catalogues.missing_rule(edition, text[:60]))
                numbers.append(number)
        rules[edition] = tuple(dict.fromkeys(numbers))
    if not any(node.values()):
        with mistakes:
            raise Mistake(node, None, 'the case cites no rule; list at least one, as in ["305.2"]')
    return rules


def _shows(cited: _Rules, catalogues: Catalogues, typed: list[str]) -> _Rules:
    """The cited rules that a step shows, in every edition that the case is played in."""
    numbers = [_normalized(text[:60]) for text in typed]
    for index, number in enumerate(numbers):
        if not any(number in each for each in cited.values()):
            message = f"the case does not cite {quoted(typed[index])}; add it to `rules`, or remove it here"
            raise Mistake(typed, index, message)
    own = {edition: tuple(n for n in each if n in numbers) for edition, each in cited.items()}
    carried = catalogues.carry_forward(own).rules
    return {edition: carried.get(edition, ()) for edition in catalogues.carry_forward(cited).rules}


def _check_examples(typed: list[str], catalogues: Catalogues, mistakes: Mistakes) -> None:
    for index, id in enumerate(typed):
        if id not in catalogues.examples:
            close = nearest(id, catalogues.examples)
            fix = f"did you mean `{close}`?" if close else "`mtgconform rule NUMBER` lists a rule's examples"
            with mistakes:
                raise Mistake(typed, index, f"there is no documented example {quoted(id)}; {fix}")


def _games(
    document: Document,
    cards: tuple[CardSetup, ...],
    resolver: Resolver,
    mistakes: Mistakes,
    shows: Callable[[list[str]], _Rules],
) -> tuple[Game, ...]:
    node: Node = document.data
    reader = StepReader(document, resolver, mistakes)
    typed = node.get("setup", []) + node.get("steps", [])
    shared = reader.read(typed)
    base = node.get("game", {})
    games: dict[str, Game] = {}
    usual = None
    for branch in node.get("branches", [None]):
        steps = shared + reader.read(branch["steps"]) if branch else shared
        with mistakes:
            if branch and "game" in branch:
                position = build_position([base, branch["game"]], cards, resolver)
            else:
                position = usual = usual or build_position([base], cards, resolver)
            name = branch and branch["name"]
            id = f"{node['id']}/{name}" if branch else node["id"]
            if id in games:
                raise Mistake(branch, "name", f"duplicate branch name `{name}`; give each branch its own")
            if chances := scripted(steps):
                position = replace(position, scripted=chances)
            nodes = typed + branch["steps"] if branch else typed
            games[id] = Game(
                id=id,
                line=document.line(branch or node),
                position=position,
                steps=steps,
                branch=name,
                needs=needs(position, len(resolver.roster.cards), steps),
                setup=len(node.get("setup", ())),
                shows={index: shows(step["shows"]) for index, step in enumerate(nodes) if "shows" in step},
            )
    return tuple(games.values())


def _check_game(game: Game, node: Node, document: Document) -> None:
    if not any(map(_can_fail, game.steps[game.setup :])):
        what = f"the branch `{game.branch}`" if game.branch else "the case"
        message = f"{what} checks nothing for certain; add an `expect` step or a `refused: true`"
        raise Mistake(node, "steps" if "steps" in node else None, message, at_key=True)
    if game.position.decks is None and "deck_legal" in document.text:
        for expect in every_expect(game.steps):
            if any(isinstance(player.fields.deck_legal, bool) for player in expect.players):
                message = f"`deck_legal` (line {expect.line}) needs `decks` under `game`; add it"
                raise Mistake(node, "game" if "game" in node else None, message)


def _can_fail(step: Step) -> bool:
    if isinstance(step, Expect) or (isinstance(step, Act) and step.refused):
        return True
    return any(choice.refused or (choice.expect and not choice.if_asked) for choice in step.choices)


def _check_loyalty(roster: Roster, printings: dict[str, list[Printing]]) -> None:
    """One position serves every edition, so a default loyalty must be the same in all of them."""
    for edition, found in printings.items():
        for then in (card.facts for card in found if card.overridden):
            for card in roster.by_name.get(fold(then.name), ()):
                stated = "loyalty" in read_counters(card.node.get("counters", {}))
                if card.zone == "battlefield" and card.facts.loyalty != then.loyalty and not stated:
                    message = f"{then.name} had another loyalty in {edition}; state its `counters`"
                    raise Mistake(roster.players[card.holder], "battlefield", message)


def _check_pools(roster: Roster, games: tuple[Game, ...]) -> None:
    if roster.pools and not any(game.position.decks == "limited" for game in games):
        player = roster.players[next(iter(roster.pools))]
        raise Mistake(
            player, "pool", "`pool` needs `decks: limited` under `game`; add that or remove this", at_key=True
        )
