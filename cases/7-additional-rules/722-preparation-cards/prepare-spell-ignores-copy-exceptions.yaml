format: 1
id: prepare-spell-ignores-copy-exceptions
title: The prepare spell of a green 1/1 Frog copy is still a plain blue instant
rules:
  2026-04: ["722.3c"]
examples: ["722.3c-1"]
players:
  - name: Alex
    battlefield: [Encouraging Aviator, 2 Forest, Island]
    hand: [Croaking Counterpart]
  - name: Bianca
steps:
  - {cast: Croaking Counterpart, by: Alex, targets: [Encouraging Aviator]}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - {attack: [{creature: {token: Frog}, against: Bianca}], by: Alex}
  - resolve: all
  - expect:
      count: [{is: 1, zone: exile, name: Jump, colors: [blue], types: [Instant]}]
