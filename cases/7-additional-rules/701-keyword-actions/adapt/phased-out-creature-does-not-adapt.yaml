format: 1
id: phased-out-creature-does-not-adapt
title: A creature that phases out in response to its adapt ability gets no counters
rules:
  2026-04: ["701.46a"]
players:
  - name: Alex
    battlefield: [Aeromunculus, 3 Forest, Island]
  - name: Bianca
    hand: [Reality Ripple]
    battlefield: [2 Island]
steps:
  - {activate: Aeromunculus, by: Alex}
  - {cast: Reality Ripple, by: Bianca, targets: [Aeromunculus]}
  - resolve: all
  - expect: {cards: {Aeromunculus: {phased_out: true}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Aeromunculus: {power: 2}}}
