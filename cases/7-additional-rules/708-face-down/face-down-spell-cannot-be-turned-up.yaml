format: 1
id: face-down-spell-cannot-be-turned-up
title: A morph can be turned face up on the battlefield but not on the stack
rules:
  2026-04: ["708.7"]
players:
  - name: Alex
    hand: [Branchsnap Lorian]
    battlefield: [4 Forest]
  - name: Bianca
steps:
  - {cast: Branchsnap Lorian, by: Alex, using: morph}
  - {special: Branchsnap Lorian, by: Alex, refused: true}
  - resolve: all
  - {special: Branchsnap Lorian, by: Alex}
  - expect: {cards: {Branchsnap Lorian: {face_down: false}}}
