format: 1
id: toxic-adds-poison
title: Toxic gives its poison on top of the loss of life
rules:
  2026-04: ["702.164c"]
players:
  - name: Alex
    battlefield: [Branchblight Stalker]
  - name: Bianca
steps:
  - {attack: {Branchblight Stalker: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17, poison: 2}}
