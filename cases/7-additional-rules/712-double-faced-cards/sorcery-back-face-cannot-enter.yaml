format: 1
id: sorcery-back-face-cannot-enter
title: A spell that would enter with a sorcery face up goes to the graveyard
rules:
  2026-04: ["712.13a"]
examples: ["712.13a-1"]
notes: Glorious Anthem keeps the lands alive as creatures.
game: {daytime: day}
players:
  - name: Alex
    battlefield: [Mycosynth Lattice, March of the Machines, Glorious Anthem, Bird Admirer, 4 Island, Mountain, Plains]
    hand: [Clone, Mystic Reflection, {card: Invasion of Kylem, as: siege}]
  - name: Bianca
steps:
  - {cast: Clone, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Bird Admirer]}
  - advance: {turn: Alex, step: main-1}
  - expect:
      game: {daytime: night}
  - {cast: Mystic Reflection, by: Alex, targets: [Clone], pay: [2 Alex's Island]}
  - resolve: all
  - {cast: siege, by: Alex}
  - resolve: all
    shows: []
  - expect:
      cards: {siege: {zone: graveyard}}
