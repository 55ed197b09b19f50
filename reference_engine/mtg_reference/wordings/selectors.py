"""The players and objects that an instruction is about."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from ..asking import chance, choices
from ..errors import UnreadError, require
from ..model.context import NOT_DONE, Context, Result
from ..model.objects import Entity, GameObject, player_behind
from ..model.references import ONE, THIS, Known, ResultOf
from ..model.tree import Amount, Filter, Joint, Node, Selector, Target, rewritten, walk
from ..queries import finding, influence, players, visibility
from ..reader.scope import Mention, Scope
from ..table import rule
from ..tracking import moves
from .filters import CARD, OPPONENT, PLAYER, All, In, Is, Non, all_of


class Every(Selector, frozen=True):
    is_description = True
    filter: Filter

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(bound, bound.filter)
        return bound

    def select(self, ctx: Context) -> Sequence[Entity]:
        if isinstance(self.filter, All) and self.filter.places() == frozenset():
            # "Creatures destroyed this way" are permanents no longer, and go by last known information.
            named = [part.selector for part in self.filter.parts if isinstance(part, Is)]
            return [one for those in named[:1] for one in those.select(ctx) if self.filter.fits(ctx, one)]
        return finding.fitting(ctx, self.filter)

    def is_available(self, ctx: Context) -> bool:
        return True

    def is_plural(self) -> bool:
        return True


class Some(Selector, frozen=True):
    """Those that the sentence's subject chooses as the instruction is followed (608.2d)."""

    is_description = True
    filter: Filter
    amount: Amount | None = ONE  # None for any number
    up_to: bool = False
    at_random: bool = False
    key: int = 0
    jointly: Joint | None = None
    only_shown: bool = False  # they change no zone, so they may be cards that are entering the battlefield

    def bind(self, scope: Scope) -> Node:
        bound = replace(scope.bind_fields(self), key=scope.new_key())
        if not bound.filter.places():
            raise UnreadError("it does not say where to choose from")
        scope.mention(bound, bound.filter)
        scope.notes.setdefault("choices", []).append(bound)
        return bound

    def candidates(self, ctx: Context) -> list[Entity]:
        free = (one for one in finding.fitting(ctx, self.filter) if one not in ctx.spoken_for)
        found = [one for one in free if influence.can_affect(ctx, one)]
        entering = [one for one in ctx.game.entering if one.id == ctx.source.id or not self.only_shown]
        return [
            one for one in found if not _is_hidden_outside(ctx, one) and one not in entering
        ]  # 614.13a, 614.13b

    @rule("115.10", "608.2d")
    async def choose(self, ctx: Context) -> None:
        most = len(self.candidates(ctx)) if self.amount is None else self.amount.count(ctx)
        if self.at_random:
            picked = await chance.pick(ctx, self.candidates(ctx), most)
        else:
            picked = await self._pick(ctx, most) if most else []
        ctx.results[self.key] = Result(bool(picked), tuple(picked), len(picked))

    async def _pick(self, ctx: Context, most: int) -> list[Entity]:
        def check(picked: list[Entity]) -> None:
            require(not self.jointly or self.jointly.allows(ctx, picked), "those can't be chosen together")

        room = self._room(ctx)
        if room is None:
            return []
        least = 0 if self.up_to or self.amount is None else min(most, room)  # 107.1c, 609.3
        among = partial(self.candidates, ctx)
        return await choices.pick(ctx.game, ctx.actor, ctx, ctx.ability.text, among, least, most, check=check)

    def _room(self, ctx: Context) -> int | None:
        """How many could be chosen together. None if no choice would do."""
        among = self.candidates(ctx)
        if not self.jointly or self.jointly.allows(ctx, among):
            return len(among)
        if not self.jointly.allows(ctx, []):
            return None
        groups: list[list[Entity]] = [[]]
        for one in among:
            for group in groups:
                group += [one] if self.jointly.allows(ctx, [*group, one]) else []
            groups += [[]] if groups[-1] else []
        return max(map(len, groups))

    def select(self, ctx: Context) -> Sequence[Entity]:
        return ctx.results.get(self.key, NOT_DONE).things

    def is_available(self, ctx: Context) -> bool:
        room = self._room(ctx)
        return room is not None and (self.up_to or self.amount is None or room >= self.amount.count(ctx))

    def is_plural(self) -> bool:
        return self.amount != ONE

    def narrowed(self, description: Filter) -> Selector:
        return replace(self, filter=all_of(self.filter, description))


def _is_hidden_outside(ctx: Context, entity: Entity) -> bool:
    """723.4."""
    is_outside = isinstance(entity, GameObject) and entity.zone == "sideboard"
    return (
        isinstance(entity, GameObject)
        and is_outside
        and not visibility.decider_sees(ctx.game, ctx.actor, entity)
    )


class Together(Selector, frozen=True):
    parts: tuple[Selector, ...]

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        said = [one for part in bound.parts if (one := scope.about(part))]
        places = frozenset().union(*(one.places or () for one in said))
        scope.mentions.append(
            Mention(settled(bound), frozenset().union(*(one.nouns for one in said)), places or None, True)
        )
        return bound

    async def choose(self, ctx: Context) -> None:
        taken: list[Entity] = []
        for at, part in enumerate(self.parts):
            free = _apart_from(taken, part)
            await _apart_from(_needed_later(ctx, free, self.parts[at + 1 :]), free).choose(ctx)
            taken += part.select(ctx)

    def select(self, ctx: Context) -> Sequence[Entity]:
        return list(dict.fromkeys(entity for part in self.parts for entity in part.select(ctx)))

    def is_available(self, ctx: Context) -> bool:
        """One object can't be two of them."""
        places = [
            set(one.candidates(ctx))
            for one in self.parts
            if isinstance(one, Some) and one.amount and not one.up_to
            for _ in range(one.amount.count(ctx))
        ]
        has_enough = len(set[Entity]().union(*places)) >= len(places)
        return has_enough and all(part.is_available(ctx) for part in self.parts)

    def is_plural(self) -> bool:
        return True

    def narrowed(self, description: Filter) -> Selector:
        return Together(tuple(within(part, description) for part in self.parts))


