format: 1
id: storm-makes-no-copies-for-a-player-who-left
title: A player who concedes while storm resolves gets none of the remaining copies
rules:
  2026-04: ["800.4d", "707.10"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [2 Ornithopter, Grapeshot]
  - name: Bianca
  - name: Carissa
steps:
  - {cast: 1 Ornithopter, by: Alex}
  - resolve: all
  - {cast: 1 Ornithopter, by: Alex}
  - resolve: all
  - {cast: Grapeshot, by: Alex, targets: [Bianca]}
  - {resolve: top, choices: [{by: Alex, concede: Alex}]}
  - expect: {game: {stack: 0}, players: {Alex: {status: lost}, Bianca: {life: 20}}}
