format: 1
id: prevented-combat-damage-draws-no-card
title: Thieving Otter draws no card when its damage is prevented
rules:
  2026-04: ["603.2g"]
examples: ["603.2g-1"]
players:
  - name: Alex
    battlefield: [Thieving Otter]
  - name: Bianca
    hand: [Fog]
    battlefield: [Forest]
steps:
  - {attack: {Thieving Otter: Bianca}, by: Alex}
branches:
  - name: prevented
    steps:
      - {cast: Fog, by: Bianca}
      - resolve: all
      - advance: end-combat
      - expect: {players: {Alex: {hand: 0}}}
  - name: dealt
    steps:
      - advance: end-combat
      - expect: {players: {Alex: {hand: 1}}}
