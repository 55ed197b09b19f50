format: 1
id: no-commander-no-colour-identity
title: War Room's cost can be paid only by a player who has a commander
rules:
  2026-04: ["903.4f"]
game: {variant: commander}
players:
  - name: Alex
    command: [{card: Jasmine Boreal, commander: true}]
    battlefield: [War Room, 3 Plains]
  - name: Bianca
    battlefield: [War Room, 3 Island]
steps:
  - {activate: Alex's War Room, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {life: 38, hand: 1}}
  - {activate: Bianca's War Room, by: Bianca, no_control: the same card is activated by the player who has a commander, refused: true}
