"""What is done to permanents: tapping, untapping, attaching, regenerating and turning face up."""

from ..model.abilities import Modifier, Price
from ..model.characteristics import FACE_DOWN, PERMANENT_TYPES
from ..model.context import Context
from ..model.events import BecomesTapped, Between, Proposed, TurnFaceUp, Untap
from ..model.game import Game
from ..model.objects import Entity, GameObject
from ..model.tree import Instruction
from ..queries import attaching, modifiers
from ..table import rule
from ..tracking import faces, fighters, layers, triggers
from . import carrying_out, replacement
from .carrying_out import carries_out


class Attaches(Between):
    """To the other party."""


class Hasty(Modifier, frozen=True):
    """It can attack and pay {T} however new it is."""


@rule("701.26a")
def tap(game: Game, permanent: GameObject) -> None:
    if not permanent.tapped:
        permanent.tapped = True
        triggers.notice(game, BecomesTapped(permanent))  # 603.2e


@carries_out(Untap)
@rule("701.26b")
async def untap(game: Game, events: list[Untap]) -> None:
    for event in events:
        event.subject.tapped = False
    for event in events:
        triggers.notice(game, event)


@rule("302.6")
def is_summoning_sick(game: Game, permanent: GameObject) -> bool:
    sick = permanent.summoning_sick and "Creature" in permanent.now.types
    return sick and not modifiers.has(game, permanent, Hasty)


class TapsAtOnce(Modifier, frozen=True):
    """It can pay {T} however new it is, but can't attack any sooner."""


class TapSymbol(Instruction, frozen=True):
    """{T} in a cost or, with `untaps`, {Q}."""

    payable = True
    untaps: bool = False

    @rule("107.5", "107.6", "602.5a")
    def is_possible(self, ctx: Context) -> bool:
        source = ctx.source
        is_too_new = is_summoning_sick(ctx.game, source) and not modifiers.has(ctx.game, source, TapsAtOnce)
        return source.is_permanent and source.tapped == self.untaps and not is_too_new

    @rule("107.5", "107.6")
    async def do(self, ctx: Context) -> None:
        if self.untaps:
            await carrying_out.happen(ctx.game, Untap(ctx.source))
        else:
            tap(ctx.game, ctx.source)


def taps_itself(price: Price) -> bool:
    return any(isinstance(cost, TapSymbol) and not cost.untaps for cost in price.others)


@rule("701.3a")
def attach(game: Game, attachment: GameObject, host: Entity) -> bool:
    if attachment.attached_to is host:
        return False  # 701.3b
    if not attaching.can_attach(game, attachment, host):
        return False  # 301.5b, 303.4j, 701.3b
    unattach(game, attachment)
    attachment.attached_to = host
    attachment.timestamp = game.tick()  # 613.7e, 701.3c
    triggers.notice(game, Attaches(attachment, host))
    return True


@rule("614.8", "701.8c", "701.19a")
def regenerate(game: Game, permanent: GameObject) -> None:
    permanent.damage, permanent.deathtouched = 0, False
    tap(game, permanent)
    fighters.remove_from_combat(game, permanent)


@rule("614.1e", "708.8")
async def turn_face_up(game: Game, permanent: GameObject, *as_it_does: Proposed) -> bool:
    if replacement.is_forbidden(game, TurnFaceUp(permanent)):
        return False
    if not faces.whole_card(permanent).types & PERMANENT_TYPES:
        return False  # 701.40g
    permanent.face_down, permanent.face_down_as = False, FACE_DOWN
    permanent.marks.pop("manifested", None)
    permanent.timestamp = game.tick()  # 613.7f
    faces.show_face(permanent)
    layers.refresh(game)
    await carrying_out.happen(game, *as_it_does, TurnFaceUp(permanent))
    return True


@carries_out(TurnFaceUp)
async def _notice_turning(game: Game, events: list[TurnFaceUp]) -> None:
    for event in events:
        triggers.notice(game, event)


class Unattaches(Between):
    """From the other party."""


@rule("701.3d")
def unattach(game: Game, attachment: GameObject) -> None:
    if host := attachment.attached_to:
        triggers.notice(game, Unattaches(attachment, host))
    attachment.attached_to = None
