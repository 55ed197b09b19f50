format: 1
id: stated-duration-ends-and-unstated-lasts
title: "A bonus until end of turn ends, while an added creature type with no duration goes on"
rules:
  2026-04: ["611.2", "611.2a"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Forest, 2 Mountain, Olivia Voldaren, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Olivia Voldaren, by: Alex, ability: deals 1 damage, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 5, subtypes: [Bear, Vampire]}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2, subtypes: [Bear, Vampire]}}}
