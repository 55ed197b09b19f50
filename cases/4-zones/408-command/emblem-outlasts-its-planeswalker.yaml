format: 1
id: emblem-outlasts-its-planeswalker
title: An emblem is not a permanent, so it stays when every permanent is returned to hand
rules:
  2026-04: ["408.2", "408.1"]
players:
  - name: Alex
    hand: [Upheaval]
    battlefield: [{card: 'Elspeth, Knight-Errant', as: elspeth, counters: {loyalty: 8}}, 6 Island]
  - name: Bianca
steps:
  - {activate: elspeth, by: Alex, ability: '-8'}
  - resolve: all
  - {cast: Upheaval, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {emblems: 1, battlefield: 0}}
