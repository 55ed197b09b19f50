format: 1
id: split-second-allows-special-actions
title: Mana abilities and turning a morph up are allowed under split second
rules:
  2026-04: ["702.61b"]
players:
  - name: Alex
    battlefield: [8 Island]
    hand: [Glacial Stalker]
  - name: Bianca
    battlefield: [2 Mountain]
    hand: [Sudden Shock]
steps:
  - {cast: Glacial Stalker, by: Alex, using: morph}
  - resolve: all
  - {cast: Sudden Shock, by: Bianca, targets: [Glacial Stalker]}
  - {special: Glacial Stalker, by: Alex}
  - resolve: all
  - expect:
      cards: {Glacial Stalker: {zone: battlefield, damage: 2}}
