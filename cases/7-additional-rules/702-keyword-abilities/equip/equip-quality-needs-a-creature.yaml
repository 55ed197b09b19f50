format: 1
id: equip-quality-needs-a-creature
title: "\"Equip Soldier\" can target a Soldier creature, and not a Soldier that is only a kindred artifact"
rules:
  2026-04: ["702.6c"]
players:
  - name: Alex
    battlefield: [Veteran's Powerblade, Veteran's Armaments, Elite Vanguard, Plains]
  - name: Bianca
steps:
  - {activate: Veteran's Powerblade, by: Alex, ability: Soldier, targets: [Veteran's Armaments], refused: true}
  - {activate: Veteran's Powerblade, by: Alex, ability: Soldier, targets: [Elite Vanguard]}
  - resolve: all
  - expect: {cards: {Elite Vanguard: {power: 4}}}
