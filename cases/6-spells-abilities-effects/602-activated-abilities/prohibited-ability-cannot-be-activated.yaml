format: 1
id: prohibited-ability-cannot-be-activated
title: Cursed Totem stops a creature's ability until the Totem is gone
rules:
  2026-04: ["602.5"]
players:
  - name: Alex
    hand: [Disenchant]
    battlefield: [Prodigal Sorcerer, 2 Plains]
  - name: Bianca
    battlefield: [Cursed Totem]
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
  - {cast: Disenchant, by: Alex, targets: [Cursed Totem]}
  - resolve: all
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
