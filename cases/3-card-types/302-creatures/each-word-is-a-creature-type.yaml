format: 1
id: each-word-is-a-creature-type
title: A Goblin Wizard has both creature types, so it counts as a Goblin
rules:
  2026-04: ["302.3"]
examples: ["302.3-1"]
players:
  - name: Alex
    hand: [Goblin King]
    battlefield: [3 Mountain, Embermage Goblin]
  - name: Bianca
steps:
  - {cast: Goblin King, by: Alex}
  - resolve: all
  - expect:
      cards: {Embermage Goblin: {subtypes: [Goblin, Wizard], power: 2}}
