format: 1
id: vanishing-sacrifices-with-the-last-counter
title: A vanishing permanent enters with counters, and goes in the upkeep that takes its last
rules:
  2026-04: ["702.63a"]
players:
  - name: Alex
    hand: [{card: Deep Forest Hermit, as: new}]
    battlefield: [5 Forest, {card: Deep Forest Hermit, as: old, counters: {time: 2}}]
  - {name: Bianca}
branches:
  - name: entering
    steps:
      - {cast: new, by: Alex}
      - resolve: all
      - expect: {cards: {new: {counters: {time: 3}}}}
  - name: running out
    steps:
      - advance: {turn: Alex, step: draw}
      - expect: {cards: {old: {counters: {time: 1}}}}
      - advance: {turn: Alex, step: draw}
      - expect: {cards: {old: {zone: graveyard}}}
