format: 1
id: trigger-does-nothing-until-it-resolves
title: "An enters trigger goes on the stack by itself, and has its effect only when it resolves"
rules:
  2026-04: ["603.2", "603.3", "603.6a"]
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [2 Forest]
  - name: Bianca
steps:
  - {cast: Elvish Visionary, by: Alex}
  - resolve: top
  - expect:
      game: {stack: [Elvish Visionary]}
      cards:
        Elvish Visionary: {zone: battlefield}
      players:
        Alex: {hand: 0}
  - resolve: top
  - expect: {players: {Alex: {hand: 1}}}
