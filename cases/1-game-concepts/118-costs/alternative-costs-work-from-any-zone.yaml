format: 1
id: alternative-costs-work-from-any-zone
title: A card that may be cast from the library may be cast from there for its dash cost
rules:
  2026-04: ["118.9"]
players:
  - {name: Alex, library: [Mardu Scout, Island], battlefield: [Future Sight, 2 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Mardu Scout, by: Alex, using: dash}
  - resolve: all
  - expect: {cards: {Mardu Scout: {keywords: [haste]}}}
