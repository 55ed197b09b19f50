format: 1
id: emerge-reduces-only-generic-mana
title: Sacrificing a blue creature to emerge does not pay the blue mana of the cost
rules:
  2026-04: ["702.119a"]
players:
  - name: Alex
    hand: [Wretched Gryff]
    battlefield: [Wind Drake, 3 Mountain, Island]
  - name: Bianca
steps:
  - cast: Wretched Gryff
    by: Alex
    using: emerge
    pay: [3 Mountain]
    refused: true
    choices: [{by: Alex, pick: [Wind Drake], if_asked: true}]
  - cast: Wretched Gryff
    by: Alex
    using: emerge
    pay: [2 Mountain, Island]
    choices: [{by: Alex, pick: [Wind Drake], if_asked: true}]
  - expect: {cards: {Wretched Gryff: {zone: stack}, Wind Drake: {zone: graveyard}}}
