format: 1
id: ability-outlives-its-sources-owner
title: An ability on the stack goes with its controller, not with the owner of its source
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Alex activates Bianca's Sorcerer, which he has under Mind Control. The ability is his, wherever the
  Sorcerer goes.
players:
  - {name: Alex, hand: [Mind Control], battlefield: [5 Island]}
  - {name: Bianca, battlefield: [Prodigal Sorcerer]}
  - name: Carissa
steps:
  - cast: Mind Control
    by: Alex
    targets: [Prodigal Sorcerer]
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - activate: Prodigal Sorcerer
    by: Alex
    targets: [Carissa]
branches:
  - name: owner-leaves
    steps:
      - concede: Bianca
      - resolve: all
      - expect:
          players:
            Carissa: {life: 19}
          cards:
            Prodigal Sorcerer: {zone: gone}
  - name: controller-leaves
    steps:
      - concede: Alex
      - expect:
          game: {stack: 0}
          players:
            Carissa: {life: 20}
          cards:
            Prodigal Sorcerer: {zone: battlefield, controller: Bianca}
