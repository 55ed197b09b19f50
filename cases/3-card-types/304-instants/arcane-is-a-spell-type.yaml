format: 1
id: arcane-is-a-spell-type
title: An Arcane instant triggers an ability that watches for Arcane spells, and another instant does not
rules:
  2026-04: ["304.3"]
players:
  - name: Alex
    hand: [Glacial Ray, Shock]
    battlefield: [Kami of the Hunt, 3 Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Kami of the Hunt: {power: 2}}
  - {cast: Glacial Ray, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Kami of the Hunt: {power: 3}}
