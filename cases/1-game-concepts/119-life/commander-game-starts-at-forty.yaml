format: 1
id: commander-game-starts-at-forty
title: A Commander game starts with 40 life each and the commanders in the command zone
rules:
  2026-04: ["119.1c", "103.4c", "103.2c"]
game: {variant: commander, step: pregame}
players:
  - name: Alex
    library: [99 Plains]
    command: [{card: "Isamaru, Hound of Konda", commander: true, as: hound}]
  - name: Bianca
    library: [99 Plains]
    command: [{card: "Thalia, Guardian of Thraben", commander: true}]
steps:
  - advance: upkeep
  - expect: {players: {Alex: {life: 40}, Bianca: {life: 40}}, cards: {hound: {zone: command}}}
