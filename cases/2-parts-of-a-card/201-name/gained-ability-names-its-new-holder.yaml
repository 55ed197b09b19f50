format: 1
id: gained-ability-names-its-new-holder
title: Quicksilver Elemental regenerates itself with the ability it gained from Skithiryx
rules:
  2026-04: ["201.5b"]
examples: ["201.5b-1"]
players:
  - name: Alex
    battlefield: [Quicksilver Elemental, Island, 2 Swamp, {card: "Skithiryx, the Blight Dragon", as: dragon}]
  - name: Bianca
    hand: [Murder]
    battlefield: [3 Swamp]
steps:
  - {activate: Quicksilver Elemental, by: Alex, targets: [dragon], pay: [1 Island]}
  - resolve: all
  - {activate: Quicksilver Elemental, by: Alex, ability: Regenerate}
  - resolve: all
  - {cast: Murder, by: Bianca, targets: [Quicksilver Elemental]}
  - resolve: all
  - expect: {cards: {Quicksilver Elemental: {zone: battlefield, tapped: true}}}
