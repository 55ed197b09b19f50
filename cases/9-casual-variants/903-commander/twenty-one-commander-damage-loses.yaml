format: 1
id: twenty-one-commander-damage-loses
title: A player loses at 21 combat damage from one commander, and not at 20
rules:
  2026-04: ["903.10a", "704.6c", "104.3j"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}]
  - name: Bianca
    commander_damage: {'Isamaru, Hound of Konda': 19}
  - name: Carissa
    commander_damage: {'Isamaru, Hound of Konda': 18}
branches:
  - name: twenty-one
    steps:
      - {attack: {'Isamaru, Hound of Konda': Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Bianca: {status: lost}}
  - name: twenty
    steps:
      - {attack: {'Isamaru, Hound of Konda': Carissa}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Carissa: {status: playing, life: 38, commander_damage: {'Isamaru, Hound of Konda': 20}}}
