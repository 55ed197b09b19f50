format: 1
id: one-at-a-time-actions-go-round-in-turn-order
title: Soulfire Eruption deals with the players in turn order, so the next player gets the top card
rules:
  2026-04: ["608.2f"]
players:
  - name: Alex
    battlefield: [9 Mountain]
    hand: [Soulfire Eruption]
    library: [Shock, Hill Giant, Forest]
  - name: Bianca
  - name: Carissa
steps:
  - {cast: Soulfire Eruption, by: Alex, targets: [Carissa, Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}, Carissa: {life: 16}}}
