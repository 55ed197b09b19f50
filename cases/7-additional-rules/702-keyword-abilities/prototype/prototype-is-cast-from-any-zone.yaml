format: 1
id: prototype-is-cast-from-any-zone
title: A prototype on top of a library may be cast for its second cost
rules:
  2026-04: ["702.160a"]
players:
  - {name: Alex, library: [Goring Warplow, Island], battlefield: [Future Sight, 2 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Goring Warplow, by: Alex, using: prototype}
  - resolve: all
  - expect: {cards: {Goring Warplow: {zone: battlefield, power: 1}}}
