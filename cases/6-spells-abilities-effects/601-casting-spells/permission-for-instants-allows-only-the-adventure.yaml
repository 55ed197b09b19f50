format: 1
id: permission-for-instants-allows-only-the-adventure
title: "Melek allows Chop Down from the top of the library, but not Giant Killer"
rules:
  2026-04: ["601.3e"]
examples: ["601.3e-2"]
players:
  - name: Alex
    battlefield: ["Melek, Izzet Paragon", 3 Plains]
    library: [Giant Killer, Island]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Giant Killer, by: Alex, refused: true}
  - {cast: Giant Killer, by: Alex, targets: [Craw Wurm], face: Chop Down}
  - expect: {cards: {Giant Killer: {zone: stack}}}