def _needed_later(ctx: Context, part: Selector, later: Sequence[Selector]) -> list[Entity]:
    """Those that a later choice can't do without, if this one can: as much is done as is possible (609.3)."""
    lots = [one.candidates(ctx) for one in later if isinstance(one, Some) and one.amount and not one.up_to]
    needed = [lot[0] for lot in lots if len(lot) == 1]
    can_spare = isinstance(part, Some) and part.amount == ONE and set(part.candidates(ctx)) - set(needed)
    return needed if can_spare else []


def _apart_from(taken: Sequence[Entity], part: Selector) -> Selector:
    return part.narrowed(Non(Is(Known(tuple(taken))))) or part if taken and isinstance(part, Some) else part


class Such(Selector, frozen=True):
    """Those of them that fit: "this card from your graveyard"."""

    those: Selector
    filter: Filter

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        if said := scope.about(bound.those):
            scope.mentions.append(said._replace(selector=bound, places=bound.filter.places() or said.places))
        return bound

    def select(self, ctx: Context) -> Sequence[Entity]:
        return [one for one in map(ctx.now, self.those.select(ctx)) if self.filter.fits(ctx, one)]

    def is_plural(self) -> bool:
        return self.those.is_plural()


def within(selector: Selector, description: Filter) -> Selector:
    """Only those that fit, such as what a player who sacrifices controls."""
    if isinstance(selector, Every):
        return Every(all_of(selector.filter, description))
    return selector.narrowed(description) or Such(selector, description)


def settled(selector: Selector) -> Selector:
    """For referring back to it: a choice is not made again."""
    return rewritten(
        selector,
        lambda one: (
            ResultOf(one.key)
            if isinstance(one, Some)
            else one.those
            if isinstance(one, Such)
            else one
            if isinstance(one, Filter)
            else None
        ),
    )


class Attached(Selector, frozen=True):
    """What this is attached to: "enchanted creature"."""

    noun: Filter

    def bind(self, scope: Scope) -> Node:
        scope.mention(self, self.noun)
        return self

    @rule("301.5a", "301.5f", "303.4b", "303.4m", "604.4")
    def select(self, ctx: Context) -> Sequence[Entity]:
        host = ctx.source.attached_to
        return (host,) if host else ()


class Behind(Selector, frozen=True):
    """Their controllers or owners, as last known."""

    those: Selector
    relation: Literal["controller", "owner"] = "controller"

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(bound, PLAYER)
        return bound

    def select(self, ctx: Context) -> Sequence[Entity]:
        found = map(ctx.known, self.those.select(ctx))
        return list(
            dict.fromkeys(
                one.owner if self.relation == "owner" and isinstance(one, GameObject) else player_behind(one)
                for one in found
            )
        )


class Defending(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.mention(self, OPPONENT)
        return self

    @rule("508.5", "508.5a", "802.2a")
    def select(self, ctx: Context) -> Sequence[Entity]:
        defender_of = ctx.game.combat.defender_of
        for one in (*ctx.about.subjects, *ctx.about.others, ctx.each, ctx.source, ctx.source.attached_to):
            if isinstance(one, GameObject) and one in defender_of:
                return (defender_of[one],)
        return list(dict.fromkeys(defender_of.values())) or players.opponents(ctx.game, ctx.game.turn.side[0])


class Top(Selector, frozen=True):
    amount: Amount
    whose: Selector

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(bound, all_of(CARD, In("library")))
        return bound

    def select(self, ctx: Context) -> Sequence[Entity]:
        return [
            card
            for player in influence.players(ctx, self.whose)
            for card in [one for one in player.zones["library"] if one not in ctx.game.entering][
                : self.amount.count(ctx)
            ]  # 614.13c
        ]

    def is_available(self, ctx: Context) -> bool:
        return len(self.select(ctx)) >= self.amount.count(ctx)

    def is_plural(self) -> bool:
        return self.amount != ONE or self.whose.is_plural()


class ExiledWithThis(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        for many in (False, True):
            scope.mention(self, all_of(CARD, In("exile")), plural=many)
        return self

    @rule("406.6", "607.1", "607.2a", "607.2k", "607.3")
    def select(self, ctx: Context) -> Sequence[Entity]:
        link, spell = moves.link_of(ctx), ctx.source.was_spell
        paid = [card for card in spell.exiled if card.present] if spell else []  # 607.2q
        return paid + [
            card for card in ctx.source.exiled if card.present and card.chosen.get("link", "") == link
        ]


def acted_on(scope: Scope, what: Selector, key: int, now_in: str | None = None) -> None:
    """Later pronouns mean what the instruction with that key acted on, which is now in that zone."""
    if said := scope.about(what):
        is_fixed = not any(
            isinstance(one, Every | Top | ExiledWithThis)
            for one in walk(what)
            if one is what or isinstance(what, Together | Such)
        )
        selector = settled(what) if is_fixed and now_in != "battlefield" else ResultOf(key)
        selector = THIS if settled(what) == THIS else selector
        if now_in == "battlefield" and isinstance(what, Target):
            scope.notes.setdefault("cards that became", {})[selector] = what
        nouns = said.nouns | ({"creature"} if now_in == "battlefield" and said.nouns == {"card"} else set())
        scope.mentions.append(
            Mention(selector, nouns, frozenset({now_in}) if now_in else said.places, said.plural)
        )
