format: 1
id: both-halves-of-an-emblems-ability-work
title: The emblem of Gideon of the Trials keeps its owner from losing
rules:
  2026-04: ["114.4"]
players:
  - name: Alex
    battlefield: [Gideon of the Trials]
    life: 2
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {activate: Gideon of the Trials, by: Alex, ability: emblem}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect: {game: {over: false}, players: {Alex: {life: 0, status: playing}}}
