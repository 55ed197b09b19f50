format: 1
id: each-face-has-its-own-colour
title: A transformed permanent takes no colour or type from its other face
rules:
  2026-04: ["712.8"]
players:
  - name: Alex
    battlefield: [{card: Shrill Howler, as: wolf}, 6 Forest]
  - name: Bianca
steps:
  - expect:
      cards: {wolf: {colors: [green]}}
  - {activate: wolf, by: Alex}
  - resolve: all
  - expect:
      cards: {wolf: {colors: [], subtypes: [Eldrazi, Werewolf]}}
