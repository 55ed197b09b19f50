format: 1
id: creature-enters-with-its-bonus
title: Under Crusade a white 2/2 enters as a 3/3, which is enough for Garruk's Packleader
rules:
  2026-04: ["611.3c"]
examples: ["611.3c-1"]
players:
  - name: Alex
    hand: [Glory Seeker]
    battlefield: [Crusade, Garruk's Packleader, 2 Plains]
  - name: Bianca
steps:
  - {cast: Glory Seeker, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Glory Seeker: {power: 3, toughness: 3}}, players: {Alex: {hand: 1}}}
