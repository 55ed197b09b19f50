format: 1
id: commander-game-starts-at-forty-life
title: Each player starts with 40 life, seven cards, and the commander face up in the command zone
rules:
  2026-04: ["903.7", "903.6", "408.3"]
game: {variant: commander, step: pregame}
players:
  - name: Alex
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [99 Plains]
  - name: Bianca
    command: [{card: Jasmine Boreal, commander: true}]
    library: [99 Forest]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {life: 40, hand: 7, library: 92}, Bianca: {life: 40, hand: 7}}
      cards: {'Isamaru, Hound of Konda': {zone: command, visible_to: [Alex, Bianca]}}
