format: 1
id: reconfigured-equipment-loses-every-creature-type
title: An Equipment that was given all creature types has none once it stops being a creature
rules:
  2026-04: ["205.1a", "702.151b"]
notes: Wellwisher counts itself and the changeling.
players:
  - name: Alex
    battlefield: [Wellwisher, Amoeboid Changeling, Rabbit Battery, Mountain]
  - name: Bianca
steps:
  - {activate: Amoeboid Changeling, by: Alex, targets: [Rabbit Battery], ability: gains all}
  - resolve: all
  - {activate: Rabbit Battery, by: Alex, ability: attach to, targets: [Wellwisher]}
  - resolve: all
  - {activate: Wellwisher, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}}
