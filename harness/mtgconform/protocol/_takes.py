"""The words that an adapter must declare in `Welcome.takes` before it is sent them."""

from typing import Literal, get_args

#: The keywords that give a way to cast a spell (702), and `alternative` for a cost in a card's own text.
WayToCast = Literal[
    "aftermath", "airbend", "alternative", "awaken", "bestow", "blitz", "cleave", "dash", "disguise",
    "disturb", "emerge", "escape", "evoke", "flashback", "foretell", "freerunning", "fuse", "harmonize",
    "impending", "jump-start", "madness", "mayhem", "megamorph", "miracle", "more-than-meets-the-eye",
    "morph", "mutate", "offering", "overload", "plot", "prototype", "prowl", "retrace", "sneak",
    "spectacle", "surge", "suspend", "warp", "web-slinging",
]  # fmt: skip
#: The keywords that give a special action (116.2).
SpecialAction = Literal[
    "cloak", "companion", "disguise", "foretell", "manifest", "megamorph", "morph", "plot", "suspend",
    "unlock",
]  # fmt: skip
#: The keywords by which an object stands in for one mana, besides convoke.
WayToPay = Literal["delve", "improvise", "waterbend"]
Chance = Literal["coin", "die", "random"]

#: Every word. One with a colon is also declared by the part before it: `using` declares `using:dash`.
TAKES: tuple[str, ...] = (
    "commander",
    "casts",
    "commander_damage",
    "decks:commander",
    "poison",
    "player_counters",
    "monarch",
    "daytime",
    "token",
    "token_copy",
    "transformed",
    "face_down",
    "chosen",
    "protector",
    *(f"scripted:{chance}" for chance in get_args(Chance)),
    "face",
    *(f"using:{keyword}" for keyword in sorted({*get_args(WayToCast), *get_args(SpecialAction)})),
    *(f"pay:{way}" for way in (*get_args(WayToPay), "pool")),
    "accept:pay",
    "declare:pay",
    "activate:divide",
    "special:x",
    "tap_for_mana:ability",
    "tap_for_mana:pay",
)
