format: 1
id: too-few-cards-lose-a-restarted-game
title: A player with fewer than seven cards loses a restarted game in its first upkeep
rules:
  2026-04: ["727.3", "103.5"]
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]
  - name: Bianca
    library: [6 Island]
steps:
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - expect: {game: {over: true}, players: {Alex: {status: won}, Bianca: {status: lost}}}
