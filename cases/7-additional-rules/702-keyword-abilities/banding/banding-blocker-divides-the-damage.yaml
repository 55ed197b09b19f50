format: 1
id: banding-blocker-divides-the-damage
title: Benalish Hero's controller divides the damage of the creature that it blocks
rules:
  2024-02: ["702.22j"]
  2026-04: ["702.22j"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, battlefield: [Benalish Hero, Wall of Stone]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - block: {Benalish Hero: Hill Giant, Wall of Stone: Hill Giant}
    by: Bianca
    choices: [{by: Alex, order: [Benalish Hero, Wall of Stone], if_asked: true}]
  - {advance: end-combat, choices: [{by: Bianca, assign: {Wall of Stone: 3}}]}
  - expect: {cards: {Benalish Hero: {zone: battlefield}, Wall of Stone: {damage: 3}}}
