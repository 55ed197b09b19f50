format: 1
id: ivory-tower-small-hand
title: Ivory Tower does nothing if the hand is down to three cards when it resolves
rules:
  2026-04: ["107.1b", "608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ivory%20Tower
notes: From the ruling of 2004-10-04 on Ivory Tower.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Ivory Tower, 2 Mountain]
    hand: [3 Forest, 2 Shock]
  - name: Bianca
steps:
  - {advance: {turn: Alex, step: upkeep}}
branches:
  - name: five cards
    steps:
      - {resolve: all}
      - {expect: {players: {Alex: {life: 21}}}}
  - name: three cards
    steps:
      - {cast: 1 Shock, by: Alex, targets: [Bianca]}
      - {cast: 1 Shock, by: Alex, targets: [Bianca]}
      - {resolve: all}
      - {expect: {players: {Alex: {life: 20, hand: 3}}}}
