format: 1
id: shuffled-face-down-pile-may-not-be-looked-at
title: The player who found the cards can't look at them once their face-down pile is shuffled
rules:
  2026-04: ["406.3"]
players:
  - name: Alex
    battlefield: [5 Island]
    hand: [Parallel Thoughts]
    library: [Shock, Forest, Mountain, Swamp, Plains, Fog, Hill Giant, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Parallel Thoughts, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock, Forest, Mountain, Swamp, Plains, Fog, Hill Giant]}]}
  - expect: {cards: {Shock: {zone: exile, visible_to: []}}}
