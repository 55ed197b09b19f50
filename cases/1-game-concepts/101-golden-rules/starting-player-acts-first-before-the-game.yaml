format: 1
id: starting-player-acts-first-before-the-game
title: The starting player puts a Leyline onto the battlefield before the other player decides
rules:
  2026-04: ["101.4e"]
game: {step: pregame, shuffle: false, turn: Bianca}
players:
  - name: Alex
    library: [Leyline of the Void, 59 Plains]
  - name: Bianca
    library: [Leyline of the Void, 59 Mountain]
steps:
  - advance: upkeep
    choices:
      - {by: Bianca, accept: true}
      - {by: Alex, accept: true, expect: {cards: {Bianca's Leyline of the Void: {zone: battlefield}}}}
  - expect: {cards: {Alex's Leyline of the Void: {zone: battlefield}}}
