format: 1
id: offering-takes-off-the-mana-cost
title: An offering takes its mana cost off and allows any time
rules:
  2026-04: ["702.48a", "702.48c"]
players:
  - {name: Alex, hand: [Patron of the Kitsune], battlefield: [4 Plains, Devilthorn Fox]}
  - {name: Bianca}
steps:
  - advance: end
  - {cast: Patron of the Kitsune, by: Alex, using: offering, choices: [{by: Alex, pick: [Devilthorn Fox], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Patron of the Kitsune: {zone: battlefield}, Devilthorn Fox: {zone: graveyard}}}
