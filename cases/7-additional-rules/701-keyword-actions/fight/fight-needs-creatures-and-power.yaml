format: 1
id: fight-needs-creatures-and-power
title: A creature with no power deals no damage in a fight
rules:
  2026-04: ["701.14a"]
players:
  - {name: Alex, hand: [Ancient Animus], battlefield: [2 Forest, Wall of Stone]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Ancient Animus, by: Alex, targets: [Wall of Stone, Hill Giant]}
  - resolve: all
  - expect: {cards: {Wall of Stone: {damage: 3}, Hill Giant: {damage: 0}}}
