format: 1
id: short-name-means-the-card-itself
title: The ability that calls Silvos by its short name regenerates that creature
rules:
  2026-04: ["201.5c"]
players:
  - name: Alex
    battlefield: [{card: "Silvos, Rogue Elemental", as: silvos}, Forest]
  - name: Bianca
    hand: [Murder]
    battlefield: [3 Swamp]
steps:
  - {activate: silvos, by: Alex}
  - resolve: all
  - {cast: Murder, by: Bianca, targets: [silvos]}
  - resolve: all
  - expect: {cards: {silvos: {zone: battlefield, tapped: true}}}
