format: 1
id: dividing-trigger-may-have-no-targets
title: A trigger that divides damage among any number of targets goes on the stack with none
rules:
  2026-04: ["603.3d", "107.1c"]
players:
  - name: Alex
    battlefield: [6 Mountain, Forest, Island]
    hand: [{card: "Ureni, the Song Unending", as: ureni}]
  - name: Bianca
steps:
  - {cast: ureni, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [], if_asked: true}]}
  - expect: {game: {stack: 1}, cards: {ureni: {zone: battlefield}}}
