format: 1
id: starting-player-acts-first-before-the-game
title: The starting player puts a Leyline onto the battlefield before the other player decides
rules:
  2026-04: ["101.4e"]
game: {step: pregame, shuffle: false, turn: Bianca}
players:
  - name: Alex
    library: [Leyline of Sanctity, 59 Plains]
  - name: Bianca
    library: [Leyline of Punishment, 59 Mountain]
steps:
  - advance: upkeep
    choices:
      - {by: Bianca, accept: true}
      - {by: Alex, accept: true, expect: {cards: {Leyline of Punishment: {zone: battlefield}}}}
  - expect: {cards: {Leyline of Sanctity: {zone: battlefield}}}
