format: 1
id: legend-rule-lapses-when-its-player-concedes
title: If a player concedes while choosing which legend to keep, both leave the game with them
rules:
  2026-04: ["704.5j", "800.4a"]
players:
  - name: Alex
    battlefield: [{card: "Isamaru, Hound of Konda", as: first}, Plains]
    hand: [{card: "Isamaru, Hound of Konda", as: second}]
  - name: Bianca
    battlefield: [Blood Artist]
  - name: Carissa
steps:
  - {cast: second, by: Alex}
  - {resolve: all, choices: [{by: Alex, concede: Alex}]}
  - expect: {game: {stack: 0}, cards: {first: {zone: gone}, second: {zone: gone}}, players: {Bianca: {life: 20}}}
