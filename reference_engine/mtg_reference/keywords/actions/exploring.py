"""Explore (701.44) and connive (701.50), which a permanent does through its controller."""

from msgspec.structs import replace

from ...asking import choices
from ...events import carrying_out, drawing, zones
from ...model.context import About, Context
from ...model.events import Event, PutCounters
from ...model.objects import Entity, GameObject
from ...model.references import ONE, Number
from ...model.tree import Amount, Instruction, Selector
from ...queries import influence, players
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import triggers
from ...wordings.filters import CARD, Non, OfType
from ...wordings.library.showing import reveal
from ...wordings.moving.removal import discard
from ...wordings.pronouns import SUBJECT
from ...wordings.repetition import Repeated
from ...wordings.selectors import Some
from ...wordings.when import Happens


class Explores(Event):
    card: GameObject | None = None

    def others(self) -> tuple[Entity, ...]:
        return (self.card,) if self.card else ()


class Connives(Event):
    pass


class _ByPermanent(Instruction, frozen=True):
    who: Selector

    @rule("701.44c", "701.44d", "701.50c", "701.50d")
    async def do(self, ctx: Context) -> None:
        """One that has left still does it, for its last controller."""
        waiting = influence.known_objects(ctx, self.who)
        for player in players.in_turn_order(ctx.game):
            theirs = [one for one in waiting if one.controller is player]
            while theirs:
                picked = theirs[1:] and await choices.pick(
                    ctx.game, player, ctx, "Which is next?", theirs, last_known=True
                )
                permanent = (picked or theirs)[0]
                theirs.remove(permanent)
                await self.act(replace(ctx, acting=player), permanent)

    async def act(self, ctx: Context, permanent: GameObject) -> None:
        raise NotImplementedError


async def _grow(ctx: Context, permanent: GameObject, count: int) -> None:
    if permanent.is_permanent:
        await carrying_out.happen(ctx.game, PutCounters(permanent, count, "+1/+1", cause=ctx))


class Explore(_ByPermanent, frozen=True):
    @rule("701.44a")
    async def act(self, ctx: Context, permanent: GameObject) -> None:
        top = ctx.actor.zones["library"][:1]
        reveal(ctx, top)
        if top and "Land" in top[0].now.types:
            await zones.put(ctx.game, top, "hand", ctx)
        else:
            await _grow(ctx, permanent, 1)
            if top and await choices.accept(ctx, ctx.actor, f"Put {top[0]} into the graveyard?"):
                await zones.put(ctx.game, top, "graveyard", ctx)
        triggers.notice(ctx.game, Explores(permanent, *top))  # 701.44b


class Connive(_ByPermanent, frozen=True):
    amount: Amount = ONE

    @rule("701.50a", "701.50e")
    async def act(self, ctx: Context, permanent: GameObject) -> None:
        count = self.amount.count(ctx)
        if not count:
            return
        await drawing.draw(ctx.game, ctx.actor, count, ctx)
        discarded = await carrying_out.follow(ctx, discard(Some(CARD, Number(count))))
        await _grow(ctx, permanent, sum(Non(OfType("Land")).fits(ctx, card) for card in discarded.things))
        triggers.notice(ctx.game, Connives(permanent))  # 701.50b


class _ExploresCard(Happens, frozen=True):
    def match(self, ctx: Context, event: Event) -> About | None:
        return Happens.match(self, ctx, event) if event.others() else None


vocabulary("deed", {"explore [again]": Explore(SUBJECT), "connive": Connive(SUBJECT)})
phrase("deed", "explore <number> times", lambda times: Repeated(Explore(SUBJECT), times))
phrase("deed", "connive <number>", lambda amount: Connive(SUBJECT, amount))
vocabulary("happening", {"explore": Happens(Explores), "connive": Happens(Connives)})
phrase("happening", "explore (a | an) <noun>", lambda card: _ExploresCard(Explores, card))
