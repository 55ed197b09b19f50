format: 1
id: generic-reduction-spares-colored-mana
title: Ruby Medallion takes generic mana off a cost but never red mana
rules:
  2026-04: ["118.7a"]
players:
  - name: Alex
    hand: [Shock, Goblin Raider]
    battlefield: [Ruby Medallion, Mountain]
  - name: Bianca
branches:
  - name: generic part
    steps:
      - {cast: Goblin Raider, by: Alex}
      - expect: {cards: {Goblin Raider: {zone: stack}}}
      - {cast: Shock, by: Alex, targets: [Bianca], refused: true}
  - name: colored part
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - expect: {cards: {Mountain: {tapped: true}}}
