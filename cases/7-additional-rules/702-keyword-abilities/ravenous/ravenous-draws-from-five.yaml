format: 1
id: ravenous-draws-from-five
title: Ravenous gives X counters, and draws a card if X is 5
rules:
  2026-04: ["702.156a"]
players:
  - {name: Alex, hand: [Termagant Swarm], battlefield: [6 Forest]}
  - {name: Bianca}
branches:
  - name: five
    steps:
      - {cast: Termagant Swarm, by: Alex, x: 5}
      - resolve: all
      - expect: {players: {Alex: {hand: 1}}, cards: {Termagant Swarm: {power: 5}}}
  - name: four
    steps:
      - {cast: Termagant Swarm, by: Alex, x: 4}
      - resolve: all
      - expect: {players: {Alex: {hand: 0}}, cards: {Termagant Swarm: {power: 4}}}
