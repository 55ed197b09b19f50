format: 1
id: new-land-type-leaves-every-creature-type
title: An animated Mutavault that becomes a Swamp still has every creature type
rules:
  2026-04: ["205.1a"]
players:
  - name: Alex
    battlefield: [Wellwisher, Slimy Kavu, Mutavault, Forest]
  - name: Bianca
steps:
  - {activate: Mutavault, by: Alex, pay: [Forest]}
  - resolve: all
  - {activate: Slimy Kavu, by: Alex, targets: [Mutavault]}
  - resolve: all
  - {activate: Wellwisher, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}}
