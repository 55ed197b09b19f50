format: 1
id: rolling-a-die-triggers
title: Rolling a die triggers its roller's ability that watches for that, and not an opponent's
rules:
  2026-04: ["706.1"]
players:
  - name: Alex
    battlefield: [Brazen Dwarf, 4 Island]
    hand: [Contact Other Plane]
  - name: Bianca
    battlefield: [Brazen Dwarf]
steps:
  - {cast: Contact Other Plane, by: Alex}
  - {resolve: all, choices: [{by: Alex, die: 5}]}
  - expect: {players: {Alex: {life: 20, hand: 2}, Bianca: {life: 19}}}
