format: 1
id: triggers-targets-must-fit-together
title: A trigger that targets cards from a single graveyard can't take one from each of two
rules:
  2026-04: ["603.3d", "115.1d"]
players:
  - name: Alex
    battlefield: [4 Plains]
    hand: [Griffnaut Tracker]
    graveyard: [Shock]
  - name: Bianca
    graveyard: [Fog, Hill Giant]
steps:
  - {cast: Griffnaut Tracker, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock, Fog], refused: true}, {by: Alex, pick: [Fog, Hill Giant]}]}
  - expect: {players: {Alex: {graveyard: 1}, Bianca: {graveyard: 0}}}
