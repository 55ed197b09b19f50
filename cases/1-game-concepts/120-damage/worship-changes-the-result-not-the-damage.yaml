format: 1
id: worship-changes-the-result-not-the-damage
title: Worship limits the life lost, but lifelink still gains the full damage
rules:
  2026-04: ["120.4c"]
players:
  - name: Alex
    battlefield: [Child of Night]
  - name: Bianca
    life: 2
    battlefield: [Worship, Grizzly Bears]
steps:
  - {attack: {Child of Night: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 1}}}
