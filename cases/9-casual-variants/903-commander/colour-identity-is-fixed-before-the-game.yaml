format: 1
id: colour-identity-is-fixed-before-the-game
title: Command Tower still makes only white after a white commander turns blue
rules:
  2026-04: ["903.4a"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Thoughtlace]
    battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}, Command Tower, Island]
  - name: Bianca
steps:
  - {cast: Thoughtlace, by: Alex, targets: ['Isamaru, Hound of Konda'], pay: [Island]}
  - resolve: all
  - {tap_for_mana: Command Tower, by: Alex, mana: U, refused: true}
  - {tap_for_mana: Command Tower, by: Alex, mana: W}
  - expect:
      players: {Alex: {mana: W}}
      cards: {'Isamaru, Hound of Konda': {colors: [blue]}}
