format: 1
id: monstrosity-works-once
title: A monstrous creature gets no more counters, even in a later turn
rules:
  2026-04: ["701.37a", "701.37b"]
players:
  - name: Alex
    battlefield: [{card: Ill-Tempered Cyclops, as: cyclops}, 6 Mountain]
  - name: Bianca
steps:
  - {activate: cyclops, by: Alex}
  - resolve: all
  - expect:
      cards: {cyclops: {counters: {"+1/+1": 3}}}
  - advance: {turn: Alex, step: main-1}
  - {activate: cyclops, by: Alex}
  - resolve: all
  - expect:
      cards: {cyclops: {counters: {"+1/+1": 3}}}
