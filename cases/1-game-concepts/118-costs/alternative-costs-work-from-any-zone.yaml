format: 1
id: alternative-costs-work-from-any-zone
title: A card that may be cast from the library may be cast from there for its dash cost
rules:
  2026-04: ["118.9"]
players:
  - {name: Alex, library: [Mardu Strike Leader, Island], battlefield: [Future Sight, 4 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Mardu Strike Leader, by: Alex, using: dash}
  - resolve: all
  - expect: {cards: {Mardu Strike Leader: {keywords: [haste]}}}
