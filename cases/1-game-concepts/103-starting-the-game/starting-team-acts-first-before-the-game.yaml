format: 1
id: starting-team-acts-first-before-the-game
title: In Two-Headed Giant the starting team uses its opening-hand cards before the other team decides
rules:
  2026-04: ["103.6c"]
game: {step: pregame, shuffle: false, variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]], turn: Carissa}
players:
  - name: Alex
    library: [Leyline of Sanctity, 59 Plains]
  - name: Bianca
    library: [60 Island]
  - name: Carissa
    library: [60 Forest]
  - name: Dan
    library: [Leyline of Punishment, 59 Mountain]
steps:
  - advance: upkeep
    choices:
      - {by: Dan, accept: true}
      - {by: Alex, accept: true, expect: {cards: {Leyline of Punishment: {zone: battlefield}}}}
  - expect: {cards: {Leyline of Sanctity: {zone: battlefield}}}
