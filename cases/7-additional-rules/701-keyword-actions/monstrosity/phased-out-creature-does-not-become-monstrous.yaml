format: 1
id: phased-out-creature-does-not-become-monstrous
title: A creature that phases out in response to monstrosity gets no counters, and can become monstrous later
rules:
  2026-04: ["701.37a"]
players:
  - name: Alex
    battlefield: [Ill-Tempered Cyclops, 6 Mountain]
  - name: Bianca
    hand: [Reality Ripple]
    battlefield: [2 Island]
steps:
  - {activate: Ill-Tempered Cyclops, by: Alex}
  - {cast: Reality Ripple, by: Bianca, targets: [Ill-Tempered Cyclops]}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Ill-Tempered Cyclops: {power: 3}}}
  - {activate: Ill-Tempered Cyclops, by: Alex}
  - resolve: all
  - expect: {cards: {Ill-Tempered Cyclops: {power: 6}}}
