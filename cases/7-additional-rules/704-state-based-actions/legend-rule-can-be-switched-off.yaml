format: 1
id: legend-rule-can-be-switched-off
title: Two legends of one name stay while Mirror Gallery does
rules:
  2026-04: ["704.5j"]
players:
  - name: Alex
    hand: [Disenchant, {card: Tobias Andrion, as: new}]
    battlefield: [Mirror Gallery, {card: Tobias Andrion, as: old}, 6 Plains, Island]
  - {name: Bianca}
steps:
  - {cast: new, by: Alex, pay: [4 Plains, Island]}
  - resolve: all
  - expect: {count: [{name: Tobias Andrion, is: 2}]}
  - {cast: Disenchant, by: Alex, targets: [Mirror Gallery]}
  - {resolve: all, choices: [{by: Alex, pick: [old]}]}
  - expect: {cards: {new: {zone: graveyard}}}
