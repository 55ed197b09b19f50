format: 1
id: token-copy-of-a-manifest-is-face-up
title: A copy of a face-down creature is a nameless 2/2 that is face up
rules:
  2026-04: ["707.2"]
players:
  - {name: Alex, library: [Serra Angel], hand: [Soul Summons, Cackling Counterpart], battlefield: [2 Plains, 3 Island]}
  - {name: Bianca}
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - {cast: Cackling Counterpart, by: Alex, targets: [Serra Angel]}
  - resolve: all
  - expect: {count: [{power: 2, face_down: false, is: 1}]}
