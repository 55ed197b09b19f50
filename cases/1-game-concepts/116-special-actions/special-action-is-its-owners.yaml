format: 1
id: special-action-is-its-owners
title: A player can't turn up another's face-down creature, or foretell from another's hand
rules:
  2026-04: ["116.1", "702.37e", "702.143a"]
players:
  - {name: Alex, battlefield: [{card: Exalted Angel, as: mine, face_down: true}, 4 Plains]}
  - {name: Bianca, hand: [Behold the Multiverse], battlefield: [{card: Exalted Angel, as: theirs, face_down: true}]}
steps:
  - {special: theirs, by: Alex, refused: true, shows: ["702.37e"]}
  - {special: Behold the Multiverse, by: Alex, using: foretell, no_control: It is not Alex's, refused: true, shows: ["702.143a"]}
  - {special: mine, by: Alex}
  - {expect: {game: {stack: 0}, cards: {mine: {face_down: false}}}, shows: ["116.1", "702.37e"]}
