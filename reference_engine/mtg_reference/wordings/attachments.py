"""Attaching Auras and Equipment (701.3)."""

from typing import cast

from msgspec.structs import replace

from ..asking import choices
from ..events import permanents
from ..events.permanents import Attaches, Unattaches
from ..model.context import About, Context, Result
from ..model.events import Event, Move
from ..model.objects import Entity, GameObject
from ..model.references import Known
from ..model.tree import Filter, Instruction, Node, Selector, walk
from ..queries import attaching, influence
from ..reader.grammar import phrase
from ..reader.scope import Scope
from ..table import rule
from .conditions import Stays
from .filters import IS_THIS, PERMANENT, Is, Non, all_of
from .qualifiers import AttachedTo
from .selectors import Some
from .when import Happens, Party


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

    @rule("608.2d")
    def is_possible(self, ctx: Context) -> bool:
        if any(isinstance(one, Some) for one in walk(self)):
            return True  # it turns on a choice that is yet to be made
        holds = _CanHold(tuple(influence.permanents(ctx, self.what)))
        return any(holds.fits(ctx, host) for host in influence.affected(ctx, self.to))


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
        host = cast(GameObject, event.subject).attached_to  # it is noticed before the link is cut
        if host and self.who.fits(ctx, event.subject) and self.host.fits(ctx, host):
            return About((event.subject,), (host,))
        return None


phrase("happening", "become unattached from <one>", BecomesUnattached)


class _AnotherHost(Instruction, frozen=True):
    aura: Selector

    async def do(self, ctx: Context) -> None:
        for aura in influence.permanents(ctx, self.aura):
            others = Some(all_of(PERMANENT, Non(Is(Known(tuple(filter(None, [aura.attached_to])))))))
            await Attach(Known((aura,)), others).do(ctx)


phrase("action", "attach <pronoun> to another permanent it can enchant", _AnotherHost)
phrase("happening", "become attached to <one>", lambda host: Happens(Attaches, host))
phrase("complement", "attached to <one>", AttachedTo)
phrase("fact", "<singled out> remains attached to <one>", lambda that, host: Stays(that, AttachedTo(host)))


class Unattach(Instruction, frozen=True):
    payable = True
    what: Selector

    def participle(self) -> str:
        return "unattached"

    def bind(self, scope: Scope) -> Node:
        """After "attach an Equipment to that creature", "it" is the Equipment."""
        return replace(self, what=scope.among(self.what, lambda one: "creature" not in one.nouns))

    def is_possible(self, ctx: Context) -> bool:
        return any(one.attached_to for one in influence.permanents(ctx, self.what))

    @rule("701.3d")
    async def do(self, ctx: Context) -> Result:
        attached = [one for one in await choices.permanents(ctx, self.what) if one.attached_to]
        for attachment in attached:
            permanents.unattach(ctx.game, attachment)
        return Result(bool(attached), tuple(attached), len(attached))


phrase("action", "unattach <singled out>", Unattach)


class _Holding(Filter, frozen=True):
    attachment: Filter

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return any(
            one.attached_to is entity and self.attachment.fits(ctx, one) for one in ctx.game.battlefield
        )


phrase("feature", "another <noun> attached to it", lambda noun: _Holding(all_of(noun, Non(IS_THIS))))
