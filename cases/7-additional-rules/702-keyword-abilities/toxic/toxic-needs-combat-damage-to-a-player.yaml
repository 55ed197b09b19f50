format: 1
id: toxic-needs-combat-damage-to-a-player
title: Toxic gives no poison for damage outside combat, or to a creature
rules:
  2026-04: ["702.164c"]
players:
  - {name: Alex, battlefield: [Branchblight Stalker, {card: Viridian Longbow, attached_to: Branchblight Stalker}]}
  - {name: Bianca, battlefield: [Wall of Stone]}
branches:
  - name: outside combat
    steps:
      - {activate: Branchblight Stalker, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19, poison: 0}}}
  - name: to a creature
    steps:
      - {attack: {Branchblight Stalker: Bianca}, by: Alex}
      - {block: {Wall of Stone: Branchblight Stalker}, by: Bianca}
      - advance: main-2
      - expect: {players: {Bianca: {poison: 0}}, cards: {Wall of Stone: {damage: 3, counters: {poison: 0}}}}
