format: 1
id: commander-damage-is-counted-for-each-commander
title: Damage from two commanders is not added together
rules:
  2026-04: ["903.10a"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}]
  - name: Bianca
    commander_damage: {'Isamaru, Hound of Konda': 10, Jasmine Boreal: 20}
  - name: Carissa
    battlefield: [{card: Jasmine Boreal, commander: true}]
steps:
  - {attack: {'Isamaru, Hound of Konda': Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {status: playing, commander_damage: {'Isamaru, Hound of Konda': 12, Jasmine Boreal: 20}}}
