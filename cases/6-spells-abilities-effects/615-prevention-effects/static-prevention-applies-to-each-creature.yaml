format: 1
id: static-prevention-applies-to-each-creature
title: Daunting Defender takes 1 off Pyroclasm's damage to each of its controller's Clerics
rules:
  2026-04: ["615.10"]
examples: ["615.10-1"]
players:
  - name: Alex
    hand: [Pyroclasm]
    battlefield: [Daunting Defender, Wojek Apothecary, Glorious Anthem, Hill Giant, 2 Mountain]
  - name: Bianca
steps:
  - cast: Pyroclasm
    by: Alex
  - resolve: all
  - expect:
      cards:
        Daunting Defender: {damage: 1}
        Wojek Apothecary: {zone: battlefield, damage: 1}
        Hill Giant: {damage: 2}
