format: 1
id: exchange-of-life-is-gain-and-loss
title: Exchanging life totals gains life for the lower player
rules:
  2026-04: ["701.12c"]
players:
  - name: Alex
    battlefield: [Soul Conduit, Ajani's Pridemate, 6 Plains]
    life: 5
  - name: Bianca
steps:
  - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
  - resolve: all
  - expect:
      players: {Alex: {life: 20}, Bianca: {life: 5}}
      cards: {Ajani's Pridemate: {counters: {"+1/+1": 1}}}
