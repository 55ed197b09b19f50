format: 1
id: token-copy-of-a-manifest-is-face-up
title: A copy of a face-down creature is a nameless 2/2 that is face up
rules:
  2026-04: ["707.2"]
players:
  - {name: Alex, library: [Serra Angel, Plains], hand: [Manifest Dread, Cackling Counterpart], battlefield: [2 Forest, 3 Island]}
  - {name: Bianca}
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Serra Angel]}]}
  - {cast: Cackling Counterpart, by: Alex, targets: [Serra Angel]}
  - resolve: all
  - expect: {count: [{power: 2, face_down: false, is: 1}]}
