format: 1
id: defending-player-is-worked-out-for-each-attacker
title: Mercadia's Downfall counts, for each attacker, the lands of the player whom it attacks
rules:
  2026-04: ["508.5a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, 3 Mountain]
    hand: [Mercadia's Downfall]
  - name: Bianca
    battlefield: [Mutavault]
  - name: Carissa
    battlefield: [2 Taiga]
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Carissa}, by: Alex}
  - {cast: Mercadia's Downfall, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 5}}}
