format: 1
id: second-main-phase-is-a-time-for-sorceries
title: Parapet cast in the second main phase stays, and cast in the end step is sacrificed
rules:
  2026-04: ["307.5a"]
game: {step: main-2}
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Parapet]
  - name: Bianca
branches:
  - name: second main phase
    steps:
      - {cast: Parapet, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Parapet: {zone: battlefield}}}
  - name: end step
    game: {step: end}
    steps:
      - {cast: Parapet, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Parapet: {zone: graveyard}}}
