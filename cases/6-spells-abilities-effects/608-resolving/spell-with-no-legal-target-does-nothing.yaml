format: 1
id: spell-with-no-legal-target-does-nothing
title: Sorin's Thirst gains no life if its target has left
rules:
  2026-04: ["608.2", "608.2b"]
examples: ["608.2b-1"]
players:
  - name: Alex
    hand: [Sorin's Thirst]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Hill Giant]
steps:
  - {cast: Sorin's Thirst, by: Alex, targets: [Hill Giant]}
branches:
  - name: target gone
    steps:
      - {cast: Unsummon, by: Bianca, targets: [Hill Giant]}
      - resolve: all
      - expect: {players: {Alex: {life: 20}}, cards: {Sorin's Thirst: {zone: graveyard}}}
  - name: target there
    steps:
      - resolve: all
      - expect: {players: {Alex: {life: 22}}, cards: {Hill Giant: {damage: 2}}}
