format: 1
id: legend-rule-after-a-concession
title: Borrowed legends go home if their controller leaves while choosing one to keep
rules:
  2026-04: ["704.5j"]
notes: >-
  Both Confiscates leave with Alex at once (800.4a). Nobody then controls two Mindslavers, so there is no choice
  left for 800.4h to hand on.
players:
  - {name: Alex, battlefield: [{card: Confiscate, as: older, attached_to: Bianca's Mindslaver}, 6 Island], hand: [{card: Confiscate, as: newer}]}
  - {name: Bianca, battlefield: [Mindslaver]}
  - {name: Carissa, battlefield: [Mindslaver]}
steps:
  - {cast: newer, by: Alex, targets: [Carissa's Mindslaver]}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect:
      cards: {Bianca's Mindslaver: {zone: battlefield, controller: Bianca}, Carissa's Mindslaver: {zone: battlefield, controller: Carissa}}
