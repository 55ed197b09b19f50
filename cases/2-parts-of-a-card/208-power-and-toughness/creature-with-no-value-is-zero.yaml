format: 1
id: creature-with-no-value-is-zero
title: Maro that loses its abilities is 0/0 and dies
rules:
  2026-04: ["208.5"]
players:
  - name: Alex
    hand: [Merfolk Trickster, 3 Forest]
    battlefield: [2 Island]
  - name: Bianca
    hand: [3 Forest]
    battlefield: [Maro]
steps:
  - {cast: Merfolk Trickster, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Maro], if_asked: true}
  - expect: {cards: {Maro: {zone: graveyard}}}
