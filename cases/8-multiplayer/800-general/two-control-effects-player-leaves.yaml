format: 1
id: two-control-effects-player-leaves
title: With two control effects on a creature, only that of the player who leaves ends
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Carissa's Confiscate is newer than Alex's Mind Control. The newest effect that is left decides who
  controls the Griffin, and Bianca has it back only when both are gone.
game: {turn: Carissa}
players:
  - name: Alex
    battlefield: [{card: Mind Control, attached_to: Assault Griffin}]
  - {name: Bianca, battlefield: [Assault Griffin]}
  - {name: Carissa, hand: [Confiscate], battlefield: [6 Island]}
  - name: Dana
steps:
  - cast: Confiscate
    by: Carissa
    targets: [Assault Griffin]
  - resolve: all
branches:
  - name: newer-leaves-first
    steps:
      - concede: Carissa
      - expect:
          cards:
            Assault Griffin: {zone: battlefield, controller: Alex}
      - concede: Alex
      - expect:
          cards:
            Assault Griffin: {zone: battlefield, controller: Bianca}
  - name: older-leaves-first
    steps:
      - concede: Alex
      - expect:
          cards:
            Assault Griffin: {zone: battlefield, controller: Carissa}
      - concede: Carissa
      - expect:
          cards:
            Assault Griffin: {zone: battlefield, controller: Bianca}
