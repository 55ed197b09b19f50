format: 1
id: damage-adds-up-until-cleanup
title: Damage stays marked all turn and adds up to lethal, but is gone by the next turn
rules:
  2026-04: ["120.6"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Prodigal Sorcerer]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Shock, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - advance: end
  - expect: {cards: {Hill Giant: {damage: 2}}}
branches:
  - name: same turn
    steps:
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: graveyard}}}
  - name: next turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: battlefield, damage: 1}}}
