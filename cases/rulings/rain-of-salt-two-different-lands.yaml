format: 1
id: rain-of-salt-two-different-lands
title: Rain of Salt needs two different lands as targets
rules:
  2026-04: ["601.2c", "115.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Rain%20of%20Salt
notes: From the ruling of 2004-10-04 on Rain of Salt.
players:
  - name: Alex
    hand: [Rain of Salt]
    battlefield: [6 Mountain]
  - name: Bianca
    battlefield: [Forest, Island]
steps:
  - {cast: Rain of Salt, by: Alex, targets: [Forest], refused: true}
  - {cast: Rain of Salt, by: Alex, targets: [Forest, Forest], refused: true}
  - {cast: Rain of Salt, by: Alex, targets: [Forest, Island]}
  - {resolve: all}
  - {expect: {cards: {Forest: {zone: graveyard}, Island: {zone: graveyard}}}}
