format: 1
id: life-for-commander-colors-must-be-there-to-pay
title: War Room can't be activated with less life than the commander has colours
rules:
  2026-04: ["903.4", "119.4"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [War Room, 3 Plains, Soulmender]
    life: 1
    command: [{card: Tobias Andrion, commander: true}]
  - name: Bianca
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
steps:
  - {activate: War Room, by: Alex, refused: true}
  - {activate: Soulmender, by: Alex}
  - resolve: all
  - {activate: War Room, by: Alex}
  - expect: {players: {Alex: {life: 0}}}
