format: 1
id: no-exchange-down-when-life-cant-be-lost
title: Life totals are not exchanged at all if the higher player can't lose life
rules:
  2026-04: ["119.8"]
players:
  - name: Alex
    life: 5
    hand: [Shatter]
    battlefield: [Soul Conduit, 8 Mountain]
  - name: Bianca
    battlefield: [Platinum Emperion]
branches:
  - name: forbidden
    steps:
      - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
      - resolve: all
      - expect: {players: {Alex: {life: 5}, Bianca: {life: 20}}}
  - name: allowed
    steps:
      - {cast: Shatter, by: Alex, targets: [Platinum Emperion]}
      - resolve: all
      - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
      - resolve: all
      - expect: {players: {Alex: {life: 20}, Bianca: {life: 5}}}
