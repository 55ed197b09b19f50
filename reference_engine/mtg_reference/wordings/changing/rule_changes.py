"""Changes to the rules for players, and to what can be done with an object (613.11)."""

from ...events.replacement import Cannot
from ...model.abilities import END_OF_TURN, Ability, Static, Under
from ...model.events import Untap
from ...model.references import ONE, YOU
from ...model.tree import Filter, Instruction, Selector
from ...procedures.loyalty import LoyalTwice
from ...procedures.mana import CantActivate
from ...procedures.state_based import NoLegendRule
from ...procedures.turn_based import HandSize
from ...queries.attaching import CantBeAttached
from ...queries.targeting import CantBeTargeted
from ...reader.grammar import phrase, vocabulary, wording
from ..amounts import Comparison
from ..combat.parties import subject_to
from ..conditions import exists
from ..filters import CREATURE, IS_THIS, PERMANENT, YOURS, Non, OfType, all_of
from ..lasting import Apply
from ..pronouns import Subject
from ..selectors import Every

vocabulary(
    "deed",
    {
        "have no maximum hand size": subject_to(HandSize()),
        "can't be enchanted [by other Auras]": subject_to(
            CantBeAttached(all_of(OfType("Aura"), Non(IS_THIS)))
        ),
        "can't be equipped": subject_to(CantBeAttached(OfType("Equipment"))),
    },
)


@wording("clause", "<whose> maximum hand size is [<(reduced by | increased by)>] <integer>")
def _hand_size(who: Selector, way: str | None, number: int) -> Instruction:
    size = HandSize(change=-number if way == "reduced by" else number) if way else HandSize(number)
    return Apply(who, (Under(size),))


@wording(
    "clause",
    "(<possessive> activated abilities | activated abilities of <object>) can't be activated "
    "[<(unless they're mana abilities)>]",
)
def _cant_be_activated(whose: Selector | None, those: Selector, except_mana: str | None) -> Instruction:
    return Apply(whose or those, (Under(CantActivate(even_mana=not except_mana)),))


vocabulary(
    "kinds that target",
    {"spells": ("spells",), "abilities": ("abilities",), "spells or abilities": ("spells", "abilities")},
)


@wording("deed", "can't be the target[s] of <kinds that target> [<(your opponents control)>]")
def _untargetable(kinds: tuple[str, ...], opponents: str | None) -> Instruction:
    return subject_to(CantBeTargeted(by_opponents_of=YOU if opponents else None, kinds=kinds))


@wording("deed", "can't be the target[s] of (<adjective> | <type word>) spells [<(your opponents control)>]")
def _not_by_such_spells(quality: Filter | None, word: str, opponents: str | None) -> Instruction:
    return subject_to(CantBeTargeted(quality or OfType(word), YOU if opponents else None, ("spells",)))


@wording(
    "deed",
    "can't be the target[s] of <adjective> spells [<(your opponents control)>] "
    "or abilities from <adjective> sources [<(your opponents control)>]",
)
def _not_by_such_sources(
    quality: Filter, opponents: str | None, again: Filter, theirs: str | None
) -> Instruction | None:
    if (quality, opponents) != (again, theirs):
        return None
    return subject_to(CantBeTargeted(quality, YOU if opponents else None))


vocabulary(
    "ability",
    {"the “ legend rule . ” doesn't apply .": Static(Every(PERMANENT), (Under(NoLegendRule()),))},
)
phrase(
    "clause",
    "the “ legend rule . ” doesn't apply to <bare>",
    lambda those: Apply(those, (Under(NoLegendRule()),)),
)

vocabulary("deed", {"can't become untapped": subject_to(Cannot(Untap))})


@wording("ability", "as long as you control exactly one creature , that creature <any deed,and> .")
def _only_creature(deeds: tuple[Instruction, ...]) -> Ability | None:
    applying = [one for one in deeds if isinstance(one, Apply) and not one.until]
    yours = all_of(CREATURE, YOURS)
    changes = tuple(change for one in applying for change in one.changes)
    alone = exists(yours, Comparison("=", ONE))
    return Static(Subject(Every(yours)), changes, only_while=alone) if len(applying) == len(deeds) else None


@wording(
    "clause",
    "you may activate [the] loyalty abilities of <object> twice (each turn | <(this turn)>) rather than "
    "only once",
)
def _loyal_twice(those: Selector, this_turn: str | None) -> Instruction:
    return Apply(those, (Under(LoyalTwice()),), until=END_OF_TURN if this_turn else None)
