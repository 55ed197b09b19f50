format: 1
id: stolen-commander-deals-commander-damage
title: A player can lose to combat damage from their own commander
rules:
  2026-04: ["903.10a"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: 'Isamaru, Hound of Konda', owner: Bianca, commander: true}]
  - name: Bianca
    commander_damage: {'Isamaru, Hound of Konda': 19}
steps:
  - {attack: {'Isamaru, Hound of Konda': Bianca}, by: Alex}
  - advance: combat-damage
  - expect:
      game: {over: true}
      players: {Bianca: {status: lost}}
