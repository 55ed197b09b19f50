format: 1
id: unused-replacement-does-nothing
title: A regeneration shield that meets no destruction neither taps the creature nor removes its damage
rules:
  2026-04: ["614.7"]
players:
  - name: Alex
    battlefield: [{card: Troll Ascetic, damage: 1}, 2 Forest]
  - name: Bianca
steps:
  - {activate: Troll Ascetic, by: Alex}
  - resolve: all
  - advance: end
  - expect: {cards: {Troll Ascetic: {tapped: false, damage: 1}}, count: [{name: Forest, tapped: true, is: 2}]}
