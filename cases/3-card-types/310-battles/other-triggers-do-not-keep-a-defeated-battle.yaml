format: 1
id: other-triggers-do-not-keep-a-defeated-battle
title: A battle with no defense goes to the graveyard once its own trigger is gone, while another still waits
rules:
  2026-04: ["704.5v", "310.7"]
players:
  - name: Alex
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 2}}, 2 Forest, Mountain]
    hand: [Elvish Visionary, Shock]
  - name: Bianca
    battlefield: [Island]
    hand: [Stifle]
steps:
  - {cast: Elvish Visionary, by: Alex, pay: [2 Forest]}
  - resolve: top
  - {cast: Shock, by: Alex, targets: [Invasion of Dominaria]}
  - resolve: top
  - {cast: Stifle, by: Bianca, targets: [{ability: Invasion of Dominaria}]}
  - resolve: top
  - expect: {game: {stack: [Elvish Visionary]}, cards: {Invasion of Dominaria: {zone: graveyard}}}
