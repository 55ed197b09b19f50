format: 1
id: only-the-last-defense-counter-defeats-a-siege
title: A Siege that loses all its counters triggers once, for the defense counters alone
rules:
  2026-04: ["310.11b"]
players:
  - name: Alex
    battlefield: [Vampire Hexmage, {card: Invasion of Dominaria, counters: {defense: 5, charge: 1}}]
  - name: Bianca
steps:
  - {activate: Vampire Hexmage, by: Alex, targets: [Invasion of Dominaria]}
  - resolve: top
  - expect: {game: {stack: 1}, cards: {Invasion of Dominaria: {defense: 0}}}
