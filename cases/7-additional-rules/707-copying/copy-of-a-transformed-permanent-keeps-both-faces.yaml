format: 1
id: copy-of-a-transformed-permanent-keeps-both-faces
title: A token copy of a transformed permanent has its back face up
rules:
  2026-04: ["707.8a"]
players:
  - name: Alex
    hand: [Cackling Counterpart]
    battlefield: [3 Island, {card: Delver of Secrets, transformed: true}]
  - {name: Bianca}
steps:
  - {cast: Cackling Counterpart, by: Alex, targets: [Delver of Secrets]}
  - resolve: all
  - expect: {count: [{name: Insectile Aberration, power: 3, transformed: true, is: 2}]}
