"""What the wordings of combat share."""

from ...model.abilities import END_OF_TURN, Modifier, Under, Until
from ...model.references import EACH
from ...model.tree import Filter, Node
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ..filters import Is
from ..lasting import Apply
from ..pronouns import SUBJECT


class Opposite(Filter, frozen=True):
    """The other party to an attack or a block, so that "it" is never the subject of the sentence."""

    description: Filter

    def bind(self, scope: Scope) -> Node:
        is_named = isinstance(self.description, Is)
        subject = (EACH, scope.notes.get("subject")) if is_named else ()
        return scope.among(self.description, lambda said: said.selector not in subject)


phrase("opposite", "(<one> | <nouns>)", lambda one, many: Opposite(one or many))
vocabulary("this turn", {"this turn": END_OF_TURN, "this combat": Until("end of combat")})


def subject_to(*rules: Modifier, until: Until | None = None) -> Apply:
    """The sentence's subject is under those rules."""
    return Apply(SUBJECT, tuple(map(Under, rules)), until=until)
