format: 1
id: reduction-beyond-x-takes-the-generic-mana
title: A cost reduction that is greater than X comes off the rest of the generic cost
rules:
  2026-04: ["601.2f"]
players:
  - name: Alex
    battlefield: [2 Jet Medallion, Swamp]
    hand: [Consume Spirit]
  - name: Bianca
steps:
  - {cast: Consume Spirit, by: Alex, x: 1, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {life: 21}, Bianca: {life: 19}}}
