format: 1
id: who-proliferates-puts-the-counters
title: The player who proliferates puts the counters on, even on an opponent's creature, and can choose only what has a counter
rules:
  2026-04: ["701.34a"]
players:
  - name: Alex
    battlefield: [{card: "Hapatra, Vizier of Poisons", as: hapatra}, 2 Island]
    hand: [Contentious Plan]
  - name: Bianca
    battlefield: [{card: Craw Wurm, counters: {-1/-1: 1}}, Grizzly Bears]
steps:
  - {cast: Contentious Plan, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Craw Wurm], offered: [Craw Wurm]}]}
  - expect: {cards: {Craw Wurm: {counters: {-1/-1: 2}}}, count: [{token: Snake, controller: Alex, is: 1}]}
