format: 1
id: token-copy-of-a-front-face-enters-front-face-up
title: A token copy of a double-faced permanent with its front face up has its front face up
rules:
  2026-04: ["707.8a"]
players:
  - name: Alex
    battlefield: [Delver of Secrets, 3 Island]
    hand: [Cackling Counterpart]
  - name: Bianca
steps:
  - {cast: Cackling Counterpart, by: Alex, targets: [Delver of Secrets]}
  - resolve: all
  - expect: {count: [{name: Delver of Secrets, power: 1, is: 2}]}
