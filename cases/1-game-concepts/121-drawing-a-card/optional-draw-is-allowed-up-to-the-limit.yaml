format: 1
id: optional-draw-is-allowed-up-to-the-limit
title: A player limited to one card a turn can choose an optional draw once, but not again
rules:
  2026-04: ["121.3"]
players:
  - name: Alex
    battlefield: [Verduran Enchantress, Spirit of the Labyrinth, 2 Plains]
    hand: [Holy Strength, Lance]
  - name: Bianca
steps:
  - {cast: Holy Strength, by: Alex, targets: [Verduran Enchantress], pay: [1 Plains]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {cast: Lance, by: Alex, targets: [Verduran Enchantress]}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}}
