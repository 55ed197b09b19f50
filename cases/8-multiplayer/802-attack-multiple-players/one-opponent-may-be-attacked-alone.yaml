format: 1
id: one-opponent-may-be-attacked-alone
title: The active player may attack just one opponent, who need not be the next player
rules:
  2026-04: ["802.1"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Hill Giant: Carissa}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}, Carissa: {life: 17}}
