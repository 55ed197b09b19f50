format: 1
id: chosen-colour-belongs-to-its-object
title: Two Quirion Elves each make the colour that was chosen for them
rules:
  2026-04: ["607.2d"]
players:
  - name: Alex
    hand: [{card: Quirion Elves, as: first}, {card: Quirion Elves, as: second}]
    battlefield: [4 Forest, Mass Hysteria]
  - name: Bianca
steps:
  - {cast: first, by: Alex}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - {cast: second, by: Alex}
  - {resolve: all, choices: [{by: Alex, color: blue}]}
  - {tap_for_mana: first, by: Alex, mana: U, refused: true}
  - {tap_for_mana: first, by: Alex, mana: R}
  - {tap_for_mana: second, by: Alex, mana: U}
  - expect: {players: {Alex: {mana: RU}}}
