"""Searching for games in which each part of a card matters, by playing them."""

from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec.json import encode
from msgspec.structs import replace

from mtgconform import protocol as p
from mtgconform.protocol.examining import Trial, Trials

from .. import printing
from ..model.abilities import Ability, Activated, Keyword, Modifier, Resolving, Spell, Triggered
from . import mattering, replaying, settings, varying
from .improvising import stand_ins
from .improvising.improviser import Improviser
from .props import Props, props_of
from .rehearsal import Rehearsal
from .role import Role
from .scene import Scene, Setting
from .stage import THE_CARD, UNPLAYABLE

_TRIES = 30  # for a part of an ability that no game has played yet
_FURTHER_TRIES = 8  # for another part of one, or for an instruction that has not been followed
_RULES = {Spell: "608.2c", Activated: "602.2", Triggered: "603.2", Ability: "604.1"}


def trials(
    facts: p.CardFacts, props: tuple[p.CardFacts, ...], edition: str, seed: int, named: Sequence[p.CardFacts]
) -> Trials:
    search = GameSearch(facts, props_of(props), edition, seed, named)
    search.run()
    return Trials(abilities=tuple(search.abilities), games=tuple(search.kept.values()))


class GameSearch:
    def __init__(
        self, facts: p.CardFacts, props: Props, edition: str, seed: int, named: Sequence[p.CardFacts] = ()
    ) -> None:
        self._named = named
        self.facts, self.card = facts, printing.characteristics(facts)
        self.props, self.edition, self.seed = props, edition, seed
        self.abilities: dict[str, bool] = {}  # by text: whether it has been played
        self.kept: dict[object, Trial] = {}
        self.tables: list[Rehearsal] = []  # those that are kept, and a try at each part that has none
        self._kept_tables: list[Rehearsal] = []
        self._played: dict[tuple[Role, Setting], Rehearsal | None] = {}
        self._found: list[tuple[Role, Setting]] = []  # the first game for each part that has one

    def run(self) -> None:
        unplayed: list[tuple[Role, Ability]] = []
        for face, shown in enumerate(self.card.faces or (self.card,)):
            if not shown.having(Spell) and not (face and self.card.layout in ("transform", "flip")):
                self._cast(Role(self.facts, self.card, face, Ability()))
            for whole in filter(settings.has_a_part_in_play, shown.abilities):
                self.abilities.setdefault(whole.text, False)
                parts = [one for one in whole.working() if not isinstance(one, Keyword)] or [whole]
                for part in parts:
                    for mode in range(len(part.body.modes) if isinstance(part, Resolving) else 1):
                        role = Role(self.facts, self.card, face, part, mode)
                        if not self._explore(role, whole.text, settings.to_try(role, self.props)):
                            unplayed.append((role, whole))
            self._played.clear()
        for role, whole in unplayed:
            if not self.abilities[whole.text]:
                self._try_harder(role, whole)
        if lacking := [(role, whole.text) for role, whole in unplayed if not self.abilities[whole.text]]:
            self._improvise(lacking)

    def _improvise(self, lacking: list[tuple[Role, str]]) -> None:
        self.props = stand_ins.with_stand_ins(self.props, self.card, self._named)
        self._played.clear()
        for role, text, setting in Improviser(self.props, self.edition, self.seed, self._found).finds(
            lacking
        ):
            self._explore(role, text, [setting])

    def _try_harder(self, role: Role, whole: Ability) -> None:
        """It may matter only in another ability's game, or as a keyword that other cards ask about."""
        for table in self._kept_tables:
            if mattering.plays(role, table) and self.keep(role, table, whole.text):
                self.abilities[whole.text] = True
                return
        if self._explore(role, whole.text, settings.at_a_venture(role, self.props)):
            return
        if isinstance(whole, Keyword) and isinstance(role.part, Modifier):
            role = replace(role, part=whole)
            self._explore(role, whole.text, islice(settings.to_try(role, self.props), _FURTHER_TRIES))

    def rehearse(self, role: Role, setting: Setting) -> Rehearsal | None:
        if (role, setting) not in self._played:
            try:
                scene = Scene(role, setting, self.props, self.seed)
                settings.arrange(scene)
                self._played[role, setting] = scene.play(self.edition)
            except UNPLAYABLE:
                self._played[role, setting] = None
        return self._played[role, setting]

    def _cast(self, role: Role) -> None:
        """A permanent's cost, types and size are checked whatever its abilities."""
        for setting in islice(settings.to_cast(role), _FURTHER_TRIES):
            if (table := self.rehearse(role, setting)) and table.has_used(THE_CARD):
                self.keep(role, table)
                return

    def _explore(self, role: Role, text: str, to_try: Iterable[Setting]) -> bool:
        """Says whether it was played."""
        tries = _FURTHER_TRIES if self.abilities[text] else _TRIES
        first = None
        for setting in islice(to_try, tries):
            table = self.rehearse(role, setting)
            if table and mattering.plays(role, table):
                setting, table = self._to_some_effect(role, setting, table)
                if self.keep(role, table, text):
                    self.abilities[text] = True
                    self._found.append((role, setting))
                    self._vary(role, setting, table)
                    if (setting.circumstances or setting.spare) and first:  # without which it does nothing
                        self.keep(role, first)
                    return True
            first = first or table
        self.tables += [first] if first else []
        return False

    def _to_some_effect(self, role: Role, setting: Setting, table: Rehearsal) -> tuple[Setting, Rehearsal]:
        """An ability may resolve and find nothing to do. Other circumstances are then better."""
        others = list(islice(settings.in_other_circumstances(role, setting), _FURTHER_TRIES))
        if isinstance(role.part, Resolving) and others and not table.lasting:
            for one in (setting, *others):
                if (
                    (its := self.rehearse(role, one))
                    and mattering.plays(role, its)
                    and replaying.turns_on(its, role.part)
                ):
                    return one, its
        return setting, table

    def _vary(self, role: Role, setting: Setting, table: Rehearsal) -> None:
        followed = mattering.followed(role, table)
        for variant in varying.variants(role, setting, table, self.props):
            if other := self.rehearse(role, variant):
                followed |= mattering.followed(role, other)
                self.keep(role, other)
        wanted = mattering.instructions(role)
        for variant in islice(settings.in_other_circumstances(role, setting), _FURTHER_TRIES):
            if wanted <= followed:
                return
            if (other := self.rehearse(role, variant)) and mattering.followed(role, other) - followed:
                followed |= mattering.followed(role, other)
                self.keep(role, other)
                for spare in (-1, 1):
                    if nearly := self.rehearse(role, replace(variant, spare=spare)):
                        self.keep(role, nearly)

    def keep(self, role: Role, table: Rehearsal, plays: str = "") -> bool:
        """Says whether the rules settle enough of it."""
        key = encode((table.start.position, [request for request, _ in table.inputs]))
        if key not in self.kept:
            if (steps := mattering.settled(table)) is None:
                return False
            rule = next(rule for kind, rule in _RULES.items() if isinstance(role.part, kind))
            self.kept[key] = Trial(
                about=role.part.text,
                rule=rule if role.part.text else "601.2",
                start=table.start,
                before=table.before,
                steps=tuple(steps),
                plays=frozenset(),
            )
            self.tables.append(table)
            self._kept_tables.append(table)
        if role.shows_cards:
            self.kept[key] = replace(self.kept[key], about_sight=True)
        if plays:
            self.kept[key] = replace(self.kept[key], plays=self.kept[key].plays | {plays})
        return True
