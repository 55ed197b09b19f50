format: 1
id: damage-of-one-source-is-unpreventable
title: Excruciator's damage gets through Fog, and another attacker's doesn't
rules:
  2026-04: ["615.12"]
players:
  - {name: Alex, battlefield: [Excruciator, Hill Giant]}
  - {name: Bianca, hand: [Fog], battlefield: [Forest]}
steps:
  - {attack: {Excruciator: Bianca, Hill Giant: Bianca}, by: Alex}
  - {cast: Fog, by: Bianca}
  - resolve: all
  - advance: main-2
  - expect: {players: {Bianca: {life: 13}}}
