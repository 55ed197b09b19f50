format: 1
id: equip-planeswalker-does-not-make-a-creature
title: If Luxior is destroyed in response to "equip planeswalker", the planeswalker does not become a creature
rules:
  2026-04: ["702.6e"]
players:
  - name: Alex
    battlefield: [{card: "Luxior, Giada's Gift", as: luxior}, Jace Beleren, Island]
  - name: Bianca
    hand: [Shatter]
    battlefield: [2 Mountain]
steps:
  - {activate: luxior, by: Alex, ability: planeswalker, targets: [Jace Beleren]}
  - {cast: Shatter, by: Bianca, targets: [luxior]}
  - resolve: all
  - expect: {cards: {luxior: {zone: graveyard}, Jace Beleren: {types: [Planeswalker]}}}
