format: 1
id: partners-combine-colour-identity
title: Command Tower makes the colour of either commander and no other
rules:
  2026-04: ["702.124c"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [Command Tower]
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: "Keleth, Sunmane Familiar", commander: true}]
  - name: Bianca
branches:
  - name: red
    steps:
      - {tap_for_mana: Command Tower, by: Alex, mana: R}
      - expect:
          players: {Alex: {mana: R}}
  - name: white
    steps:
      - {tap_for_mana: Command Tower, by: Alex, mana: W}
      - expect:
          players: {Alex: {mana: W}}
  - name: blue
    steps:
      - {tap_for_mana: Command Tower, by: Alex, mana: U, refused: true}
