"""Keywords that trigger on casting a spell, or on another creature's entering."""

from .defining import worded

worded(
    "prowess", "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn."
)  # 702.108
worded(  # 702.101
    "extort",
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain "
    "life equal to the life lost this way.",
)
worded(  # 702.100
    "evolve",
    "Whenever a creature you control enters, if that creature's power is greater than this creature's power "
    "or that creature's toughness is greater than this creature's toughness, put a +1/+1 counter on this "
    "creature.",
)
