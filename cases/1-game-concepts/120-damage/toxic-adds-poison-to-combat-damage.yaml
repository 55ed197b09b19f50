format: 1
id: toxic-adds-poison-to-combat-damage
title: Combat damage from a creature with toxic 1 costs its full life and gives one poison counter
rules:
  2026-04: ["120.3g"]
players:
  - name: Alex
    battlefield: [{card: Bilious Skulldweller, counters: {+1/+1: 2}}]
  - name: Bianca
steps:
  - {attack: {Bilious Skulldweller: Bianca}, by: Alex}
  - advance: combat-damage
  - expect: {game: {stack: 0}, players: {Bianca: {life: 17, poison: 1}}}
