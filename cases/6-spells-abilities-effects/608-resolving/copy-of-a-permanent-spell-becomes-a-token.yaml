format: 1
id: copy-of-a-permanent-spell-becomes-a-token
title: A copied creature spell becomes one token, which Doubling Season does not double
rules:
  2026-04: ["608.3f", "707.10f"]
players:
  - name: Alex
    hand: [Bane Alley Blackguard]
    battlefield: [2 Swamp, Double Down, Doubling Season]
  - name: Bianca
steps:
  - {cast: Bane Alley Blackguard, by: Alex}
  - resolve: all
  - expect: {count: [{token: Rogue, is: 1}], cards: {Bane Alley Blackguard: {zone: battlefield}}}
