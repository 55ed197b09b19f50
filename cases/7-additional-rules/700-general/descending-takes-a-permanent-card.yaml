format: 1
id: descending-takes-a-permanent-card
title: A player descends when a permanent card goes to their graveyard, and not for an instant
rules:
  2026-04: ["700.11"]
players:
  - name: Alex
    battlefield: [{card: Deep Goblin Skulltaker, as: goblin}, Swamp, Mountain]
    hand: [Barren Moor, Shock]
  - name: Bianca
branches:
  - name: land card
    steps:
      - {activate: Barren Moor, by: Alex, ability: cycling, shows: []}
      - resolve: all
      - advance: end
      - resolve: all
      - expect:
          cards: {goblin: {counters: {"+1/+1": 1}}}
  - name: instant
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect:
          cards: {goblin: {counters: {"+1/+1": 0}}}
