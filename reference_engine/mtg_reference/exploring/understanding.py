"""A card's ability trees in writing."""

from msgspec import NODEFAULT

from mtgconform.protocol import CardFacts
from mtgconform.protocol.examining import Understood, Unread

from .. import printing
from ..errors import UnsupportedError
from ..model.tree import Node
from ..reader.splitting import tokens_of
from ..reading import UnreadLineError


def understood(facts: CardFacts) -> tuple[Understood, ...] | Unread:
    try:
        card = printing.characteristics(facts)
    except UnreadLineError as error:
        return Unread(why=error.why, line=error.line, stopped_at=_rest(error))
    except UnsupportedError as error:
        return Unread(why=f"it can't be played{str(error).removeprefix(f'the card {facts.name},')}")
    return tuple(
        Understood(face=face.name, text=ability.text, tree=written(ability))
        for face in card.faces or (card,)
        for ability in face.abilities
    )


def _rest(error: UnreadLineError) -> str:
    """The words from where reading stopped. A mark says little, so it comes with the word before it."""
    if "stopped" not in error.why:
        return ""
    count = len(error.stopped_at.split()) + (error.stopped_at[0] in ".,:;")
    return " ".join(tokens_of(error.line)[-count:])


def written(part: object) -> str:
    """As it would be typed in Python, without the text and the fields that have their defaults."""
    if isinstance(part, Node):
        names, defaults = part.__struct_fields__, part.__struct_defaults__
        usual = dict(zip(reversed(names), reversed(defaults), strict=False))
        shown = [
            f"{name}={written(value)}" if usual.get(name, NODEFAULT) is not NODEFAULT else written(value)
            for name in names
            if name != "text" and (value := getattr(part, name)) != usual.get(name, NODEFAULT)
        ]
        return f"{type(part).__name__}({', '.join(shown)})"
    if isinstance(part, tuple):
        return f"[{', '.join(map(written, part))}]"
    if isinstance(part, frozenset):
        return f"{{{', '.join(sorted(map(written, part)))}}}"
    return part.__name__ if isinstance(part, type) else repr(part)
