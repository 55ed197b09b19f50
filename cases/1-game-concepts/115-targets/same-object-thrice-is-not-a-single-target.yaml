format: 1
id: same-object-thrice-is-not-a-single-target
title: A spell that targets one creature three times does not have a single target
rules:
  2026-04: ["115.9a"]
players:
  - name: Alex
    hand: [Moment of Reckoning, Giant Growth]
    battlefield: [Forest, 4 Plains, 2 Swamp, Grizzly Bears]
  - name: Bianca
    hand: [Bolt Bend]
    battlefield: [4 Mountain, Hill Giant]
branches:
  - name: three targets
    steps:
      - {cast: Moment of Reckoning, by: Alex, modes: [1, 1, 1], targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
      - {cast: Bolt Bend, by: Bianca, targets: [Moment of Reckoning], refused: true}
  - name: one target
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
      - {cast: Bolt Bend, by: Bianca, targets: [Giant Growth]}
      - expect: {game: {stack: 2}}
