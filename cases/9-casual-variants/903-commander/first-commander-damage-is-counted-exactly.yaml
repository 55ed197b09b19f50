format: 1
id: first-commander-damage-is-counted-exactly
title: Twenty combat damage from a commander, dealt at once, does not lose the game
rules:
  2026-04: ["903.10a"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: "Isamaru, Hound of Konda", commander: true, counters: {+1/+1: 18}}]
  - name: Bianca
steps:
  - {attack: {"Isamaru, Hound of Konda": Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20, status: playing}}
