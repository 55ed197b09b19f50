"""Whether a part of a card has really been played in a game."""

from functools import lru_cache

from mtgconform.protocol.examining import TrialStep

from ..model.abilities import Ability, Activated, Enchant, Resolving, Spell, Triggered
from ..model.objects import GameObject
from ..model.tree import Instruction, walk
from ..wordings.winning import DrawGame, LoseGame, WinGame
from . import replaying
from .rehearsal import Rehearsal
from .role import Role
from .stage import THE_CARD


def settled(table: Rehearsal) -> list[TrialStep] | None:
    """None if chance has a say before the point is made."""
    steps = replaying.settled_steps(table)
    return steps if len(steps) >= min(len(table.steps), table.steps_to_the_point) else None


def plays(role: Role, table: Rehearsal) -> bool:
    part = role.part
    if isinstance(part, Activated) and part.is_mana:
        return part in table.tapped_for_mana
    if isinstance(part, Resolving) and not (isinstance(part, Triggered) and part.is_mana):
        return bool(followed(role, table))
    if isinstance(part, Enchant) and not (role.face and role.card.layout in ("transform", "flip")):
        return table.has_used(THE_CARD)
    if isinstance(part, Enchant):  # it has come to be attached with that face up
        states = (table.before, *(step.after for step in table.steps))
        hosts = [
            obj.transformed and obj.attached_to
            for state in states
            for obj in state.objects
            if obj.id == THE_CARD
        ]
        return not hosts[0] and any(hosts)
    return replaying.turns_on(table, part, sight=role.shows_cards)


def is_in_vain(role: Role, table: Rehearsal) -> bool:
    """Whether it has resolved, and left nothing to see now or later."""
    part = role.part
    if not isinstance(part, Triggered | Activated | Spell) or getattr(part, "is_mana", False):
        return False
    is_lasting = table.game.extra_turns or any(one.ctx.ability == part for one in table.game.effects)
    return not (is_lasting or replaying.turns_on(table, part))


def followed(role: Role, table: Rehearsal) -> set[int]:
    """The keys of the part's instructions that were carried out."""
    own = [
        said
        for said in table.announced.values()
        if THE_CARD in (said.ctx.source.id, _original(role, said.ctx.source))
        and said.ability == role.part
        and role.mode in said.modes
    ]
    keys = {key for said in own for key, result in said.ctx.results.items() if result.done}
    cut_short = [obj.announcement for obj in table.game.stack] if table.is_over else []
    if any(said.ctx.resolving and said in cut_short for said in own):  # what ends the game has no result
        keys |= {one.key for one in walk(role.tree) if isinstance(one, WinGame | LoseGame | DrawGame)}
    return keys & instructions(role, every=True)


def _original(role: Role, source: GameObject) -> str | None:
    """A prepared spell is only ever cast as a copy."""
    return source.copy_of if role.card.layout == "prepare" else None


@lru_cache(maxsize=64)
def instructions(role: Role, every: bool = False) -> set[int]:
    """The keys of those that are followed as it resolves: the innermost, or `every` one."""
    if not isinstance(role.tree, Resolving):
        return set()
    nodes = list(walk(role.tree.body))
    later = {id(one) for inner in nodes if isinstance(inner, Ability) for one in walk(inner)}
    instructions = [one for one in nodes if isinstance(one, Instruction) and id(one) not in later]
    return {
        one.key for one in instructions if every or sum(isinstance(n, Instruction) for n in walk(one)) == 1
    }
