format: 1
id: excluded-colour-cannot-be-chosen
title: A player who is to choose a colour other than blue can't choose blue
rules:
  2026-04: ["105.4", "608.2d"]
players:
  - name: Alex
    hand: [Thriving Isle]
  - name: Bianca
steps:
  - {play: Thriving Isle, by: Alex, choices: [{by: Alex, first: {ability: Thriving Isle, nth: 1}, if_asked: true}, {by: Alex, color: blue, refused: true}, {by: Alex, color: red}]}
  - advance: {turn: Alex, step: main-1}
  - {tap_for_mana: Thriving Isle, by: Alex, mana: R}
  - expect: {players: {Alex: {mana: R}}}
