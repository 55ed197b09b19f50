format: 1
id: phyrexian-mana-is-paid-with-mana-or-life
title: Each of Dismember's Phyrexian symbols is paid with black mana or 2 life, as its caster chooses
rules:
  2026-04: ["107.4f", "118.13a"]
examples: ["107.4f-1"]
players:
  - name: Alex
    hand: [Dismember]
    battlefield: [Forest, 2 Swamp]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: mana
    steps:
      - {cast: Dismember, by: Alex, targets: [Hill Giant], pay: [1 Forest, 2 Swamp]}
      - expect: {players: {Alex: {life: 20}}, cards: {Dismember: {zone: stack}}}
  - name: one of each
    steps:
      - {cast: Dismember, by: Alex, targets: [Hill Giant], pay: [1 Forest, 1 Swamp, {life: 2}]}
      - expect: {players: {Alex: {life: 18}}, count: [{name: Swamp, tapped: true, is: 1}]}
  - name: life
    steps:
      - {cast: Dismember, by: Alex, targets: [Hill Giant], pay: [1 Forest, {life: 4}]}
      - expect: {players: {Alex: {life: 16}}, count: [{name: Swamp, tapped: true, is: 0}]}
