format: 1
id: same-object-thrice-is-not-a-single-target
title: A spell that targets one creature three times does not have a single target
rules:
  2026-04: ["115.9a"]
players:
  - name: Alex
    hand: [Seeds of Strength, Giant Growth]
    battlefield: [Forest, Plains, Grizzly Bears]
  - name: Bianca
    hand: [Deflection]
    battlefield: [4 Island, Hill Giant]
branches:
  - name: three targets
    steps:
      - {cast: Seeds of Strength, by: Alex, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
      - {cast: Deflection, by: Bianca, targets: [Seeds of Strength], refused: true}
  - name: one target
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
      - {cast: Deflection, by: Bianca, targets: [Giant Growth]}
      - expect: {game: {stack: 2}}
