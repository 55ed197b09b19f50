"""The tokens that the rules define (111.10), each with its abilities in the words that a card would use."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter

from msgspec.structs import replace

from ...errors import UnsupportedError
from ...model.abilities import Ability
from ...model.characteristics import Characteristics
from ...model.context import Context
from ...model.events import Proposed
from ...model.game import Game
from ...model.subtypes import SUBTYPES
from ...procedures.state_based import FURTHER
from ...reader.grammar import phrase, wording
from ...reader.parser import Line
from ...table import rule
from ...tracking import moves
from ..amounts import TWO
from .blueprints import Blueprint, Described, with_abilities


@cache
def ability_from(text: str) -> Ability | None:
    """Nothing, if the engine can't read it."""
    readings = Line(text).readings("line")
    return replace(readings[0][0], text=text) if len(readings) == 1 else None


def _predefine(name: str, token: Described, *texts: str) -> None:
    def build() -> Described | None:
        abilities = tuple(filter(None, map(ability_from, texts)))
        return with_abilities(token, abilities) if len(abilities) == len(texts) else None

    phrase("token kind", f"{name} token[s]", build)


def _artifact(name: str, text: str) -> None:
    _predefine(name, Described(words=(name, "Artifact")), text)


def _role(name: str, *texts: str) -> None:
    role = Described(words=("Aura", "Role", "Enchantment"), name=name)
    _predefine(f"{name} Role", role, "Enchant creature", *texts)


_SPEND = "{T}, Sacrifice this token:"
_AS_A_SORCERY = "Activate only as a sorcery."

_artifact("Treasure", f"{_SPEND} Add one mana of any color.")  # 111.10a
_artifact("Food", f"{{2}}, {_SPEND} You gain 3 life.")  # 111.10b
_artifact("Gold", "Sacrifice this token: Add one mana of any color.")  # 111.10c
_predefine("Walker", Described((TWO, TWO), ("black",), ("Zombie", "Creature"), "Walker"))  # 111.10d
_predefine(  # 111.10e
    "Shard", Described(words=("Shard", "Enchantment")), "{2}, Sacrifice this token: Scry 1, then draw a card."
)
_artifact("Clue", "{2}, Sacrifice this token: Draw a card.")  # 111.10f
_artifact("Blood", "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.")  # 111.10g
_artifact("Powerstone", "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.")  # 111.10h
_role("Cursed", "Enchanted creature has base power and toughness 1/1.")  # 111.10j
_role("Monster", "Enchanted creature gets +1/+1 and has trample.")  # 111.10k
_role("Royal", "Enchanted creature gets +1/+1 and has ward {1}.")  # 111.10m
_role(  # 111.10n
    "Sorcerer", 'Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."'
)
_role("Virtuous", "Enchanted creature gets +1/+1 for each enchantment you control.")  # 111.10p
_role(  # 111.10q
    "Wicked",
    "Enchanted creature gets +1/+1.",
    "When this token is put into a graveyard from the battlefield, each opponent loses 1 life.",
)
_role(  # 111.10r
    "Young Hero",
    'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, '
    'put a +1/+1 counter on it."',
)
_artifact("Map", f"{{1}}, {_SPEND} Target creature you control explores. {_AS_A_SORCERY}")  # 111.10s
_artifact(  # 111.10t
    "Junk", f"{_SPEND} Exile the top card of your library. You may play that card this turn. {_AS_A_SORCERY}"
)
_artifact(  # 111.10u
    "Lander",
    f"{{2}}, {_SPEND} Search your library for a basic land card, put it onto the battlefield tapped, "
    "then shuffle.",
)
_artifact("Mutagen", f"{{1}}, {_SPEND} Put a +1/+1 counter on target creature. {_AS_A_SORCERY}")  # 111.10v
_predefine(  # 111.10w of 2026-06
    "Vibranium",
    Described(words=("Vibranium", "Artifact")),
    "Indestructible",
    "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
)


class _LikeTheCard(Blueprint, frozen=True):
    name: str

    @rule("111.11")
    async def kinds(self, ctx: Context) -> Sequence[Characteristics]:
        for card in ctx.game.objects():
            if card.printed.name == self.name:
                return [card.printed]
        raise UnsupportedError(f"the card {self.name}, which a token is named for: put one in the game")


@wording("token", "<card name> token[s]")
def _named_for_a_card(name: str) -> Blueprint | None:
    return None if name == "Walker" or name.split()[-1] in SUBTYPES else _LikeTheCard(name)


@rule("303.7a", "704.5y")
async def _surplus_roles(game: Game) -> list[Proposed]:
    roles = [one for one in game.battlefield if "Role" in one.now.subtypes]
    newest = {(one.attached_to, one.controller): one for one in sorted(roles, key=attrgetter("timestamp"))}
    return [moves.proposal(game, one, "graveyard") for one in roles if one not in newest.values()]


FURTHER.append(_surplus_roles)
