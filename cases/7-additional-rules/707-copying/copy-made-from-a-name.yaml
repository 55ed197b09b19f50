format: 1
id: copy-made-from-a-name
title: Garth One-Eye casts a copy of a card that is nowhere in the game
rules:
  2026-04: ["707.13"]
notes: "Black Lotus costs nothing, and its copy resolves as a token."
players:
  - name: Alex
    battlefield: [Garth One-Eye]
  - name: Bianca
steps:
  - {activate: Garth One-Eye, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: Black Lotus}, {by: Alex, accept: true}]}
  - expect: {players: {Alex: {battlefield: 2}}, count: [{types: [Artifact], is: 1}]}
