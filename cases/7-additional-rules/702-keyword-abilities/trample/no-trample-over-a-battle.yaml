format: 1
id: no-trample-over-a-battle
title: Trample over planeswalkers carries no damage past a battle, or past one that has left
rules:
  2026-04: ["702.19c", "702.19e"]
players:
  - name: Alex
    battlefield: [{card: "Thrasta, Tempest's Roar", as: dinosaur}, {card: Invasion of Dominaria, counters: {defense: 9}}, 2 Island]
    hand: [Boomerang]
  - name: Bianca
steps:
  - {attack: {dinosaur: Invasion of Dominaria}, by: Alex}
branches:
  - name: battle stays
    steps:
      - advance: end-combat
      - expect: {players: {Bianca: {life: 20}}, cards: {Invasion of Dominaria: {defense: 2}}}
  - name: battle leaves
    steps:
      - {cast: Boomerang, by: Alex, targets: [Invasion of Dominaria]}
      - resolve: all
      - advance: end-combat
      - expect: {players: {Bianca: {life: 20}}, cards: {Invasion of Dominaria: {zone: hand}}}
