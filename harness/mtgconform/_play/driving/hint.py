"""The line of YAML that would answer a question which a case has left open."""

from ... import protocol as p
from ..._cases.names import yaml_text
from ..conversation import Conversation
from .forced import bounds

ADD_CHOICE = "add to the step's `choices`: "  # in a message, this comes just before the line


def choice_line(game: Conversation, question: p.Question) -> str:
    """A choice that can be pasted as it is. It takes the first options: the author picks the right ones."""
    by, decider = question.players[0], question.deciders[0]
    parts = [f"by: {_reference(game, by)}"]
    if decider != by:
        parts.append(f"decided_by: {_reference(game, decider)}")
    return f"- {{{', '.join(parts)}, {_answer(game, question)}}}"


def _answer(game: Conversation, question: p.Question) -> str:
    ids = [option.id for option in question.options]
    least, most = bounds(question)
    count = min(max(least, 1), most)
    match question.kind:
        case "pick" | "random":
            named = [id for id in ids if _reference(game, id)]
            return f"{question.kind}: {_list(game, named[:count])}"
        case "pile":
            return f"pick: {_list(game, list(question.options[0].members) if ids else [])}"
        case "first":
            return f"first: {_effect(game, question, question.options[0]) if ids else 'CARD'}"
        case "order" if question.purpose == "triggers":
            return f"order: [{', '.join(_effect(game, question, option) for option in question.options)}]"
        case "order":
            return f"order: {_list(game, ids)}"
        case "mode":
            return f"mode: {ids[0] if ids else 1}" if count <= 1 else f"mode: [{', '.join(ids[:count])}]"
        case "color":
            return f"color: {ids[0] if ids else 'red'}"
        case "name":
            return f"name: {yaml_text(ids[0]) if ids else 'Elf'}"
        case "coin":
            return f"coin: {yaml_text(ids[0]) if ids else 'win'}"
        case "number" | "die":
            return f"{question.kind}: {question.min or 0}"
        case "piles":
            return f"piles: [{_list(game, ids[:1])}, {_list(game, ids[1:])}]"
        case "assign":
            return f"assign: {{{_reference(game, ids[0]) if ids else 'CARD'}: {question.max or 0}}}"
        case "play" if ids:
            thing = game.look().objects.get(ids[0])
            return (
                f"{'play' if thing and 'Land' in (thing.types or ()) else 'cast'}: {_reference(game, ids[0])}"
            )
        case _:
            return "accept: true"


def _list(game: Conversation, ids: list[str]) -> str:
    return f"[{', '.join(_reference(game, id) or 'CARD' for id in ids)}]"


def _effect(game: Conversation, question: p.Question, option: p.Option) -> str:
    source = _reference(game, option.source or option.id) or "CARD"
    if any(other.source == option.source and other.text != option.text for other in question.options):
        return f"{{ability: {source}, text: {yaml_text(option.text)}}}"
    return source


def _reference(game: Conversation, id: str) -> str | None:
    if id in game.names:
        return game.names.reference(id)
    present = game.look().objects
    thing = game.made.get(id)
    if thing is None:
        return None
    if thing.kind != "token":
        return f"{{{thing.kind}: {game.names.reference(thing.source or '') or 'CARD'}}}"
    parts = [f"token: {yaml_text((thing.name or 'NAME').removesuffix(' Token'))}"]
    peers = [
        o.id for o in game.made.values() if o.id in present and (o.kind, o.name) == ("token", thing.name)
    ]
    if len(peers) > 1 and id in peers:
        parts.append(f"nth: {peers.index(id) + 1}")
    return f"{{{', '.join(parts)}}}"
