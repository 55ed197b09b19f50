format: 1
id: doubling-life-is-a-gain
title: Doubling a life total gains that much life
rules:
  2026-04: ["701.10d"]
players:
  - name: Alex
    battlefield: [Ajani's Pridemate, 6 Plains]
    hand: [Beacon of Immortality]
    life: 7
  - name: Bianca
steps:
  - {cast: Beacon of Immortality, by: Alex, targets: [Alex]}
  - resolve: all
  - expect:
      players: {Alex: {life: 14}}
      cards: {Ajani's Pridemate: {counters: {"+1/+1": 1}}}
