format: 1
id: creature-enters-with-its-bonus
title: "Under Crusade a white 1/1 enters as a 2/2, which is enough for a 1/1 to evolve"
rules:
  2026-04: ["611.3c"]
examples: ["611.3c-1"]
players:
  - name: Alex
    hand: [Eager Cadet]
    battlefield: [Crusade, Experiment One, Plains]
  - name: Bianca
steps:
  - {cast: Eager Cadet, by: Alex}
  - resolve: all
  - expect: {cards: {Eager Cadet: {power: 2, toughness: 2}, Experiment One: {counters: {+1/+1: 1}}}}
