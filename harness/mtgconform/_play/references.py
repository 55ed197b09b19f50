"""Settling a case's references against the running game."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import UNSET

from .._cases.references import Ability, Copy, Ref, Several, Token, Word
from ..protocol import ObjectState
from .conversation import Conversation
from .stop import Stop

Listed = Ref | Several | Word


def is_token(thing: ObjectState, name: str) -> bool | None:
    """Whether it is a token with this name or subtype; None if the engine doesn't say enough to tell."""
    if thing.kind != "token":
        return False
    wanted = name.casefold().removesuffix(" token")
    if thing.name and thing.name.casefold().removesuffix(" token") == wanted:
        return True
    if thing.subtypes is UNSET:
        return False if thing.name else None
    return any(subtype.casefold() == wanted for subtype in thing.subtypes)


def is_sourceless(thing: ObjectState) -> bool:
    """Whether it is a copy or an ability, and the engine doesn't say of what."""
    return thing.kind in ("copy", "ability") and thing.source is None


def candidates(game: Conversation, ref: Listed, *, former: bool = False) -> Sequence[str]:
    """The ids that fit, oldest first. `former` falls back on those that have ceased to exist."""
    if isinstance(ref, str):
        return (ref,)
    if isinstance(ref, Several):
        return ref.among
    if isinstance(ref, Word):
        return (ref.text,)
    present = game.look().objects
    things = [thing for thing in game.made.values() if _fits(game, ref, thing)]
    things = [thing for thing in things if thing.id in present] or (things if former else [])
    if not isinstance(ref, Token):
        kind = "copy" if isinstance(ref, Copy) else "ability"
        if len(things) < (ref.nth or 1) and any(
            t.kind == kind and is_sourceless(t) for t in present.values()
        ):
            raise Stop("unsupported", f"the engine does not report the `source` of each {kind} on the stack")
        depth = {id: place for place, id in enumerate(game.pending.stack)}
        things.sort(key=lambda thing: -depth.get(thing.id, 0))
    if isinstance(ref, Ability) and ref.text and len(things) > 1:
        things = _worded(things, ref.text)
    ids = [thing.id for thing in things]
    return ids[ref.nth - 1 : ref.nth] if ref.nth else ids


def _worded(abilities: list[ObjectState], text: str) -> list[ObjectState]:
    """Those that have these words. Engines need not give the text of what is on the stack, or give ours."""
    said = [" ".join([thing.name or "", *(thing.abilities or ())]).casefold() for thing in abilities]
    if found := [thing for thing, words in zip(abilities, said, strict=True) if text.casefold() in words]:
        return found
    raise Stop("unsupported", f'there is no telling which ability on the stack has the text "{text}"')


def _fits(game: Conversation, ref: Token | Copy | Ability, thing: ObjectState) -> bool:
    if isinstance(ref, Token):
        token = is_token(thing, ref.name)
        if token is None:
            raise Stop("unsupported", "the engine reports neither the name nor the subtypes of a token")
        if not token or ref.owner not in (None, thing.owner):
            return False
    else:
        kind, source = ("copy", ref.of) if isinstance(ref, Copy) else ("ability", ref.source)
        if thing.kind != kind or thing.source not in candidates(game, source, former=True):
            return False
    if ref.controller and thing.controller is UNSET:
        raise Stop("unsupported", f"the engine does not report the controller of {game.name(thing.id)}")
    return ref.controller in (None, thing.controller)


def sources(game: Conversation, ref: Ref) -> set[str]:
    """The ids that an engine may give as the `source` of what this card, token or copy does."""
    if isinstance(ref, Ability):
        return sources(game, ref.source)
    ids = set(candidates(game, ref, former=True))
    return ids | sources(game, ref.of) if isinstance(ref, Copy) else ids


def comes_from(game: Conversation, source: str | None, ref: Ref) -> bool:
    """Whether a question's or an option's `source` is this one. It may name the ability, not its card."""
    if source is None:
        return False
    ids = sources(game, ref)
    if source in ids:
        return True
    if source not in game.pending.stack:
        return False
    thing = game.look().objects.get(source)
    return thing is not None and thing.source in ids


def one(game: Conversation, ref: Ref) -> str:
    return ref if isinstance(ref, str) else spread(game, (ref,))[0][0]


def spread(
    game: Conversation, refs: Sequence[Ref | Several], rank: Callable[[str], int] = lambda id: 0
) -> list[list[str]]:
    """The ids of each item of a list. `4 Island` takes those of lowest `rank` that no other item has."""
    found: dict[int, list[str]] = {}
    taken: set[str] = set()
    for index, ref in enumerate(refs):
        if isinstance(ref, Several):
            continue
        ids = candidates(game, ref)
        times = 1 if isinstance(ref, str) else refs.count(ref)
        if len(ids) not in (1, times):
            there = f"{len(ids)} objects fit it" if ids else "there is none"
            raise Stop("fail", f"the case refers to {game.names.display(ref)}, and {there}")
        found[index] = [next((id for id in ids if id not in taken), ids[0])]
        taken.update(found[index])
    groups = [(index, ref) for index, ref in enumerate(refs) if isinstance(ref, Several)]
    for index, ref in sorted(groups, key=lambda group: len(group[1].among)):
        free = [id for id in ref.among if id not in taken]
        if len(free) < ref.count:
            raise Stop("error", f"the list needs {ref.count} more {ref.name}, and the case has {len(free)}")
        found[index] = free if len(free) == ref.count else sorted(free, key=rank)[: ref.count]
        taken.update(found[index])
    return [found[index] for index in range(len(refs))]


def slots(refs: Iterable[Listed]) -> list[Listed]:
    """A list with an item for each object: `2 Island` comes twice."""
    return [ref for ref in refs for _ in range(ref.count if isinstance(ref, Several) else 1)]


def match(wanted: Sequence[Sequence[str]], available: Iterable[str]) -> list[str] | None:
    """A different one of `available` for each slot, out of those that the slot allows."""
    free = set(available)
    chosen = [""] * len(wanted)
    # What references allow is nested (an Island, Alex's Islands, all Islands), so the choosiest go first.
    for index in sorted(range(len(wanted)), key=lambda index: len(wanted[index])):
        id = next((id for id in wanted[index] if id in free), None)
        if id is None:
            return None
        free.remove(id)
        chosen[index] = id
    return chosen
