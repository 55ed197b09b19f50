format: 1
id: discarding-is-not-cycling
title: Discarding a card with cycling to a spell does not cycle it
rules:
  2026-04: ["702.29c"]
players:
  - name: Alex
    hand: [Mind Rot]
    battlefield: [Stoic Champion, 3 Swamp]
  - name: Bianca
    hand: [Barren Moor]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {cards: {Barren Moor: {zone: graveyard}, Stoic Champion: {power: 2}}}
