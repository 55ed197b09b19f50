"""Attaching Auras and Equipment (701.3)."""

from ..asking import choices
from ..events import permanents
from ..events.permanents import Unattaches
from ..model.context import About, Context, Result
from ..model.events import Event, Move
from ..model.objects import Entity, GameObject
from ..model.tree import Filter, Instruction, Selector
from ..queries import attaching
from ..reader.grammar import phrase
from ..table import rule
from .when import Party


class _CanHold(Filter, frozen=True):
    attachments: tuple[GameObject, ...]

    @rule("303.4k", "608.2d")
    def fits(self, ctx: Context, entity: Entity) -> bool:
        return any(attaching.can_attach(ctx.game, one, entity) for one in self.attachments)


class Attach(Instruction, frozen=True):
    what: Selector
    to: Selector

    async def do(self, ctx: Context) -> Result:
        attachments = await choices.permanents(ctx, self.what)
        hosts = await choices.affected(ctx, self.to.narrowed(_CanHold(tuple(attachments))) or self.to)
        moved = [one for one in attachments for host in hosts[:1] if permanents.attach(ctx.game, one, host)]
        return Result(bool(moved), tuple(moved), len(moved))


phrase("action", "attach <objects> to <thing>", Attach)


class BecomesUnattached(Party, frozen=True):
    host: Filter

    def second(self) -> Filter:
        return self.host

    def watches(self) -> tuple[type[Event], ...]:
        return (Unattaches, Move)

    def looks_back(self, event: Event) -> bool:
        return isinstance(event, Move)  # 603.10c

    @rule("701.3d")
    def match(self, ctx: Context, event: Unattaches | Move) -> About | None:
        host = event.subject.attached_to if isinstance(event, Move) else event.other
        is_one = host and self.who.fits(ctx, event.subject) and self.host.fits(ctx, host)
        return About((event.subject,), (host,)) if host and is_one else None


phrase("happening", "become unattached from <one>", BecomesUnattached)
