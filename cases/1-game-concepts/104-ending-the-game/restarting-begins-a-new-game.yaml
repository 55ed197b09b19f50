format: 1
id: restarting-begins-a-new-game
title: Karn Liberated's last ability starts a new game with fresh life totals and hands
rules:
  2026-04: ["104.6"]
players:
  - name: Alex
    life: 5
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]
  - name: Bianca
    life: 9
    battlefield: [Grizzly Bears]
steps:
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - expect: {players: {Alex: {life: 20, hand: 7}, Bianca: {life: 20, hand: 7, battlefield: 0}}}
