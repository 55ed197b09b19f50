format: 1
id: trigger-keeps-its-controller
title: A trigger stays with the player who controlled its source when it triggered
rules:
  2026-04: ["603.3a", "405.4"]
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Blind with Anger]
    battlefield: [4 Mountain]
steps:
  - {cast: Elvish Visionary, by: Alex}
  - resolve: top
  - {cast: Blind with Anger, by: Bianca, targets: [Elvish Visionary]}
  - resolve: all
  - expect: {cards: {Elvish Visionary: {controller: Bianca}}, players: {Alex: {hand: 1}, Bianca: {hand: 0}}}
