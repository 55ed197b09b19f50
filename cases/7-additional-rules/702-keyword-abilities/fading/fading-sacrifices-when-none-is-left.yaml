format: 1
id: fading-sacrifices-when-none-is-left
title: A fading permanent enters with counters, and goes in the upkeep after the one that takes its last
rules:
  2026-04: ["702.32a"]
players:
  - name: Alex
    hand: [{card: Blastoderm, as: new}]
    battlefield: [4 Forest, {card: Blastoderm, as: old, counters: {fade: 1}}]
  - {name: Bianca}
branches:
  - name: entering
    steps:
      - {cast: new, by: Alex}
      - resolve: all
      - expect: {cards: {new: {counters: {fade: 3}}}}
  - name: running out
    steps:
      - advance: {turn: Alex, step: draw}
      - expect: {cards: {old: {zone: battlefield, counters: {fade: 0}}}}
      - advance: {turn: Alex, step: draw}
      - expect: {cards: {old: {zone: graveyard}}}
