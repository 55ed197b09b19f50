format: 1
id: revealed-cards-stay-in-the-hand
title: A revealed hand is seen by everyone while the effect needs it, and stays the hand
rules:
  2026-04: ["701.20a", "701.20b"]
players:
  - name: Alex
    battlefield: [Swamp]
    hand: [Duress]
  - name: Bianca
    hand: [Shock, Giant Growth, Grizzly Bears]
  - name: Carissa
steps:
  - {cast: Duress, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Shock], expect: {cards: {Grizzly Bears: {zone: hand, visible_to: [Alex, Bianca, Carissa]}}}}
  - expect:
      players: {Bianca: {hand: [Giant Growth, Grizzly Bears]}}
