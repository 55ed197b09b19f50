format: 1
id: worship-changes-the-result-not-the-damage
title: Ali from Cairo limits the life lost, but lifelink still gains the full damage
rules:
  2026-04: ["120.4c"]
notes: "Ali from Cairo has Worship's effect, without its condition."
players:
  - name: Alex
    battlefield: [Child of Night]
  - name: Bianca
    life: 2
    battlefield: [Ali from Cairo]
steps:
  - {attack: {Child of Night: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 1}}}
