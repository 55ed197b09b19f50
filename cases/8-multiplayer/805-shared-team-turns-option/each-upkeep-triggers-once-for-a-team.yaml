format: 1
id: each-upkeep-triggers-once-for-a-team
title: An ability that does not speak of "that player" triggers once in a team's upkeep
rules:
  2026-04: ["805.4d"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Donald]]}
players:
  - name: Alex
    battlefield: [Verdant Force]
  - name: Bianca
  - name: Carissa
  - name: Donald
steps:
  - advance: {turn: Carissa, step: main-1}
  - expect: {count: [{token: Saproling, is: 1}]}
