format: 1
id: life-paid-on-entering-is-remembered
title: Minion of the Wastes counts the life paid as it entered and no other life lost
rules:
  2026-04: ["607.2g"]
players:
  - name: Alex
    hand: [Minion of the Wastes]
    battlefield: [6 Swamp]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Minion of the Wastes, by: Alex}
  - {resolve: all, choices: [{by: Alex, number: 5}]}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect: {cards: {Minion of the Wastes: {power: 5, toughness: 5}}, players: {Alex: {life: 13}}}
