format: 1
id: each-players-upkeep-triggers-for-each-teammate
title: An ability that speaks of "that player" in each player's upkeep triggers for both teammates
rules:
  2026-04: ["805.4d"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dana]], step: end}
players:
  - name: Alex
    battlefield: [Sulfuric Vortex]
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - advance: {turn: Carissa, step: upkeep}
  - expect: {game: {stack: 2}}
  - resolve: all
  - expect: {players: {Carissa: {life: 26}}}
