format: 1
id: permission-for-creatures-allows-only-the-adventurer
title: "Garruk's Horde allows Giant Killer from the top of the library, but not Chop Down"
rules:
  2026-04: ["601.3e"]
examples: ["601.3e-2"]
players:
  - name: Alex
    battlefield: [Garruk's Horde, 3 Plains]
    library: [Giant Killer, Island]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Giant Killer, by: Alex, targets: [Craw Wurm], face: Chop Down, refused: true}
  - {cast: Giant Killer, by: Alex}
  - resolve: all
  - expect: {cards: {Giant Killer: {zone: battlefield}}}
