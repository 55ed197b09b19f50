format: 1
id: cards-are-manifested-one-at-a-time
title: Two cards from a library are manifested one at a time, so "one or more" triggers twice
rules:
  2026-04: ["701.40e"]
notes: Godhead of Awe makes each of them 1/1 as it enters.
players:
  - name: Alex
    hand: [Ethereal Ambush]
    battlefield: [{card: "Bess, Soul Nourisher", as: bess}, Godhead of Awe, 4 Forest, Island]
    library: [Shock, Fog, Swamp]
  - name: Bianca
steps:
  - {cast: Ethereal Ambush, by: Alex}
  - resolve: all
  - expect: {cards: {bess: {counters: {+1/+1: 2}}}}
