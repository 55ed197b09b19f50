format: 1
id: damage-as-though-it-had-infect
title: Damage dealt as though its source had infect gives poison counters and takes no life
rules:
  2026-04: ["120.3b"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
  - name: Bianca
    life: 2
    battlefield: [Phyrexian Unlife]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Mountain]}
  - resolve: all
  - expect: {players: {Bianca: {life: 0, poison: 0}}}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 0, poison: 3}}}
