format: 1
id: cannot-phase-out
title: A permanent that can't phase out stays
rules:
  2026-04: ["101.2"]
players:
  - {name: Alex, hand: [Reality Ripple], battlefield: [Spatial Binding, 2 Island, Hill Giant]}
  - {name: Bianca}
steps:
  - {activate: Spatial Binding, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Reality Ripple, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {players: {Alex: {life: 19}}, cards: {Hill Giant: {phased_out: false}}}
