format: 1
id: equip-quality-needs-a-creature
title: "\"Equip Human\" can target a Human creature, and not a Human that is only a kindred artifact"
rules:
  2026-04: ["702.6c"]
players:
  - name: Alex
    battlefield: [Dúnedain Blade, Firdoch Core, Elite Vanguard, Plains]
  - name: Bianca
steps:
  - {activate: Dúnedain Blade, by: Alex, ability: Human, targets: [Firdoch Core], refused: true}
  - {activate: Dúnedain Blade, by: Alex, ability: Human, targets: [Elite Vanguard]}
  - resolve: all
  - expect: {cards: {Elite Vanguard: {power: 4}}}
