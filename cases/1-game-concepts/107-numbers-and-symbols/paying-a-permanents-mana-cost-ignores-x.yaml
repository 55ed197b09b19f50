format: 1
id: paying-a-permanents-mana-cost-ignores-x
title: Paying the mana cost of a permanent that was cast with X treats X as 0
rules:
  2026-04: ["107.3h"]
players:
  - name: Alex
    hand: [Endless One, Pendrell Flux]
    battlefield: [4 Island]
  - name: Bianca
steps:
  - {cast: Endless One, by: Alex, x: 2}
  - resolve: all
  - {cast: Pendrell Flux, by: Alex, targets: [Endless One]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
  - expect: {cards: {Endless One: {zone: battlefield}}, count: [{name: Island, tapped: true, is: 0}]}
