"""Single words and symbols: colours, types, numbers, counters and mana."""

import re
from collections.abc import Callable, Iterator, Mapping

from ..model.characteristics import COLOR_OF
from ..model.subtypes import SUBTYPES
from ..model.tree import Word
from ..reader.grammar import lexicon, phrase, scanner, vocabulary
from ..reader.parser import Line
from ..reader.splitting import split

CARD_TYPES = (
    "Artifact",
    "Battle",
    "Creature",
    "Enchantment",
    "Instant",
    "Kindred",
    "Land",
    "Planeswalker",
    "Sorcery",
    "Tribal",
)
SUPERTYPES = ("Basic", "Legendary", "Snow", "World")
_NUMBERS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty
"""
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_ODD_PLURALS = {
    "Child": "Children", "Cyclops": "Cyclopes", "Fungus": "Fungi", "Hero": "Heroes",
    "Homunculus": "Homunculi", "Locus": "Loci", "Mouse": "Mice", "Ox": "Oxen", "Pegasus": "Pegasi",
}  # fmt: skip
_THEIR_OWN_PLURALS = """
    Aetherborn Astartes Aurochs Azra Bison Custodes Efreet Eldrazi Elk Equipment Fish Food Gith Graveborn
    Jellyfish Kavu Kirin Kithkin Kor Merfolk Moonfolk Myr Plains Samurai Sheep Spacecraft Spawn Starfish
    Surrakar Thalakos Treefolk Vedalken Zubera
"""
_IRREGULAR_VERBS = {
    "has": "have",
    "is": "are",
    "'s": "are",
    "'re": "are",
    "was": "were",
    "does": "do",
    "doesn't": "don't",
    "isn't": "aren't",
    "wasn't": "weren't",
}


def plural(noun: str) -> str:
    if noun in _THEIR_OWN_PLURALS.split():
        return noun
    regular = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(?<=[lr])f$", "ve", noun))
    return _ODD_PLURALS.get(noun) or regular + ("es" if re.search(r"(s|x|ch|sh)$", noun) else "s")


lexicon("color", {color: Word(color) for color in COLOR_OF.values()})
lexicon("card type", {one: one for one in CARD_TYPES})
lexicon("card types", {plural(one): one for one in CARD_TYPES})
lexicon("supertype", {one: one for one in SUPERTYPES})
lexicon(
    "integer", {word: n for n, word in enumerate(_NUMBERS.split())} | {"thirty": 30, "forty": 40, "fifty": 50}
)
lexicon("ordinal", {word: n for n, word in enumerate(_ORDINALS.split(), 1)})


def _capitalized(category: str, meanings: Mapping[str, object]) -> None:
    """Subtypes are told from ordinary words ("Will", "Case") by their capital letter."""
    by_words = {tuple(split(words)): meaning for words, meaning in meanings.items()}

    @scanner(category, {words[0] for words in by_words}.__contains__)
    def scan(line: Line, at: int) -> Iterator[tuple[int, object]]:
        if category == "subtypes" and line.names and list(line.names[0]) == line.written[at : at + 1]:
            return  # the card is speaking of itself
        for end in (at + 1, at + 2):
            if end <= len(line.written) and (meaning := by_words.get(tuple(line.written[at:end]))):
                yield end, meaning


_capitalized("subtype", {one: Word(one) for one in SUBTYPES})
_capitalized("subtypes", {plural(one): Word(one) for one in SUBTYPES} | {"Foods": Word("Food")})
_capitalized("non-subtype", {f"{non}-{one}": Word(one) for one in SUBTYPES for non in ("non", "Non")})


def token_like(category: str, pattern: str, build: Callable[..., object]) -> None:
    """A category of single tokens that match a regular expression. `build` gets its groups."""
    compiled = re.compile(pattern)

    @scanner(category, lambda word: compiled.fullmatch(word.lower()))
    def scan(line: Line, at: int) -> Iterator[tuple[int, object]]:
        if found := compiled.fullmatch(line.words[at]):
            yield at + 1, build(*found.groups())


token_like("integer", r"([0-9][0-9,]{0,8})", lambda digits: int(digits.replace(",", "")))
token_like("mana symbol", r"(\{(?:[0-9]{1,7}|x|s|[wubrgc2](?:/[wubrg])?(?:/p)?)\})", str.upper)
_NO_KIND_OF_COUNTER = (
    "the|each|those|that|its|their|more|all|many|additional|same|may|and|then|other|fewer|any|"
    "one|two|three|four|five|six|seven|eight|nine|ten"
)
token_like("counter kind", rf"([+-][0-9]+/[+-][0-9]+|(?!(?:{_NO_KIND_OF_COUNTER})$)[a-z]{{3,}})", str)
vocabulary("counter kind", {"first strike": "first strike", "double strike": "double strike", "ki": "ki"})
phrase("mana", "<mana symbol+>", "".join)


@scanner("own name", lambda word: word in ("~", "CARDNAME"))  # at its name, every phrase is tried
def _own_name(line: Line, at: int) -> Iterator[tuple[int, bool]]:
    for name in (["~"], ["CARDNAME"], *line.names):
        if line.written[at : at + len(name)] == list(name):
            yield at + len(name), True


def third_person(category: str, of: str) -> None:
    """`category` is each phrase of `of`, with its first word as a verb in the third person singular."""

    @scanner(category, lambda word: word.lower().endswith("s") or word.lower() in _IRREGULAR_VERBS)
    def scan(line: Line, at: int) -> Iterator[tuple[int, object]]:
        word = line.words[at]
        stems = [word[:-1], word[:-2], f"{word[:-3]}y"] if word.endswith("s") else []
        for stem in (
            [_IRREGULAR_VERBS[word]]
            if word in _IRREGULAR_VERBS
            else [one for one in stems if plural(one) == word]
        ):
            yield from line.phrases_as_if(of, at, stem)
