"""Who can, can't or must block, or be blocked."""

from ...asking import choices
from ...model.abilities import Modifier, Under, Until
from ...model.context import Context
from ...model.events import BecomesBlocked
from ...model.tree import Filter, Instruction, Selector, walk
from ...procedures.blocking import (
    BlockedByNumber,
    BlocksAmongFew,
    BlocksMore,
    CantBeBlocked,
    CantBlock,
    CantBlockAlone,
    MustBeBlocked,
    MustBlock,
)
from ...reader.grammar import phrase, vocabulary, wording
from ...table import rule
from ...tracking import triggers
from ..filters import CREATURE, Having, Is, Non, any_of
from ..lasting import Apply
from ..pronouns import IT, SUBJECT
from ..qualifiers import InCombatWith
from ..selectors import Every
from .parties import subject_to


class SeesShadows(Modifier, frozen=True):
    """Shadow doesn't keep it from blocking a creature."""


class BecomeBlocked(Instruction, frozen=True):
    what: Selector

    @rule("509.1h", "509.3c")
    async def do(self, ctx: Context) -> None:
        combat = ctx.game.combat
        for attacker in await choices.permanents(ctx, self.what):
            if attacker not in combat.blockers_of:
                combat.blockers_of[attacker] = []
                triggers.notice(ctx.game, BecomesBlocked(attacker))


vocabulary(
    "deed",
    {
        "can't block": subject_to(CantBlock()),
        "can't be blocked": subject_to(CantBeBlocked()),
        "can't block alone": subject_to(CantBlockAlone()),
        "can block an additional creature [each combat]": subject_to(BlocksMore()),
        "can block any number of creatures": subject_to(BlocksMore(None)),
    },
)
phrase("deed", "can't block <opposite>", lambda those: subject_to(CantBlock(those)))
phrase("deed", "can block only <opposite>", lambda those: subject_to(CantBlock(Non(those))))
phrase(
    "deed",
    "can't block or be blocked by <opposite>",
    lambda those: subject_to(CantBlock(those), CantBeBlocked(those)),
)
phrase(
    "deed",
    "can block (an additional <integer> | up to <integer> additional) creatures [each combat]",
    lambda one, other: subject_to(BlocksMore(one or other)),
)

phrase("evasion", "by <opposite>", CantBeBlocked)
phrase("evasion", "except by <opposite>", lambda those: CantBeBlocked(Non(those)))


@wording("evasion", "except by <nouns> (or | and/or) [by] <nouns>")
def _except_by_either(one: Filter, other: Filter) -> Modifier | None:
    """Only where the first has a qualifier: `nouns` reads the plainer lists itself."""
    return (
        CantBeBlocked(Non(any_of([one, other])))
        if any(isinstance(part, Having) for part in walk(one))
        else None
    )


phrase("evasion", "by more than <integer> creature[s]", lambda most: BlockedByNumber(most=most))
phrase("evasion", "except by <integer> or more creatures", BlockedByNumber)
phrase("deed", "can't be blocked [<this turn>] <evasion>", lambda until, how: subject_to(how, until=until))

phrase(
    "deed",
    "block [<opposite>] [each combat | each turn] [<this turn>] if able",
    lambda those, until: subject_to(MustBlock(those), until=until),
)
phrase(
    "deed",
    "must be blocked [by <opposite>] [each combat] [<this turn>] if able",
    lambda those, until: subject_to(MustBeBlocked(those), until=until),
)


@wording("clause", "all <nouns> able to block <object> [<this turn>] do so")
def _lure(blockers: Filter, attacker: Selector, until: Until | None) -> Instruction:
    return Apply(attacker, (Under(MustBeBlocked(blockers, by_all=True)),), until=until)


phrase(
    "clause",
    "no more than <integer> creature[s] can block each combat",
    lambda most: Apply(Every(CREATURE), (Under(BlocksAmongFew(most)),)),
)
vocabulary(
    "deed",
    {
        "can block creatures with shadow as though (it had | they didn't have) shadow": subject_to(
            SeesShadows()
        ),
        "become blocked": BecomeBlocked(SUBJECT),
    },
)
phrase("qualifier", "(it 's | <self> is) blocking", lambda this: InCombatWith("blocked by", Is(this or IT)))
