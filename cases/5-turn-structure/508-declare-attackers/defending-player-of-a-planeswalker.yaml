format: 1
id: defending-player-of-a-planeswalker
title: The defending player for a creature attacking a planeswalker is that planeswalker's controller, even after the creature has gone
rules:
  2026-04: ["508.5"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Swamp Mosquito, Island]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - {attack: {Swamp Mosquito: Jace Beleren}, by: Alex}
  - advance: blockers
branches:
  - name: still-attacking
    steps:
      - resolve: all
      - expect:
          players: {Bianca: {poison: 1}}
  - name: gone
    steps:
      - {cast: Unsummon, by: Alex, targets: [Swamp Mosquito]}
      - resolve: all
      - expect:
          players: {Bianca: {poison: 1}}
