format: 1
id: different-mana-values-is-not-different-names
title: Two cards with different names and the same mana value can't both be returned by Seasons Past
rules:
  2026-04: ["202.3", "201.2b"]
players:
  - name: Alex
    battlefield: [6 Forest]
    hand: [Seasons Past]
    graveyard: [Shock, Giant Growth, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Seasons Past, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock, Giant Growth], refused: true}, {by: Alex, pick: [Shock, Grizzly Bears]}]}
  - expect: {players: {Alex: {hand: [Shock, Grizzly Bears]}}}
