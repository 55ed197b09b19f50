format: 1
id: no-exchange-up-when-life-cant-be-gained
title: Life totals are not exchanged at all if the lower player can't gain life
rules:
  2026-04: ["119.7"]
players:
  - name: Alex
    life: 5
    hand: [Leyline of Punishment]
    battlefield: [Soul Conduit, 10 Mountain]
  - name: Bianca
branches:
  - name: forbidden
    steps:
      - {cast: Leyline of Punishment, by: Alex}
      - resolve: all
      - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
      - resolve: all
      - expect: {players: {Alex: {life: 5}, Bianca: {life: 20}}}
  - name: allowed
    steps:
      - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
      - resolve: all
      - expect: {players: {Alex: {life: 20}, Bianca: {life: 5}}}
