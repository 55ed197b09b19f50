format: 1
id: x-chosen-on-resolution
title: The X of Rise of the Hobgoblins is chosen as its trigger resolves
rules:
  2026-04: ["107.3f"]
players:
  - name: Alex
    hand: [Rise of the Hobgoblins]
    battlefield: [5 Mountain]
  - name: Bianca
steps:
  - {cast: Rise of the Hobgoblins, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, number: 2}
  - expect: {count: [{token: Goblin, is: 2}, {name: Mountain, tapped: true, is: 4}]}
