format: 1
id: later-text-changes-earlier-text
title: Terror's second sentence stops a regeneration shield from replacing its first
rules:
  2026-04: ["608.2c"]
players:
  - name: Alex
    hand: [Terror, Murder]
    battlefield: [3 Swamp]
  - name: Bianca
    battlefield: [Horned Troll, Forest]
steps:
  - {activate: Horned Troll, by: Bianca}
  - resolve: all
branches:
  - name: Terror
    steps:
      - {cast: Terror, by: Alex, targets: [Horned Troll]}
      - resolve: all
      - expect: {cards: {Horned Troll: {zone: graveyard}}}
  - name: Murder
    steps:
      - {cast: Murder, by: Alex, targets: [Horned Troll]}
      - resolve: all
      - expect: {cards: {Horned Troll: {zone: battlefield}}}
