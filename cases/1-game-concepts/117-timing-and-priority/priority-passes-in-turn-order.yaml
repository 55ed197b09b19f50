format: 1
id: priority-passes-in-turn-order
title: Priority goes round in turn order, and a spell resolves only once all three players have passed
rules:
  2026-04: ["117.3d", "117.4"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
  - name: Carissa
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - pass: Alex
  - expect: {game: {priority: Bianca, stack: 1}}
  - pass: Bianca
  - expect: {game: {priority: Carissa, stack: 1}}
  - pass: Carissa
  - expect: {game: {stack: 0}, players: {Bianca: {life: 18}}}
